"""Conditions that are made of others."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from patiencekit.abilities.conditions.numbers import CounterIs
from patiencekit.model.text import listing
from patiencekit.parts.base import Part, described
from patiencekit.primitives.base import Test
from patiencekit.primitives.tests import ALWAYS, MANY, Every, Not, Tally
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.clauses import Alternatives, When
from patiencekit.spec.numbers import Range, name_counter
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import (
    an,
    either,
    pile_among,
    said_first_of_it,
    said_of_it,
    that,
    the_pile,
)


class _OverPiles(ConditionAbility):
    piles: Piles = Field(
        description="The piles to test. They are usually written straight after `every` or `some`."
    )
    is_: Alternatives = Field(
        (),
        description="The conditions to test, in which `this` is each pile in turn. If you give a "
        "list, a pile needs to meet only one entry.",
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, Mapping) and "piles" in value else {"piles": value}

    def _test(self, rules: Rulebook) -> Test:
        return rules.either(self.is_, "is") if self.is_ else ALWAYS

    def _told(self, which: str) -> str:
        one, noun = the_pile(self.piles), pile_among(self.piles)
        subject = one or f"{which} {noun}"
        parts = [part for when in self.is_ for part in when.parts]
        denied = [part.value for part in parts if isinstance(part, Negation)]
        if len(denied) == len(parts) == 1 and not one and (opposite := said_of_it(denied)):
            return f"{'no' if which == 'every' else 'not every'} {noun} {opposite}"
        if self.is_ and (predicate := said_of_it(self.is_)) is not None:
            return f"{subject} {predicate}"
        return f"for {subject}, {', or else '.join(when.describe() for when in self.is_)}"


class EveryPile(_OverPiles):
    """Every pile that you name meets the conditions under `is`.

    Write `is` next to `every`, in the same mapping.
    """

    key = "every"
    examples = ("win: {every: tableau, is: [empty, {run: {direction: down}}], empty: stock}",)

    def describe(self) -> str:
        return self._told("every")

    def lower(self, rules: Rulebook) -> Test:
        if not self.is_:
            rules.refuse("say what each pile must be, as in {every: tableau, is: empty}.")
        return Every(rules.select(self.piles), self._test(rules))


class SomePile(_OverPiles):
    """At least one pile that you name meets the conditions under `is`.

    Write `is` next to `some`, in the same mapping. Without `is`, it tests that such a pile exists:
    `some: left` is false for the first pile of a row.
    """

    key = "some"
    count: Range | None = Field(
        None,
        description="How many piles must meet the conditions, as a number or a range. By default, "
        "one or more.",
    )
    examples = (
        "stock: {draw-when: {some: tableau, is: filled}}",
        "win: {some: tableau, is: empty, count: {least: 2}}",
    )

    def describe(self) -> str:
        if self.count:
            return self._counted(self.count)
        noun, predicate = pile_among(self.piles), said_of_it(self.is_)
        if predicate is not None and re.search(r" (it|its \w+)$", noun):
            return f"it has {an(noun)}{predicate and f' that {predicate}'}"
        if predicate is None and (predicate := said_first_of_it(self.is_)):
            return f"there is {an(that(noun, predicate))}"
        return self._told("some") if self.is_ else f"there is {an(noun)}"

    def _counted(self, count: Range) -> str:
        """`the number of cells that are empty is at least 2`."""
        noun = re.sub(r"\b(pile|cell|foundation)\b", r"\1s", pile_among(self.piles), count=1)
        predicate = said_of_it(self.is_)
        if predicate is None:
            noun += f" for which {either([when.describe() for when in self.is_])}"
        elif predicate:
            verbs = r"(?:^|(?<=and )|(?<=or )|(?<=either ))(is|has|does|holds|shows)\b"
            noun = that(noun, re.sub(verbs, lambda verb: _PLURAL[verb[0]], predicate))
        return f"the number of {noun} is {count.words()}"

    def lower(self, rules: Rulebook) -> Test:
        low, high = self.count.ends() if self.count else (1, MANY)
        return Tally(rules.select(self.piles), self._test(rules), max(low, 0), high)


class Negation(ConditionAbility):
    """The opposite of the conditions under it. It holds if at least one of them fails."""

    key = "not"
    value: When
    examples = ("stock: {draw-when: {not: {empty: tableau}}}",)

    def describe(self) -> str:
        clauses = [_negated(part) for part in self.value.parts]
        if not clauses or None in clauses:
            return f"this is false: {self.value.describe()}"
        return either(list(filter(None, clauses)))

    def lower(self, rules: Rulebook) -> Test:
        return Not(rules.test(self.value))


def _negated(part: Part) -> str | None:
    """The opposite of a condition, where plain words have one."""
    if isinstance(part, Negation):
        return part.value.describe()
    if isinstance(part, Either):
        each = [Negation.model_construct(value=when).describe() for when in part.value]
        if all(clause.startswith("it ") for clause in each):
            return f"it {listing(clause.removeprefix('it ') for clause in each)}"
        return listing(each)
    text = described(part)
    if isinstance(part, SomePile) and part.count:
        return " is not ".join(text.rsplit(" is ", 1))
    if isinstance(part, _OverPiles) and the_pile(part.piles) and part.is_:
        said = [Negation.model_construct(value=when).describe() for when in part.is_]
        if any(not clause.startswith("it ") for clause in said):
            return None
        return f"{the_pile(part.piles)} {listing(clause.removeprefix('it ') for clause in said)}"
    if isinstance(part, SomePile) and re.match("it has an? ", text):
        return re.sub("^it has an? ", "it has no ", text)
    if isinstance(part, _OverPiles) and text.startswith(("no ", "not every ")):
        return re.sub("^no |^not every ", lambda start: _OPPOSITE[start[0]], text)
    for start, negated in _NEGATED.items():
        if text.startswith(start) and (start.endswith(" ") or text == start):
            return negated + text.removeprefix(start)
    if part.key in ("empty", "filled", "full"):
        return re.sub("(is empty|holds a card|is full)$", lambda end: _OPPOSITE[end[0]], text)
    if isinstance(part, CounterIs):
        spans = part.value.items()
        return either([f"{name_counter(name)} is not {span.words()}" for name, span in spans])
    return None


_PLURAL = {"is": "are", "has": "have", "does": "do", "holds": "hold", "shows": "show"}
_OPPOSITE = {
    "is empty": "holds a card",
    "holds a card": "is empty",
    "is full": "has room",
    "no ": "some ",
    "not every ": "every ",
}
_NEGATED = {
    "it is not ": "it is ",
    "it is ": "it is not ",
    "it has ": "it does not have ",
    "it holds a card": "it is empty",
    "it holds no ": "it holds some ",
    "it holds ": "it does not hold ",
    "it shows ": "it does not show ",
    "there is a ": "there is no ",
    "there is an ": "there is no ",
    "there is no ": "there is some ",
    "no card is ": "a card is ",
    "at most ": "more than ",
    "you have made no redeals": "you have redealt",
    "you have made ": "you have not made ",
    "some ": "no ",
    "every ": "not every ",
}


class Either(ConditionAbility):
    """At least one entry in a list of conditions holds."""

    key = "any-of"
    value: Alternatives
    examples = ("win: {any-of: [{empty: tableau}, {full: foundation}]}",)

    def describe(self) -> str:
        return either([when.describe() for when in self.value])

    def lower(self, rules: Rulebook) -> Test:
        return rules.either(self.value)
