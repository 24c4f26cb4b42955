"""`move-when`: conditions on leaving a pile."""

from patiencekit.spec.ability import GroupAbility, Topic
from patiencekit.spec.clauses import When
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


class MoveWhen(GroupAbility):
    """Conditions that must hold for a card to leave a pile, which is `this`."""

    key = "move-when"
    topic = Topic.LEAVING
    value: When
    examples = ("tableau: {move-when: {not: {size: 1, top: king}}}",)

    def describe(self) -> str:
        return f"a pile may give up a card only when {self.value.describe()}"

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        test = rules.test(
            self.value, told=lambda m, why: f"a card may leave {m.source} only when {why}"
        )
        rules.require(group, test, leaving=True)
