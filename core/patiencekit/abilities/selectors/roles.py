"""The piles that a rule is about."""

from typing import ClassVar

from patiencekit.primitives.base import Selector
from patiencekit.primitives.selectors import HERE, PICKED, SOURCE, TARGET
from patiencekit.spec.ability import SelectorAbility
from patiencekit.spec.rulebook import Rulebook


class _Role(SelectorAbility):
    role: ClassVar[Selector]
    noun: ClassVar[str]

    def describe(self) -> str:
        return self.noun

    def lower(self, rules: Rulebook) -> Selector:
        return self.role


class This(_Role):
    """The pile that the rule belongs to, or that `each`, `every`, `some` or `among` has come to."""

    key, role, noun = "this", HERE, "that pile"
    examples = ("tableau: {refill-steps: [{to: this}]}",)


class Source(_Role):
    """The pile that the move is from, or the first pile picked for an action."""

    key, role, noun = "source", SOURCE, "the source pile"
    examples = ("foundation: {takes: {when: {every: source, is: {size: {most: 3}}}}}",)


class Target(_Role):
    """The pile that the move is to, or the last pile picked for an action."""

    key, role, noun = "target", TARGET, "the target pile"
    examples = ("waste: {move-when: {filled: target}}",)


class Picked(_Role):
    """The piles picked for an action."""

    key, role, noun = "picked", PICKED, "the picked piles"
    examples = ("actions:\n  trade: {times: 1, pick: 2, steps: [{swap: picked}]}",)


THIS = (This.model_construct(),)
