"""Hit or Miss: a rank is called for each card that is turned."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import Field

import patiencekit as pk
from patiencekit import primitives as p


class RollCall(pk.GameAbility):
    """Calls out the ranks in order, one for each card that is drawn.

    A card may go to a foundation only if its rank is the one that was called.
    """

    key = "roll-call"
    heading = "Calling"
    revision = "1"
    ends: Literal["after-two-dry-passes", "never"] = Field(
        "after-two-dry-passes",
        description="With `after-two-dry-passes`, the player may not redeal after two passes in a "
        "row in which no card went to a foundation. With `never`, there is no such limit.",
    )
    examples = (
        "tableau: none\nwaste: {deal: 1}\nredeal: {times: unlimited}\n"
        "foundation: {count: 1, base: any, capacity: unlimited, build: {direction: any, suit: any}}"
        "\nroll-call: {ends: after-two-dry-passes}",
    )

    def check(self, plan: pk.Plan) -> Iterator[str]:
        if not (plan.piles("stock") and plan.piles("waste")):
            yield "ranks are called as cards are drawn, so this needs a stock and a waste."

    def lower(self, rules: pk.Rulebook) -> None:
        ranks = [pk.rank_name(rank) for rank in rules.plan.deck.ranks]
        stock, waste = (p.Fixed(rules.plan.piles(kind)) for kind in ("stock", "waste"))
        call = rules.declare(p.Counter("call", 1, 1, len(ranks)))
        answers = (
            p.AllOf((p.Value(call, n, n), p.CardIn(p.MOVING, p.Cards((rank,)))))
            for n, rank in enumerate(ranks, 1)
        )
        hit = p.AnyOf(tuple(answers)).because("card", "the card is not of the rank that is called")
        for group in rules.plan.of_kind(pk.Kind.FOUNDATION):
            rules.require(group, hit)
        if self.ends != "never":
            _count_dry_passes(stock, rules)
        next_call = p.If(p.Value(call, len(ranks)), (p.Set(call, 1),), (p.Add(call, 1),))
        go_on = p.If(p.is_filled(stock), (p.Shift(stock, waste), next_call), (p.gather(waste),))
        rules.trigger(p.Trigger(p.On.DRAW, (next_call,)))
        rules.trigger(p.Trigger(p.On.MOVE, (go_on,)))

    def describe(self) -> str:
        return "only a card of the rank that is called may go to the foundation"

    def explain(self, rules: pk.Rulebook) -> Iterator[str]:
        first, *_, last = map(pk.rank_name, rules.plan.deck.ranks)
        yield (
            f"call {first} for the first card, and the next rank for each card that is turned, "
            f"with {first} again after {last}"
        )
        yield self.describe()
        yield (
            "after such a hit the next card is turned at once or, if the stock is empty, the waste "
            "is turned over to start a new pass"
        )
        if self.ends != "never":
            yield "you may not redeal after two passes in a row without a hit"


def _count_dry_passes(stock: p.Selector, rules: pk.Rulebook) -> None:
    """The present pass counts until it has a hit."""
    dry = rules.declare(p.Counter("dry-passes", 1, 0, 2))
    if redealing := rules.redealing:
        allowed = p.Value(dry, high=1).because("condition", "two passes in a row had no hit")
        rules.redealing = replace(redealing, test=p.all_of((redealing.test, allowed)))
    reset = p.If(p.is_filled(stock), (p.Set(dry, 0),), (p.Set(dry, 1),))
    rules.trigger(p.Trigger(p.On.REDEAL, (p.Add(dry, 1),)))
    rules.trigger(p.Trigger(p.On.MOVE, (reset,)))
