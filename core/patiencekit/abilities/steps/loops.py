"""`each` and `repeat`: steps that hold others."""

import re
from typing import Annotated

from pydantic import Field

from patiencekit.parts.fields import WHOLE, Reads, read_whole
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import ALL, ForEach, Repeat
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.steps import StepAbility, Steps, tell_inner_steps
from patiencekit.spec.words import at_most_one, each_of, the_pile, times_over


class EachPile(StepAbility):
    """Runs steps once for each pile that you name."""

    key = "each"
    value: Piles
    steps: Steps = Field(description="The steps to run. In them, `this` is each pile in turn.")
    examples = (
        "redeal:\n  steps:\n    - {each: tableau, steps: [{gather: this, when: {top: king}}]}\n"
        "    - gather: waste",
    )

    def describe(self) -> str:
        piles, steps = each_of(self.value), tell_inner_steps(self.steps)
        if not the_pile(self.value):
            in_turn = " that " not in piles and not at_most_one(self.value)
            return f"for {piles}{' in turn' * in_turn}, {steps}"
        if re.search(r"\b(it|its)\b", steps):
            return f"for {piles}, {steps}"
        return steps.replace("that pile", piles)

    def lower(self, rules: Rulebook) -> Effects:
        return (ForEach(rules.select(self.value), rules.effects(self.steps, "steps")),)


class RepeatSteps(StepAbility):
    """Runs steps again and again, until they move no card.

    Give the most times that they may run, or `until-done` for no limit. With `until-done`, no card
    may be able to return to a pile that it has left, so that the loop is sure to end.
    """

    key = "repeat"
    value: Annotated[
        int | str,
        Reads(
            lambda v: read_whole(v, 1, ALL, "until-done"),
            {"anyOf": [WHOLE, {"const": "until-done"}]},
        ),
    ]
    steps: Steps = Field(description="The steps to repeat.")
    examples = (
        "after:\n  - draw: true\n"
        "    steps: [{repeat: until-done, steps: [{play: tableau, to: foundation}]}]",
    )

    def describe(self) -> str:
        often = (
            "until no card moves"
            if isinstance(self.value, str)
            else f"up to {times_over(self.value)}"
        )
        return f"do this {often}: {tell_inner_steps(self.steps)}"

    def lower(self, rules: Rulebook) -> Effects:
        times = None if isinstance(self.value, str) else self.value
        return (Repeat(rules.effects(self.steps, "steps"), times),)
