"""Hemispheres: each half of the table is for one colour, and strays are exchanged."""

from collections.abc import Iterator
from typing import Literal

import patiencekit as pk
from patiencekit import primitives as p


def _unlike(card: pk.Card, onto: pk.Card, ranks: pk.Ranks) -> bool:
    return card.colour != onto.colour


class Hemisphere(pk.GroupAbility):
    """Reserves the group for one colour, `red` or `black`. Another group must have the other.

    Only cards of that colour may be put on its piles. A card that is alone in a pile of the wrong
    group may change places with such a card in the other group.
    """

    key = "hemisphere"
    topic = pk.Topic.ARRIVING
    revision = "1"
    value: Literal["red", "black"]
    examples = (
        "tableau: [{count: 2, deal: 1, hemisphere: red}, {count: 2, deal: 1, hemisphere: black}]",
    )

    @property
    def _stray(self) -> str:
        return "black" if self.value == "red" else "red"

    def _opposite(self, plan: pk.Plan) -> tuple[int, ...]:
        halves = (group for group in plan.groups if group.has(Hemisphere))
        return tuple(pile for g in halves if g[Hemisphere].value != self.value for pile in g.piles)

    def check(self, group: pk.PileGroup, plan: pk.Plan) -> Iterator[str]:
        if not self._opposite(plan):
            yield f"there is no other half. Give another group hemisphere: {self._stray}."

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> None:
        opposite = self._opposite(rules.plan)
        crosses = p.Among(p.SOURCE, p.Fixed(opposite))
        on_stray = p.CardIn(p.CardAt(p.HERE), p.Cards((self._stray,)))
        near = p.Among(p.SOURCE, p.Fixed((*group.piles, *rules.plan.piles("waste"))))
        builds = p.AllOf((near, p.Not(on_stray)))
        exchanges = p.AllOf((crosses, on_stray, p.Size(p.HERE, 1, 1), p.Size(p.SOURCE, 1, 1)))
        belongs = p.CardIn(p.MOVING, p.Cards((self.value,)))
        rules.require(group, belongs.because("card", f"only {self.value} cards go there"))
        rules.require(group, p.AnyOf((builds, exchanges)).because("rule", self.describe()))
        for pile in rules.of(group):
            pile.builds += (p.Pairs((_unlike,)),)
        here = rules.related(p.TARGET, lambda pile: [pile] * (pile in group.piles))
        there = rules.related(p.SOURCE, lambda pile: [pile] * (pile in opposite))
        rules.trigger(p.Trigger(p.On.MOVE, (p.Shift(here, there, place=p.Place.BOTTOM),)))

    def describe(self) -> str:
        return (
            f"only {self.value} cards from this half or the waste are built here, and never on a "
            f"{self._stray} card; but move a lone {self.value} card of the other half onto a lone "
            f"{self._stray} one here, and they change places"
        )
