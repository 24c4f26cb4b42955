"""`wild`: cards that match anything."""

from patiencekit.parts.fields import Patterns
from patiencekit.spec.ability import GameAbility
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import any_of


class Wild(GameAbility):
    """The cards that are wild.

    In every build, run and pair, a wild card fits on any card, and any card fits on it.
    """

    key = "wild"
    heading = "Wild cards"
    value: Patterns
    examples = ("deck: {jokers: 1}\nwild: joker\nwin: {empty: tableau}",)

    def describe(self) -> str:
        return (
            f"{any_of(self.value)} is wild: wherever cards are built or matched, it goes on any "
            "card, and any card goes on it"
        )

    def prepare(self, rules: Rulebook) -> None:
        rules.wild = rules.cards(self.value)
