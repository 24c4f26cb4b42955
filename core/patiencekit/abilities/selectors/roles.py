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
    """The pile that the rule is about.

    In a key of a group, that is the pile that the rule is being applied to. Inside `each`, `every`,
    `some` or `among`, it is each of their piles in turn.
    """

    key, role, noun = "this", HERE, "that pile"
    examples = ("tableau: {refill-steps: [{to: this}]}",)


class Source(_Role):
    """The pile that a move takes cards from. In an action, it is the first pile picked."""

    key, role, noun = "source", SOURCE, "the source pile"
    examples = ("foundation: {takes: {when: {every: source, is: {size: {most: 3}}}}}",)


class Target(_Role):
    """The pile that a move puts cards on. In an action, it is the last pile picked."""

    key, role, noun = "target", TARGET, "the target pile"
    examples = ("waste: {move-when: {filled: target}}",)


class Picked(_Role):
    """All the piles that the player picked for an action."""

    key, role, noun = "picked", PICKED, "the picked piles"
    examples = ("actions:\n  trade: {times: 1, pick: 2, steps: [{swap: picked}]}",)


THIS = (This.model_construct(),)
