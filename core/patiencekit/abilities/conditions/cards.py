"""Conditions on the cards of the pile `this`. A face-down card meets none."""

from typing import ClassVar

from pydantic import Field

from patiencekit.parts.fields import Patterns
from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import HERE, CardAt, Place
from patiencekit.primitives.tests import CardIn, Follows, Run
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.build_words import matching, relation
from patiencekit.spec.clauses import Match
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import any_of, one_of


class _HasCard(ConditionAbility):
    place: ClassVar[Place]
    wording: ClassVar[str]
    value: Patterns

    def describe(self) -> str:
        return self.wording.format(any_of(self.value).replace("any card", "a face-up card"))

    def lower(self, rules: Rulebook) -> Test:
        return CardIn(CardAt(HERE, self.place), rules.cards(self.value))


class Top(_HasCard):
    """The top card of the pile `this` is one of these."""

    key, place, wording = "top", Place.TOP, "it has {} on top"
    examples = ("tableau: {takes: {when: {not: {top: queen}}}}",)


class Bottom(_HasCard):
    """The bottom card of the pile `this` is one of these."""

    key, place, wording = "bottom", Place.BOTTOM, "it has {} at the bottom"
    examples = ("win: {every: tableau, is: [empty, {bottom: king}]}",)


class Holds(_HasCard):
    """Some card of the pile `this` is one of these."""

    key, place, wording = "holds", Place.ANY, "it holds {}"
    examples = ("stock: {draw-when: {not: {some: tableau, is: {holds: ace}}}}",)


class IsRun(ConditionAbility):
    """The pile `this` is empty, or one face-up run from bottom to top."""

    key = "run"
    value: Match
    examples = ("win: {every: tableau, is: {run: {direction: down}}, empty: stock}",)

    def describe(self) -> str:
        return f"it is one run{matching(self.value)}"

    def lower(self, rules: Rulebook) -> Test:
        return Run(HERE, rules.pairs(self.value))


class Continues(ConditionAbility):
    """The top card of the pile `this` could be built on that of another pile."""

    key = "continues"
    top: Piles = Field(description="The other piles, of which any one will do.")
    build: Match = Field(description="How the two top cards must relate.")
    examples = ("tableau: {move-when: {not: {continues: {top: left, build: {direction: up}}}}}",)

    def describe(self) -> str:
        other = f"that of {one_of(self.top)}"
        return f"it shows a card {relation(self.build, other)}"

    def lower(self, rules: Rulebook) -> Test:
        return Follows(CardAt(HERE), CardAt(rules.select(self.top, "top")), rules.pairs(self.build))
