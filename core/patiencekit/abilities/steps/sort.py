"""`sort`: dealing each card to the pile for its kind."""

from pydantic import Field

from patiencekit.model.text import counted
from patiencekit.parts.fields import Patterns, Positive
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import If, Repeat, Shift
from patiencekit.primitives.selectors import HAND, CardAt, Fixed
from patiencekit.primitives.tests import CardIn
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import every_one, is_rank_run, so_many


class Sort(StepAbility):
    """Deals this many cards from the hand, sorting them into piles by what they are.

    Each card goes to the first pile that is meant for it. The step stops at a card that has no such
    pile, or whose pile is full.
    """

    key = "sort"
    value: Positive
    to: Piles = Field(description="The piles to sort the cards into.")
    by: Patterns = Field(
        description="The cards that each pile is meant for, with one entry for each pile."
    )
    examples = ("deal: [{sort: 6, to: tableau, by: [king, red, black]}]",)

    def describe(self) -> str:
        kinds = every_one(self.by)
        if is_rank_run(self.by):
            kinds = f"each rank from {self.by[0]} to {self.by[-1]}"
        return f"sort {so_many(self.value)} onto {name_piles(self.to)}, with a pile for {kinds}"

    def lower(self, rules: Rulebook) -> Effects:
        piles = rules.fixed(self.to, "to")
        if not rules.holding:
            rules.refuse("there are no cards in hand to sort. Gather some first.")
        if piles and len(piles) != len(self.by):
            values, count = counted(len(self.by), "value"), counted(len(piles), "pile")
            rules.refuse(f"by has {values} for {count}. Give one for each pile.")
        one: Effects = ()
        for pile, kind in reversed(list(zip(piles, self.by, strict=False))):
            belongs = CardIn(CardAt(HAND), rules.cards((kind,), "by"))
            one = (If(belongs, (Shift(HAND, Fixed((pile,))),), one),)
        return (Repeat(one, self.value),)
