"""`add` and `set`: steps that change counters."""

from pydantic import Field

from patiencekit.model.text import listing
from patiencekit.parts.fields import Flag
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import Add, Set
from patiencekit.spec.numbers import Amounts, name_counter
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.steps import StepAbility


class AddStep(StepAbility):
    """Adds an amount to each counter that you name. A negative amount subtracts."""

    key = "add"
    value: Amounts
    per_card: Flag = Field(
        False, description="If true, the amount is added once for each card that the player moved."
    )
    examples = (
        "tableau: {move: runs}\ncounters: {score: 0}\n"
        "after: [{move: {to: tableau}, steps: [{add: {score: 1}, per-card: true}]}]",
    )

    def describe(self) -> str:
        changes = (
            f"add {amount} to {name_counter(name)}"
            if amount >= 0
            else f"take {-amount} off {name_counter(name)}"
            for name, amount in self.value.items()
        )
        return listing(changes) + " for each card" * self.per_card

    def lower(self, rules: Rulebook) -> Effects:
        return tuple(Add(rules.counter(name), n, self.per_card) for name, n in self.value.items())


class SetStep(StepAbility):
    """Sets each counter that you name to a value."""

    key = "set"
    value: Amounts
    examples = (
        "counters: {drawn: 0}\nstock: {draw-when: {counter: {drawn: 0}}}\n"
        "after:\n  - {draw: true, steps: [{set: {drawn: 1}}]}\n"
        "  - {move: any, steps: [{set: {drawn: 0}}]}",
    )

    def describe(self) -> str:
        if len(values := set(self.value.values())) == 1:
            return f"set {listing(map(name_counter, self.value))} to {values.pop()}"
        return listing(f"set {name_counter(name)} to {value}" for name, value in self.value.items())

    def lower(self, rules: Rulebook) -> Effects:
        return tuple(Set(rules.counter(name), value) for name, value in self.value.items())
