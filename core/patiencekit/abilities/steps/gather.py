"""`gather` and `shuffle`: the cards in hand."""

from pydantic import Field

from patiencekit.parts.fields import Flag
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import Shuffle, gather
from patiencekit.primitives.records import Counter
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility


class Gather(StepAbility):
    """Picks up the cards of some piles into the hand, for later steps to deal.

    The bottom card of the first pile will be dealt first. The cards of a later `gather` step are
    dealt before those of an earlier one. Cards that are still in the hand after the last step
    become the stock.
    """

    key = "gather"
    value: Piles
    top_first: Flag = Field(
        False,
        description="If true, each pile will be dealt from its top card instead of its bottom "
        "card.",
    )
    examples = (
        "redeal: {steps: [{gather: [waste, tableau]}, {to: tableau, cards: 1}]}",
        "redeal: {steps: [{gather: waste, top-first: true}]}",
    )

    def describe(self) -> str:
        return f"pick up {name_piles(self.value)}{', top card first' * self.top_first}"

    def lower(self, rules: Rulebook) -> Effects:
        rules.holding = True
        return (gather(rules.select(self.value), turned=not self.top_first),)


class ShuffleHand(StepAbility):
    """Shuffles the cards in the hand."""

    key = "shuffle"
    examples = ("actions:\n  mix: {times: 1, steps: [{gather: [waste, stock]}, shuffle]}",)

    def describe(self) -> str:
        return "shuffle those cards"

    def lower(self, rules: Rulebook) -> Effects:
        if not rules.holding:
            rules.refuse("there are no cards in hand to shuffle. Gather some first.")
        if rules.occasion == "redeal":
            return (Shuffle(),)
        return (Shuffle(rules.declare(Counter("shuffles-made", least=0, shown=False))),)
