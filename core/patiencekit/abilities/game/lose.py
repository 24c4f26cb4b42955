"""`lose`: an end before the moves run out."""

from patiencekit.spec.ability import Findings, GameAbility
from patiencekit.spec.clauses import Alternatives
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook


class Lose(GameAbility):
    """Conditions that end the game at once as a loss.

    If you give a list, any one entry is enough. A position that also meets `win` counts as won.
    """

    key = "lose"
    heading = "Goal"
    value: Alternatives
    examples = ("lose: {some: waste, is: {size: {least: 4}}}",)

    def check(self, plan: Plan) -> Findings:
        if not all(when.parts for when in self.value):
            yield "this needs a condition. Without one, every game is lost from the start."

    def describe(self) -> str:
        return f"you lose as soon as {', or '.join(when.describe() for when in self.value)}"

    def lower(self, rules: Rulebook) -> None:
        rules.loses(rules.either(self.value))
