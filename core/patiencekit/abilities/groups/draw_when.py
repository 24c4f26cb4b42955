"""`draw-when`: conditions on drawing."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Off
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.clauses import When
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


class DrawWhen(Setting, GroupAbility):
    """Conditions that must hold for the player to draw. Only the stock has this key."""

    key = "draw-when"
    kinds = (Kind.STOCK,)
    topic = Topic.DRAWING
    value: Annotated[When | None, Off] = None
    examples = ("stock: {draw-when: {filled: tableau}}",)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        rules.draw.test = rules.test(
            self.value, told=lambda _, why: f"the stock deals only when {why}"
        )
        rules.trace_test(rules.draw.test, {"here": frozenset(group.piles)})

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value and self.value.parts:
            yield f"you may draw only when {self.value.describe()}"
