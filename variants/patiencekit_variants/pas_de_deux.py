"""Pas de Deux: one deck calls the cards of another, which change places until they are sorted."""

from collections.abc import Iterator

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.montana import follows

_ROUNDS = 2


def _twin(card: pk.Card, other: pk.Card, ranks: pk.Ranks) -> bool:
    return card == other


class CalledSwaps(pk.GameAbility):
    """The top card of the waste says which tableau card may move: the one that is identical to it.

    That card changes places with the card that it is put on. The player has two passes through the
    stock.
    """

    key = "called-swaps"
    heading = "Play"
    revision = "1"
    examples = (
        "deck: {copies: 2, ranks: [ace, two, three]}\n"
        "tableau: {count: 6, deal: 1, build: {direction: any}}\n"
        "foundation: none\nstock: {draw: none}\nwaste: {deal: 1, move: none}\n"
        "called-swaps: {}\nwin: {rows-of: [spades, hearts]}",
    )

    def check(self, plan: pk.Plan) -> Iterator[str]:
        if not (plan.piles("stock") and plan.piles("waste")):
            yield "cards are called as they are drawn, so this needs a stock and a waste."

    def lower(self, rules: pk.Rulebook) -> None:
        stock, waste = (p.Fixed(rules.plan.piles(kind)) for kind in ("stock", "waste"))
        count = rules.declare(p.Counter("round", 1, 1, _ROUNDS + 1))
        going, more = p.Value(count, high=_ROUNDS), p.Value(count, high=_ROUNDS - 1)
        called = p.Follows(p.CardAt(p.HERE), p.CardAt(waste), p.Pairs((_twin,)))
        for group in rules.plan.of_kind(pk.Kind.TABLEAU):
            rules.require(group, going.because("condition", "the last pass is over"), leaving=True)
            rules.require(group, called.because("card", self.describe()), leaving=True)
        new_pass = p.Add(count, 1), p.If(going, (p.gather(waste),))
        turn = p.If(p.is_filled(stock), (p.Shift(stock, waste),), new_pass)
        allowed = p.AnyOf((p.is_filled(stock), more)).because("no-cards", "this is the last card")
        rules.action(p.Action("deal", (turn,), test=allowed, description="turn the next card"))
        swap = p.Shift(p.TARGET, p.SOURCE, place=p.Place.BOTTOM)
        rules.trigger(p.Trigger(p.On.MOVE, (swap, turn)))

    def describe(self) -> str:
        return "only the twin of the top card of the waste may move"

    def explain(self, rules: pk.Rulebook) -> Iterator[str]:
        yield f"{self.describe()}, and it changes places with the card that it is put on"
        yield "the next card of the stock is then turned, or you may turn it without a move"
        yield "the waste is turned over once for a second pass, and play ends with that"


class RowsOf(pk.ConditionAbility):
    """The tableau has one row for each suit that you list, each sorted from lowest to highest."""

    key = "rows-of"
    wins_only = True
    revision = "1"
    value: pk.Patterns
    examples = CalledSwaps.examples

    def lower(self, rules: pk.Rulebook) -> p.Test:
        piles, ranks = rules.plan.piles("tableau"), rules.plan.deck.ranks
        if len(piles) != len(ranks) * len(self.value):
            rules.refuse(f"these rows need {len(ranks) * len(self.value)} tableau piles.")
        firsts = piles[:: len(ranks)]
        starts = (
            p.CardIn(p.CardAt(p.Fixed((pile,))), rules.cards((suit,)))
            for pile, suit in zip(firsts, self.value, strict=False)
        )
        left = p.CardAt(rules.related(p.HERE, lambda pile: [pile - 1] * (pile in piles[1:])))
        others = p.Fixed(tuple(pile for pile in piles if pile not in firsts))
        runs = p.Every(others, p.Follows(p.CardAt(p.HERE), left, p.Pairs((follows,))))
        return p.all_of((*starts, runs))

    def describe(self) -> str:
        return f"each row runs up through a whole suit, from the top: {', '.join(self.value)}"
