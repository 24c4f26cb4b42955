"""Conditions on the pass through the stock, and on counters."""

from typing import Annotated

from patiencekit.model.text import listing
from patiencekit.primitives.base import Test
from patiencekit.primitives.tests import MANY, REDEALS, Value, all_of
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.numbers import Range, by_name, name_counter
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import in_range


class Pass(ConditionAbility):
    """The player is on a given pass through the stock. Write a number or a range.

    The game starts on pass 1, and each redeal starts the next pass.
    """

    key = "pass"
    value: Range
    examples = ("redeal: {times: 1}\ntableau: {takes: {when: {pass: 2}}}",)

    def describe(self) -> str:
        made = Range.model_construct(
            least=self.value.least and self.value.least - 1,
            most=self.value.most and self.value.most - 1,
        )
        return f"you have made {in_range(made.least, made.most, 'redeal')}"

    def lower(self, rules: Rulebook) -> Test:
        low, high = self.value.ends()
        if high < 1:
            rules.refuse("the first pass is pass 1.")
        return Value(REDEALS, max(low - 1, 0), high if high == MANY else high - 1)


class CounterIs(ConditionAbility):
    """Each counter that you name has a given value. Write a number or a range for each."""

    key = "counter"
    value: Annotated[dict[str, Range], by_name(Range)]
    examples = (
        "counters: {moves: {most: 3}}\nafter: [{move: {to: tableau}, add: {moves: 1}}]\n"
        "tableau: {takes: {when: {counter: {moves: {most: 2}}}}}",
    )

    def describe(self) -> str:
        return listing(
            f"{name_counter(name)} is {span.words()}" for name, span in self.value.items()
        )

    def lower(self, rules: Rulebook) -> Test:
        return all_of(Value(rules.counter(name), *span.ends()) for name, span in self.value.items())
