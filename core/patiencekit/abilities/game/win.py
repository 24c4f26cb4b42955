"""`win`: the goal."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.abilities.conditions.all_founded import AllFounded
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Off
from patiencekit.spec.ability import Findings, GameAbility, Setting
from patiencekit.spec.clauses import Win
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook

NO_FOUNDATION = "the cards have nowhere to go. Add a foundation, or another win."


class Winning(Setting, GameAbility):
    """The conditions for winning, all of which must hold.

    By default the player wins when every card is on a foundation.

    The game is lost when no useful move is left. A move is not useful if it changes nothing, or
    only shifts a whole pile to an empty place of the same kind.
    """

    key = "win"
    heading = "Goal"
    value: Annotated[Win | None, Off] = None
    examples = ("win: {empty: tableau}",)

    @property
    def goal(self) -> Win:
        founded = (AllFounded.model_construct(),)
        return self.value if self.value and self.value.parts else Win.model_construct(parts=founded)

    def check(self, plan: Plan) -> Findings:
        if not any(isinstance(part, AllFounded) for part in self.goal.parts):
            return
        foundations, cards = plan.of_kind(Kind.FOUNDATION), len(plan.deck)
        if not foundations:
            yield ("foundation",), NO_FOUNDATION
        elif (room := sum(sum(group.capacities) for group in foundations)) < cards:
            fault = (
                f"the foundations hold {room} of the {cards} cards, so the rest have nowhere to go"
            )
            yield (
                (*foundations[0].path, "count"),
                f"{fault}. Raise their count or capacity, or change win.",
            )

    def lower(self, rules: Rulebook) -> None:
        rules.wins(rules.test(self.goal))

    def explain(self, rules: Rulebook) -> Iterator[str]:
        yield f"you win when {self.goal.describe()}"
