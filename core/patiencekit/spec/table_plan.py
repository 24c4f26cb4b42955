"""`display.plan` worked out: the row and the column of each pile that it names."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from patiencekit.model.errors import quote, suggest
from patiencekit.parts.section import Path
from patiencekit.spec.display import GAP
from patiencekit.spec.plan import PileGroup, Plan

Grid = tuple[tuple[str | None, ...], ...]
"""Rows of pile ids. None is a gap."""


def in_rows(piles: Sequence[str], columns: int) -> Grid:
    return tuple(tuple(piles[first : first + columns]) for first in range(0, len(piles), columns))


def overlaps(group: PileGroup) -> bool:
    """Whether its piles lie over one another."""
    return any(pile in group.piles for over in group.covers for pile in over)


def planned_grid(plan: Plan) -> Grid:
    """The rows of a sound plan. A group with a grid of its own makes its row as many."""
    rows: list[tuple[str | None, ...]] = []
    for written in _written(plan):
        parts = [_part(word, plan) for word in written]
        for lines in zip_longest(*parts, fillvalue=()):
            padded = (
                (*line, *[None] * (len(part[0]) - len(line)))
                for line, part in zip(lines, parts, strict=True)
            )
            rows.append(sum(padded, ()))
    return tuple(rows)


def plan_problems(plan: Plan) -> Iterator[tuple[Path, str]]:
    placed: set[str] = set()
    for number, written in enumerate(_written(plan)):
        path = ("display", "plan", number)
        for word in (word for word in written if word != GAP):
            piles = _named(word, plan)
            if not piles:
                yield path, f"there is no pile or group {quote(word)}. {_advice(word, plan)}"
            elif twice := [pile for pile in piles if pile in placed]:
                yield path, f"{twice[0]} has a place already. Name each pile once."
            elif any(overlaps(plan.group_of(pile)) for pile in piles):
                yield path, f"{quote(word)} is among piles that overlap. Leave those out."
            placed.update(piles)
    if _written(plan) and all(set(written) == {GAP} for written in _written(plan)):
        yield ("display", "plan"), "the plan has only gaps. Name some piles."


def _written(plan: Plan) -> list[list[str]]:
    return [row.split() for row in plan.spec.display.plan] if plan.spec.display else []


def _named(word: str, plan: Plan) -> tuple[str, ...]:
    """The piles of a group, a kind, an id or a range of ids."""
    first, _, last = word.partition("-")
    if (piles := plan.named_ids((word,))) or not {first, last} <= {*plan.ids}:
        return piles
    return plan.ids[plan.ids.index(first) : plan.ids.index(last) + 1] * (first[0] == last[0])


def _part(word: str, plan: Plan) -> Grid:
    if word == GAP:
        return ((None,),)
    piles = _named(word, plan)
    group = plan.group_of(piles[0])
    return in_rows(piles, (piles == group.ids and group.columns) or len(piles))


def _advice(word: str, plan: Plan) -> str:
    spans = (group.ids[0] + f"-{group.ids[-1]}" * (len(group.ids) > 1) for group in plan.groups)
    if any(map(str.isdigit, word)):
        return f"This game has {', '.join(spans)}."
    return suggest(word, (name for group in plan.groups for name in (group.title, group.type.key)))
