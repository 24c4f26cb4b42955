"""Aces Up: a card is discarded while a higher one of its suit shows."""

import patiencekit as pk


def _strength(card: pk.Card) -> int:
    return 14 if card.rank == 1 else card.rank


class Outranked(pk.MovePredicate):
    """A higher card of the same suit is on top of another tableau pile. Aces are high."""

    key = "outranked"

    def allows(self, move: pk.Move, position: pk.Position) -> bool:
        card = position.top(move.source)
        return card is not None and any(
            top and top.suit == card.suit and _strength(top) > _strength(card)
            for top in map(position.top, position.ids("tableau"))
        )

    def describe(self) -> str:
        return "a higher card of the same suit must top another tableau pile, with aces high"
