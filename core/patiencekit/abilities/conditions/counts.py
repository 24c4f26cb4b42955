"""Conditions on how many cards some piles hold."""

from pydantic import Field

from patiencekit.abilities.selectors.roles import THIS
from patiencekit.model.moves import Kind
from patiencekit.model.text import counted
from patiencekit.parts.fields import Whole
from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import HERE, Fixed
from patiencekit.primitives.tests import Full, Size, is_empty, is_filled
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.numbers import Range
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Entry, Piles, name_piles


def _one_pile(piles: tuple[Entry, ...]) -> str:
    """The words for piles that can be only one, or else nothing."""
    text = name_piles(piles)
    is_one = len(piles) == 1 and (
        text.startswith("the pile ") or text.endswith(" pile") or " " not in text
    )
    return "it" if piles == THIS else text * is_one


class Empty(ConditionAbility):
    """The named piles hold no card."""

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
    """None of the named piles is empty."""

    key = "filled"
    piles: Piles = Field(THIS, description="The piles that must each hold a card.")
    examples = ("stock: {draw-when: {filled: tableau}}",)

    def describe(self) -> str:
        if one := _one_pile(self.piles):
            return f"{one} holds a card"
        return f"there is no space in {name_piles(self.piles, 'or')}"

    def lower(self, rules: Rulebook) -> Test:
        return is_filled(rules.select(self.piles))


class AtMost(ConditionAbility):
    """The named piles hold no more than so many cards between them."""

    key = "at-most"
    cards: Whole = Field(description="The most cards allowed.")
    in_: Piles = Field(description="The piles whose cards are counted.")
    examples = ("win: {at-most: {cards: 2, in: [tableau, stock, waste]}}",)

    def describe(self) -> str:
        return f"at most {counted(self.cards, 'card')} can be found in {name_piles(self.in_)}"

    def lower(self, rules: Rulebook) -> Test:
        return Size(rules.select(self.in_), 0, self.cards)


class AllFounded(ConditionAbility):
    """Every card is on a foundation."""

    key = "all-founded"
    wins_only = True
    examples = ("win: all-founded",)

    def describe(self) -> str:
        return "every card is on a foundation"

    def lower(self, rules: Rulebook) -> Test:
        return is_empty(Fixed(tuple(p.index for p in rules.piles if p.kind != Kind.FOUNDATION)))


class HasSize(ConditionAbility):
    """The pile `this` holds so many cards: a number, or a range with `least` and `most`."""

    key = "size"
    value: Range
    examples = ("tableau: {takes: {when: {size: {most: 2}}}}",)

    def describe(self) -> str:
        last = self.value.least if self.value.most is None else self.value.most
        return f"it holds {self.value.words()} card{'s' * (last != 1)}"

    def lower(self, rules: Rulebook) -> Test:
        return Size(HERE, *self.value.ends())


class IsFull(ConditionAbility):
    """The named piles hold as many cards as they can."""

    key = "full"
    piles: Piles = Field(THIS, description="The piles that must all be full.")
    examples = ("win: {some: foundation, is: full}",)

    def describe(self) -> str:
        return (
            "it is full"
            if self.piles == THIS
            else f"there is no room left in {name_piles(self.piles, 'or')}"
        )

    def lower(self, rules: Rulebook) -> Test:
        return Full(rules.select(self.piles))
