"""Conditions that are made of others."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from patiencekit.primitives.base import Test
from patiencekit.primitives.tests import ALWAYS, MANY, Every, Not, Tally
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.clauses import Alternatives, When
from patiencekit.spec.numbers import Range
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import an, pile_among, said_of_it


class _OverPiles(ConditionAbility):
    piles: Piles = Field(description="The piles, each of which is `this` in turn.")
    is_: Alternatives = Field((), description="Conditions on a pile. Any one entry is enough.")

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, Mapping) and "piles" in value else {"piles": value}

    def _test(self, rules: Rulebook) -> Test:
        return rules.either(self.is_, "is") if self.is_ else ALWAYS

    def _told(self, which: str) -> str:
        subject = f"{which} {pile_among(self.piles)}"
        if (predicate := said_of_it(self.is_)) is not None:
            return f"{subject} {predicate}"
        return f"for {subject}, {', or else '.join(when.describe() for when in self.is_)}"


class EveryPile(_OverPiles):
    """Each of some piles meets the conditions under `is`, which stands beside this key."""

    key = "every"
    examples = ("win: {every: tableau, is: [empty, {run: {direction: down}}], empty: stock}",)

    def describe(self) -> str:
        return self._told("every")

    def lower(self, rules: Rulebook) -> Test:
        if not self.is_:
            rules.refuse("say what each pile must be, as in {every: tableau, is: empty}.")
        return Every(rules.select(self.piles), self._test(rules))


class SomePile(_OverPiles):
    """One of some piles meets the conditions under `is`. Without `is`, there is such a pile."""

    key = "some"
    count: Range | None = Field(None, description="How many must, if not just one or more.")
    examples = (
        "stock: {draw-when: {some: tableau, is: filled}}",
        "win: {some: tableau, is: empty, count: {least: 2}}",
    )

    def describe(self) -> str:
        if self.count:
            predicate = (
                said_of_it(self.is_)
                or f"is such that {', or '.join(w.describe() for w in self.is_)}"
            )
            counted = f"each {pile_among(self.piles)}" + f" that {predicate}" * bool(self.is_)
            return f"counting {counted} gives {self.count.words()}"
        noun, predicate = pile_among(self.piles), said_of_it(self.is_)
        if predicate is not None and re.search(r" (it|its \w+)$", noun):
            return f"it has a {noun}{predicate and f' that {predicate}'}"
        return self._told("some") if self.is_ else f"there is {an(noun)}"

    def lower(self, rules: Rulebook) -> Test:
        low, high = self.count.ends() if self.count else (1, MANY)
        return Tally(rules.select(self.piles), self._test(rules), max(low, 0), high)


class Negation(ConditionAbility):
    """These conditions do not all hold."""

    key = "not"
    value: When
    examples = ("stock: {draw-when: {not: {empty: tableau}}}",)

    def describe(self) -> str:
        text, alone = self.value.describe(), len(self.value.parts) == 1
        for start, negated in _NEGATED.items():
            if alone and text.startswith(start):
                return negated + text.removeprefix(start)
        return f"it is not so that {text}"

    def lower(self, rules: Rulebook) -> Test:
        return Not(rules.test(self.value))


_NEGATED = {
    "it is not so that ": "",
    "it is not ": "it is ",
    "it is ": "it is not ",
    "it has ": "it does not have ",
    "it holds ": "it does not hold ",
    "it follows ": "it does not follow ",
    "there is a ": "there is no ",
    "there is no ": "there is some ",
    "no card is ": "a card is ",
    "some ": "no ",
    "every ": "not every ",
}


class Either(ConditionAbility):
    """One entry of a list of conditions holds."""

    key = "any-of"
    value: Alternatives
    examples = ("win: {any-of: [{empty: tableau}, {full: foundation}]}",)

    def describe(self) -> str:
        return "either " + ", or ".join(when.describe() for when in self.value)

    def lower(self, rules: Rulebook) -> Test:
        return rules.either(self.value)
