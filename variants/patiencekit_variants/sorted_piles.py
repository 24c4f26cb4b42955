"""Curds and Whey: the suits are sorted where they lie."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.released import first_revision


def _next_down(card: pk.Card, onto: pk.Card, ranks: pk.Ranks) -> bool:
    return card.suit == onto.suit and card.rank == ranks.shift(onto.rank, -1, wrap=False)


class SortedPiles(pk.ConditionAbility):
    """Every tableau pile is empty, or holds one whole suit from the highest rank down."""

    key = "sorted-piles"
    wins_only = True
    revision = first_revision(__name__)
    examples = ("win: {sorted-piles: true, empty: stock}",)

    def lower(self, rules: pk.Rulebook) -> p.Test:
        ranks = len(rules.plan.deck.ranks)
        suit = p.AllOf((p.Size(p.HERE, ranks, ranks), p.Run(p.HERE, p.Pairs((_next_down,)))))
        return p.Every(p.Fixed(rules.plan.piles("tableau")), p.AnyOf((p.is_empty(p.HERE), suit)))

    def describe(self) -> str:
        return "every tableau pile is empty or one whole suit, from the highest rank down"
