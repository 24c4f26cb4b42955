"""`draw-steps`: a draw of the game's own."""

from patiencekit.model.moves import Kind
from patiencekit.spec.ability import GroupAbility, Topic
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.steps import Steps, tell_steps


class DrawSteps(GroupAbility):
    """Steps that replace the usual draw. Only the stock has this key.

    The move `deal` runs them, as long as the stock holds a card.
    """

    key = "draw-steps"
    kinds = (Kind.STOCK,)
    topic = Topic.DRAWING
    value: Steps
    examples = ("stock: {draw-steps: [{play: waste, to: foundation}, {to: waste}]}",)

    def describe(self) -> str:
        return f"to draw, {tell_steps(self.value)}"

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        rules.draw.steps = rules.steps(self.value, occasion="draw")
        rules.trace(rules.draw.steps, {"here": frozenset(group.piles)})
