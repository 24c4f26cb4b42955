"""Piles of another group, by the place that a pile has in its own."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from patiencekit.abilities.selectors.roles import THIS
from patiencekit.primitives.base import Selector
from patiencekit.spec.ability import SelectorAbility
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.words import pile_among


class _Across(SelectorAbility):
    noun: ClassVar[str]
    value: Piles
    of: Piles = Field(THIS, description="The pile whose position in its group is used.")

    @abstractmethod
    def places(self, place: int, count: int) -> Iterable[int]:
        """The places meant among `count` piles, for a pile that has `place` in its group."""

    def describe(self) -> str:
        seen_from = "it" if self.of == THIS else name_piles(self.of, "or")
        return self.noun.format(self._piles(), seen_from)

    def _piles(self) -> str:
        return pile_among(self.value)

    def lower(self, rules: Rulebook) -> Selector:
        others = rules.fixed(self.value)

        def across(pile: int) -> Iterable[int]:
            places = self.places(pile - rules.piles[pile].first, len(others))
            return (others[place] for place in places)

        return rules.related(rules.select(self.of, "of"), across)


class Partner(_Across):
    """The pile at the same position in another group.

    For the third tableau pile, `{partner: reserve}` is the third reserve pile.
    """

    key, noun = "partner", "the {} in line with {}"
    examples = (
        "reserve: {count: 3, deal: 1}\ntableau: {refill: {partner: reserve}}",
        "reserve: {count: 3, deal: 1}\n"
        "foundation: {takes: {when: {filled: {partner: tableau, of: source}}}}",
    )

    def places(self, place: int, count: int) -> Iterable[int]:
        return range(count)[place : place + 1]


class Nearest(_Across):
    """All the piles that you name, nearest first.

    The `partner` comes first. Of two piles that are equally far from it, the one on the right comes
    before the one on the left.
    """

    key, noun = "nearest", "the {} nearest to {}, right before left"
    examples = ("reserve: {count: 3, deal: 1}\ntableau: {refill: {nearest: reserve}}",)

    def places(self, place: int, count: int) -> Iterable[int]:
        return sorted(range(count), key=lambda other: (abs(other - place), -other))

    def _piles(self) -> str:
        return f"piles of {name_piles(self.value)}"
