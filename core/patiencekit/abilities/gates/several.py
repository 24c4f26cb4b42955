"""`several`: the opposite of `single`."""

from patiencekit.model import limits
from patiencekit.primitives.base import Test
from patiencekit.primitives.tests import CARDS_MOVED, Value
from patiencekit.spec.ability import GateAbility
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


class Several(GateAbility):
    """Accepts only moves of two or more cards together."""

    key = "several"
    examples = ("tableau: {move: runs, spaces: [{cards: king}, {several: true}]}",)

    def describe(self) -> str:
        return "at least two cards must move together"

    def lower(self, group: PileGroup, rules: Rulebook) -> Test:
        return Value(CARDS_MOVED, 2, limits.DECK_CARDS)
