"""Conditions on how many cards some piles hold."""

from pydantic import Field

from patiencekit.abilities.selectors.roles import THIS
from patiencekit.parts.fields import Positive, Whole
from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import HERE
from patiencekit.primitives.tests import AnyOf, Full, Size, is_empty, is_filled
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.numbers import Range
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Entry, Piles, name_piles
from patiencekit.spec.words import at_most_one, in_range, number, pile_among, so_many, the_pile


def _one_pile(piles: tuple[Entry, ...]) -> str:
    """The words for piles that can be only one, or else nothing."""
    return the_pile(piles) or name_piles(piles) * at_most_one(piles)


class Empty(ConditionAbility):
    """All the piles that you name are empty. On its own, `empty` tests `this` pile."""

    key = "empty"
    piles: Piles = Field(THIS, description="The piles that must all be empty.")
    examples = ("stock: {draw-when: {empty: waste}}",)

    def describe(self) -> str:
        if one := _one_pile(self.piles):
            return f"{one} is empty"
        return f"no card is left in {name_piles(self.piles, 'or')}"

    def lower(self, rules: Rulebook) -> Test:
        return is_empty(rules.select(self.piles))


class Filled(ConditionAbility):
    """Each pile that you name holds a card. On its own, `filled` tests `this` pile."""

    key = "filled"
    piles: Piles = Field(THIS, description="The piles that must each hold a card.")
    examples = ("stock: {draw-when: {filled: tableau}}",)

    def describe(self) -> str:
        if one := _one_pile(self.piles):
            return f"{one} holds a card"
        return f"every {pile_among(self.piles)} holds a card"

    def lower(self, rules: Rulebook) -> Test:
        return is_filled(rules.select(self.piles))


class AtMost(ConditionAbility):
    """Some piles hold no more than a given number of cards in total."""

    key = "at-most"
    cards: Whole = Field(description="The largest total that is allowed.")
    in_: Piles = Field(description="The piles whose cards are counted.")
    examples = ("win: {at-most: {cards: 2, in: [tableau, stock, waste]}}",)

    def describe(self) -> str:
        verb, in_all = "is" if self.cards == 1 else "are", " together" * bool(self.in_[1:])
        return f"at most {so_many(self.cards)} {verb} left in {name_piles(self.in_)}{in_all}"

    def lower(self, rules: Rulebook) -> Test:
        return Size(rules.select(self.in_), 0, self.cards)


class HasSize(ConditionAbility):
    """`this` pile holds a given number of cards. Write a number or a range."""

    key = "size"
    value: Range
    examples = ("tableau: {takes: {when: {size: {most: 2}}}}",)

    def describe(self) -> str:
        return f"it holds {in_range(self.value.least, self.value.most, 'card')}"

    def lower(self, rules: Rulebook) -> Test:
        return Size(HERE, *self.value.ends())


class MultipleOf(ConditionAbility):
    """The size of `this` pile is a multiple of the given number. An empty pile passes."""

    key = "multiple-of"
    value: Positive
    examples = ("tableau: {takes: {when: {multiple-of: 2}}}",)

    def describe(self) -> str:
        return f"it holds a multiple of {number(self.value)} cards"

    def lower(self, rules: Rulebook) -> Test:
        sizes = range(0, len(rules.plan.deck) + 1, self.value)
        return AnyOf(tuple(Size(HERE, size, size) for size in sizes))


class IsFull(ConditionAbility):
    """Each pile that you name is at its `capacity`. On its own, `full` tests `this` pile."""

    key = "full"
    piles: Piles = Field(THIS, description="The piles that must all be full.")
    examples = ("win: {some: foundation, is: full}",)

    def describe(self) -> str:
        return f"{_one_pile(self.piles) or f'every {pile_among(self.piles)}'} is full"

    def lower(self, rules: Rulebook) -> Test:
        return Full(rules.select(self.piles))
