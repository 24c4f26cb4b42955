"""How the hints on drawing the table follow a change in the number of piles."""

from math import ceil

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.rules import Rules


def follow(rules: Rules, before: Rules) -> None:
    display = rules.data.get("display")
    if not display:
        return
    gone = _names(before) - _names(rules)
    for kind in pk.Kind:
        old, new = before.piles(kind), rules.piles(kind)
        if old == new:
            continue
        ids = {f"{kind[0]}{number + 1}" for number in range(old)}
        for key in ("squared", "fanned", "sideways"):
            lost = gone | (ids - {f"{kind[0]}{number + 1}" for number in range(new)})
            display[key] = [name for name in display[key] if name not in lost]
        if kind == pk.Kind.TABLEAU and "columns" in display and not _has_grid(rules):
            display["columns"] = ceil(new / ceil(old / display["columns"]))
        whole = {f"{kind[0]}1-{kind[0]}{old}" if old > 1 else f"{kind[0]}1": kind.value}
        rows = [[whole.get(word, word) for word in row.split()] for row in display.pop("plan", ())]
        words = {word for row in rows for word in row}
        pins_piles = any(ids & set(word.split("-")) for word in words)
        if rows and not pins_piles:
            kept = (" ".join(word for word in row if word not in gone) for row in rows)
            if plan := [row for row in kept if row.strip(". ")]:
                display["plan"] = plan
    if not any(display.values()) and any(before.data["display"].values()):
        del rules.data["display"]


def _names(rules: Rules) -> set[str]:
    return {name for group in rules.groups() for name in group.names}


def _has_grid(rules: Rules) -> bool:
    return any("grid" in group.data for group in rules.groups(pk.Kind.TABLEAU))
