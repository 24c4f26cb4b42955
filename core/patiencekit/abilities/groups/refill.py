"""`refill`: spaces that fill themselves."""

from collections.abc import Iterator

from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.words import a_space


class Refill(Setting, GroupAbility):
    """Fills an empty pile at once with a card from other piles.

    It takes the top card of the first pile in the list that has one.
    """

    key = "refill"
    topic = Topic.REFILLING
    unwraps = True
    value: Piles = ()
    examples = ("tableau: {refill: [waste, stock]}",)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if self.value and 0 in group.capacities:
            yield "a pile that holds no card cannot be refilled."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        if self.value:
            for pile in rules.of(group):
                pile.refill = rules.fixed(self.value, here=pile.index)
            flows = [(frozenset(pile.refill), frozenset([pile.index])) for pile in rules.of(group)]
            rules.flow(flows, "these piles would refill one another for ever.")

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value:
            sources = ", or failing that ".join(name_piles((name,)) for name in self.value)
            yield f"{a_space(group)} is filled at once from {sources}"
