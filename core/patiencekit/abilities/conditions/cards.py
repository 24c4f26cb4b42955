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
    """The top card of `this` pile is one of the cards that you name."""

    key, place, wording = "top", Place.TOP, "it has {} on top"
    examples = ("tableau: {takes: {when: {not: {top: queen}}}}",)


class Bottom(_HasCard):
    """The bottom card of `this` pile is one of the cards that you name."""

    key, place, wording = "bottom", Place.BOTTOM, "it has {} at the bottom"
    examples = ("win: {every: tableau, is: [empty, {bottom: king}]}",)


class Holds(_HasCard):
    """At least one card in `this` pile is one of the cards that you name."""

    key, place, wording = "holds", Place.ANY, "it holds {}"
    examples = ("stock: {draw-when: {not: {some: tableau, is: {holds: ace}}}}",)


class IsRun(ConditionAbility):
    """All of `this` pile is one face-up run, by the build that you give. An empty pile passes."""

    key = "run"
    value: Match
    examples = ("win: {every: tableau, is: {run: {direction: down}}, empty: stock}",)

    def describe(self) -> str:
        return f"it is one run{matching(self.value)}"

    def lower(self, rules: Rulebook) -> Test:
        return Run(HERE, rules.pairs(self.value))


class Continues(ConditionAbility):
    """The top card of `this` pile would fit on the top card of another pile."""

    key = "continues"
    top: Piles = Field(description="The other piles. One match is enough.")
    build: Match = Field(
        description="How the card must fit on the other pile's card. It takes the keys of a "
        "build, and `direction` defaults to `any`."
    )
    examples = ("tableau: {move-when: {not: {continues: {top: left, build: {direction: up}}}}}",)

    def describe(self) -> str:
        other = f"that of {one_of(self.top)}"
        return f"it shows a card {relation(self.build, other)}"

    def lower(self, rules: Rulebook) -> Test:
        return Follows(CardAt(HERE), CardAt(rules.select(self.top, "top")), rules.pairs(self.build))
