"""The rules that Lighthouse adds to the language: a group key, an action, a trigger, a condition.

Each lowers to primitives, so the game is solved by the compiled kernel.
"""

from collections.abc import Iterator

from pydantic import Field

import patiencekit as pk
from patiencekit import primitives as p


class Moored(pk.GroupAbility):
    """The last card of a pile may leave only for a foundation."""

    key = "moored"
    topic = pk.Topic.LEAVING
    examples = ("tableau: {moored: true}",)

    def describe(self) -> str:
        return "the last card of a pile may leave only for a foundation"

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> None:
        founds = p.Among(p.TARGET, rules.select(["foundation"]))
        allowed = p.AnyOf((p.Size(p.HERE, low=2), founds))
        rules.require(group, allowed.because("rule", self.describe()), leaving=True)


class Beam(pk.GameAbility):
    """The action `beam` brings the bottom card of a tableau pile to its top."""

    key = "beam"
    heading = "The beam"
    times: int = Field(ge=1, le=9, description="How often it can be used.")
    examples = ("beam: 2",)

    def describe(self) -> str:
        return f"{self.times} times in a game, beam brings the bottom card of a pile to its top"

    def lower(self, rules: pk.Rulebook) -> None:
        left = rules.declare(p.Counter("beams", start=self.times, least=0))
        test = p.AllOf(
            (
                p.Value(left, low=1).because("used-up", "the beam is spent"),
                p.Size(p.HERE, low=2).because("no-card", "no card lies under the top one"),
            )
        )
        effects = (p.Add(left, -1), p.Shift(p.HERE, p.HERE, place=p.Place.BOTTOM))
        piles = rules.fixed(["tableau"])
        rules.action(p.Action("beam", effects, (piles,), test, description=self.describe()))


class Tide(pk.GameAbility):
    """A tableau pile that is emptied takes the first card that some piles hold."""

    key = "tide"
    heading = "The tide"
    piles: pk.Piles = Field(description="The piles that the tide takes a card from.")
    examples = ("tide: waste",)

    def describe(self) -> str:
        return f"when a tableau pile is emptied, it takes a card from {pk.name_piles(self.piles)}"

    def check(self, plan: pk.Plan) -> Iterator[str]:
        if "tableau" in self.piles:
            yield "the tide cannot take from the tableau, which it fills."

    def lower(self, rules: pk.Rulebook) -> None:
        wash = p.Shift(p.first_filled(rules.select(self.piles)), p.HERE)
        rules.trigger(p.Trigger(p.On.EMPTIED, (wash,), rules.fixed(["tableau"])))


class SuitsDone(pk.ConditionAbility):
    """Enough foundations are complete."""

    key = "suits-done"
    suits: int = Field(ge=1, description="How many.")
    examples = ("win: {suits-done: 1}",)

    def describe(self) -> str:
        return f"{self.suits} foundations are complete"

    def lower(self, rules: pk.Rulebook) -> p.Test:
        return p.Tally(rules.select(["foundation"]), p.Full(p.HERE), low=self.suits)
