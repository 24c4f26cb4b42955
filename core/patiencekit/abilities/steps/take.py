"""`take`: cards that are taken out before the deal."""

from pydantic import Field

from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Patterns
from patiencekit.primitives.base import Effects
from patiencekit.spec.rulebook import Rulebook, Taken
from patiencekit.spec.selecting import Piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import any_of, each_of


class Take(StepAbility):
    """Takes cards out of the deck before the deal, and puts one on each pile under `to`.

    It can be used only at the start of the steps of `deal`. A card for a foundation must fit there.
    """

    key = "take"
    value: Patterns
    to: Piles = Field(description="The piles that get one card each.")
    examples = ("deal: [{take: ace, to: foundation}]",)

    def describe(self) -> str:
        return f"take out {any_of(self.value)} for {each_of(self.to)}"

    def lower(self, rules: Rulebook) -> Effects:
        if rules.occasion != "deal" or rules.steps_taken or rules._nested or self.when:
            rules.refuse("cards are taken out only at the start of the deal, with no when or loop.")
        cards = rules.cards(self.value)
        for pile in rules.fixed(self.to, "to"):
            if rules.piles[pile].chooses_base:
                rules.refuse("the player cannot choose a base if the rules place the first card.")
            rules.setup.taken.append(Taken(pile, cards, rules.piles[pile].kind == Kind.FOUNDATION))
            rules.setup.started.add(pile)
        return ()
