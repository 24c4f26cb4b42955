"""What else changed along with a control, in sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.rules import Rules, words_in


def note(old: Rules, new: Rules) -> str | None:
    return " ".join([*_of_the_deal(old, new), *_of_other_rules(old, new)]) or None


def _of_the_deal(old: Rules, new: Rules) -> Iterator[str]:
    def each(rules: Rules, kind: pk.Kind, key: str = "") -> list[int]:
        return [
            n for group in rules.groups(kind) for n in (group.each(key) if key else group.shares)
        ]

    tableau, foundation, stock = pk.Kind.TABLEAU, pk.Kind.FOUNDATION, pk.Kind.STOCK
    if (count := new.piles(foundation)) != old.piles(foundation):
        yield f"There {'is' if count == 1 else 'are'} now {_counted(count, 'foundation')}."
    if any(each(old, foundation)) != (dealt := any(each(new, foundation))):
        yield f"The foundations now start {'with a card' if dealt else 'empty'}."
    if (shares := each(new, tableau)) != each(old, tableau) and any(shares):
        yield f"The deal now gives {_counted(len(shares), 'pile')} {_cards(shares)}."
    hidden, before = each(new, tableau, "face-down"), each(old, tableau, "face-down")
    if hidden != before and len({*hidden, *before}) > 1:
        yield f"Face down are {_cards(hidden)}."
    if (left := each(new, stock)) != each(old, stock) and not new.deals_by_steps:
        yield f"The stock starts with {_cards(left)}."


def _of_other_rules(old: Rules, new: Rules) -> Iterator[str]:
    def has_run(rules: Rules) -> bool:
        return any(group.data["run"] != "none" for group in rules.groups(pk.Kind.TABLEAU))

    def plan(rules: Rules) -> Any:
        return rules.data.get("display", {}).get("plan")

    redeal = new.data.get("redeal", {})
    if redeal.get("times") and not old.data.get("redeal", {}).get("times"):
        yield from _of_redeal(redeal, new)
    if has_run(old) != has_run(new):
        yield f"The rule on what makes a run is {'back' if has_run(new) else 'no longer needed'}."
    if new.data.get("win") != old.data.get("win") and new.groups(pk.Kind.CELL):
        yield "To win, the cells must be empty too."
    if plan(old) and not plan(new):
        yield "The plan of the table no longer fits, so the piles are placed as usual."


def _of_redeal(redeal: dict[str, Any], rules: Rules) -> Iterator[str]:
    how = redeal.get("steps") or redeal["gather"]
    shuffles = redeal["shuffle"] or "shuffle" in words_in(how)
    if "tableau" in words_in(how):
        mixed, face = ", shuffles it" * shuffles, ", face up" * ("steps" not in redeal)
        yield f"A redeal gathers the tableau{mixed} and deals it again{face}."
    elif "steps" not in redeal and how != ["by-deal"] and rules.groups(pk.Kind.STOCK):
        verb, piles = "shuffles" if shuffles else "turns over", " and the ".join(words_in(how))
        yield f"A redeal {verb} the {piles} to make a new stock."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _cards(sizes: Sequence[int]) -> str:
    if len(set(sizes)) == 1:
        return _counted(sizes[0], "card") + " each" * (len(sizes) > 1)
    if max(sizes) - min(sizes) == 1 and len(sizes) > 2:
        return f"{min(sizes)} or {max(sizes)} cards each"
    return f"{', '.join(map(str, sizes[:-1]))} and {sizes[-1]} cards"
