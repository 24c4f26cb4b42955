"""Curds and Whey: the suits are sorted where they lie."""

import patiencekit as pk


class SortedPiles(pk.WinCondition):
    """Every tableau pile is empty or one whole suit, from the highest rank down."""

    key = "sorted-piles"

    def holds(self, position: pk.Position) -> bool:
        ranks = position.ranks.order[::-1]
        return all(
            cards[0] and cards == tuple(pk.Card(rank, cards[0].suit) for rank in ranks)
            for pile in position.ids("tableau")
            if (cards := position[pile])
        )

    def describe(self) -> str:
        return "every tableau pile is empty or one whole suit, from the highest rank down"
