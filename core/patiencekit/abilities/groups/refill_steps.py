"""`refill-steps`: spaces that fill themselves in a way of their own."""

from patiencekit.primitives.effects import ForEach, If
from patiencekit.primitives.records import On, Trigger
from patiencekit.primitives.selectors import HERE
from patiencekit.primitives.tests import is_empty
from patiencekit.spec.ability import GroupAbility, Topic
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.steps import Steps, tell_steps


class RefillSteps(GroupAbility):
    """Steps that run whenever a pile of the group is empty.

    In them, `this` is the empty pile. They are repeated for as long as they move a card.
    """

    key = "refill-steps"
    topic = Topic.REFILLING
    value: Steps
    examples = ("tableau: {refill-steps: [{to: this, cards: 2}]}",)

    def describe(self) -> str:
        return f"as soon as a pile is empty, {tell_steps(self.value)}"

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        refill = If(is_empty(HERE), rules.steps(self.value))
        rules.trigger(Trigger(On.ALWAYS, (ForEach(group.selector, (refill,)),)))
