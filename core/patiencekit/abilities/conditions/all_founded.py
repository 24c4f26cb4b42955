"""`all-founded`: the usual way to win."""

from patiencekit.model.moves import Kind
from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import Fixed
from patiencekit.primitives.tests import is_empty
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.rulebook import Rulebook


class AllFounded(ConditionAbility):
    """Every card is on a foundation. This is the default way to win."""

    key = "all-founded"
    wins_only = True
    examples = ("win: all-founded",)

    def describe(self) -> str:
        return "every card is on a foundation"

    def lower(self, rules: Rulebook) -> Test:
        return is_empty(Fixed(tuple(p.index for p in rules.piles if p.kind != Kind.FOUNDATION)))
