"""`capacity`: how many cards a pile holds."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.abilities.groups.build import Building
from patiencekit.abilities.groups.move import Moving
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Numbers, numbers_or, spread
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.applying import cards_must_fit, is_taker
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import amounts, each_pile, so_many


class Capacity(Setting, GroupAbility):
    """The most cards that a pile may hold: a number, a list with one for each pile, or `unlimited`.

    By default a cell holds one card, and a foundation as many cards as the deck has ranks. Other
    piles have no limit.
    """

    key = "capacity"
    topic = Topic.ARRIVING
    value: Annotated[Numbers | str | None, numbers_or("unlimited")] = None
    examples = ("tableau: {capacity: 3}",)

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value if isinstance(self.value, tuple) else None

    def shape(self, group: PileGroup, plan: Plan) -> None:
        if self.value is None and group.kind == Kind.FOUNDATION:
            group.capacities = spread(len(plan.deck.ranks), len(group.piles))
        elif isinstance(self.value, int | tuple):
            group.capacities = spread(self.value, len(group.piles))

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        most = group.capacities[0]
        is_shut = not (is_taker(group, rules) or rules.dealt_to.intersection(group.piles))
        if min(group.capacities) >= len(rules.plan.deck) or (
            is_shut and group.kind == Kind.FOUNDATION
        ):
            return
        if len(set(group.capacities)) > 1:
            yield f"there is room for {amounts(group.capacities)}"
        elif not _is_told(group, rules):
            yield f"{each_pile(group)} holds {'up to ' * (most > 1)}{so_many(most)}"


def _is_told(group: PileGroup, rules: Rulebook) -> bool:
    """Whether the sentence on the group's base, build or moves has said what a pile holds."""
    if group.capacities[0] > 1:
        return group[Building].tells_all(group, rules)
    has_bases = "any" not in group.bases
    return group[Moving].value == ("one",) or (has_bases and cards_must_fit(group, rules))
