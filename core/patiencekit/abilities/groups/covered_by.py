"""`covered-by`: piles that lie over others."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated, Any

from patiencekit.model import limits
from patiencekit.model.text import listing
from patiencekit.parts.fields import Reads, each, is_none, keyword, read_name, read_whole
from patiencekit.primitives.footprint import goes_round
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import name_piles
from patiencekit.spec.words import numbers, so_many

Cover = int | str


def _read_cover(value: Any) -> Cover:
    is_name = keyword(value)[:1].isalpha()
    return read_name(value) if is_name else int(read_whole(value, 1, limits.PILES))


def _read(value: Any) -> tuple[tuple[Cover, ...], ...] | None:
    if is_none(value):
        return None
    if not isinstance(value, list | tuple):
        raise ValueError("this needs a list with an entry for each pile, such as [[2, 3], [], []].")
    return tuple(map(each(_read_cover), value))


class CoveredBy(Setting, GroupAbility):
    """Makes piles overlap. A covered pile is out of play until the piles that cover it are empty.

    Give a list with one entry for each pile, naming the piles that cover it. A number means a later
    pile of the same group, counting from 1. For piles of another group, use a name or an id.
    """

    key = "covered-by"
    topic = Topic.LAYOUT
    value: Annotated[
        tuple[tuple[Cover, ...], ...] | None,
        Reads(_read, {"type": "array", "items": {"type": ["array", "integer", "string"]}}),
    ] = None
    examples = (
        "tableau: {covered-by: [[2, 3], [], []]}",
        "reserve: {deal: 1, covered-by: [[t1, t2]]}",
    )

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value

    def shape(self, group: PileGroup, plan: Plan) -> None:
        if self.value:
            group.covers = tuple(
                tuple(pile for cover in over for pile in _piles(cover, group, plan))
                for over in (self.value * len(group.piles))[: len(group.piles)]
            )

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        count = len(group.piles)
        for number, over in enumerate(self.value or (), 1):
            for cover in over:
                places = [pile - group.piles.start + 1 for pile in _piles(cover, group, plan)]
                if not places:
                    yield f'this game has no "{cover}".'
                elif any(0 < n <= number or (n > count and type(cover) is int) for n in places):
                    yield f"pile {number} can only be covered by later ones, up to {count}."
        covers = [over for other in plan.groups for over in other.covers] if self.value else []
        if goes_round((frozenset(over), frozenset([pile])) for pile, over in enumerate(covers)):
            yield "these piles cover one another, so none could ever be freed."

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if not (self.value and any(self.value)):
            return
        if rows := _centred_rows(group):
            sizes = numbers(rows)
            yield f"the piles are laid out in {so_many(len(rows), 'centred row')} of {sizes}"
            yield "a pile is out of play until all that overlap it in the next row are gone"
        else:
            covers = "; ".join(_covers(group, rules.plan))
            yield f"a pile is out of play while it is covered: {covers}"


def _centred_rows(group: PileGroup) -> list[int] | None:
    """The lengths of the rows, if the covers are just those of rows that overlap one another."""
    starts = [group.piles.start]
    while over := [p for covers in group.covers[starts[-1] - starts[0] :] for p in covers]:
        if not starts[-1] < min(over) < group.piles.stop:
            return None
        starts.append(min(over))
    rows = [range(*ends) for ends in pairwise([*starts, group.piles.stop])]
    across = {pile: 2 * (pile - row.start) - len(row) for row in rows for pile in row}
    overlaps = [
        {other for other in below if abs(across[other] - across[pile]) < 2}
        for row, below in pairwise([*rows, range(0)])
        for pile in row
    ]
    return [len(row) for row in rows] if overlaps == list(map(set, group.covers)) else None


def _alike(covered: list[tuple[int, tuple[int, ...]]], step: int) -> int:
    """How many piles in a row have the covers of the first, moved on by `step` each time."""
    first, over = covered[0]
    for n, entry in enumerate(covered):
        if entry != (first + n, tuple(pile + n * step for pile in over)):
            return n
    return len(covered)


def _covers(group: PileGroup, plan: Plan) -> Iterator[str]:
    """`t1 by t8`. Neighbours are told together if they share their covers, or those run in step."""

    def names(piles: Iterable[int]) -> str:
        return name_piles([plan.ids[pile] for pile in piles])

    left = [(pile, over) for pile, over in zip(group.piles, group.covers, strict=True) if over]
    while left:
        first, over = left[0]
        same, in_step = _alike(left, 0), _alike(left, 1)
        count = in_step if in_step > max(same, 2) else same
        piles = names(range(first, first + count))
        if count == same:
            yield f"{piles} by {names(over)}"
        else:
            yield f"{piles} by {listing(names(range(p, p + count)) for p in over)} in turn"
        left = left[count:]


def _piles(cover: Cover, group: PileGroup, plan: Plan) -> tuple[int, ...]:
    return plan.piles(cover) if isinstance(cover, str) else (group.piles.start + cover - 1,)
