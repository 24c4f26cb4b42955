"""`at`: a condition on which pile `this` is."""

from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import HERE
from patiencekit.primitives.tests import Among
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import one_of


class At(ConditionAbility):
    """`this` pile is one of the piles that you name.

    Use it to give a few piles of a group a rule of their own.
    """

    key = "at"
    value: Piles
    examples = ("tableau: {spaces: [{cards: king}, {when: {at: [t1, t3]}}]}",)

    def describe(self) -> str:
        return f"it is {one_of(self.value)}"

    def lower(self, rules: Rulebook) -> Test:
        return Among(HERE, rules.select(self.value))
