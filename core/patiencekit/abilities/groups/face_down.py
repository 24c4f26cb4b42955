"""`face-down`: hidden cards at the bottom of piles."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Numbers, numbers_or, spread
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import amounts

ALWAYS_SHOWN = (Kind.FOUNDATION, Kind.WASTE)


class FaceDown(Setting, GroupAbility):
    """How many cards at the bottom of each pile are dealt face down."""

    key = "face-down"
    topic = Topic.DEAL
    value: Annotated[Numbers, numbers_or()] = 0
    examples = ("tableau: {face-down: [0, 1, 1]}",)

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value if isinstance(self.value, tuple) else None

    def hides(self, group: PileGroup) -> bool:
        return any(spread(self.value, len(group.piles)))

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if group.kind in ALWAYS_SHOWN and self.value:
            yield f"the cards of a {group.kind} always lie face up."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile, hidden in zip(group.piles, spread(self.value, len(group.piles)), strict=True):
            if hidden:
                rules.setup.hidden.append((pile, partial(_lowest, hidden)))

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.hides(group):
            hidden = amounts(spread(self.value, len(group.piles)))
            yield f"the lowest cards lie face down: {hidden}"


def _lowest(hidden: int, size: int) -> range:
    return range(min(hidden, size))
