"""`covered-by`: piles that lie over others."""

from collections.abc import Iterator
from typing import Annotated, Any

from patiencekit.model import limits
from patiencekit.model.text import listing
from patiencekit.parts.fields import Reads, each, is_none, keyword, read_name, read_whole
from patiencekit.primitives.footprint import goes_round
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook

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
    """For each pile, the piles that must be emptied to free it.

    A number is a later pile of the same group. A name or an id is a pile of another.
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
        if self.value and any(self.value):
            covers = (
                f"{pile} by {listing(rules.plan.ids[other] for other in over)}"
                for pile, over in zip(group.ids, group.covers, strict=True)
                if over
            )
            yield f"a pile is out of play while it is covered: {'; '.join(covers)}"


def _piles(cover: Cover, group: PileGroup, plan: Plan) -> tuple[int, ...]:
    return plan.piles(cover) if isinstance(cover, str) else (group.piles.start + cover - 1,)
