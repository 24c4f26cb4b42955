"""Usk: a redeal in rows that each start one pile further to the right."""

from itertools import count

import patiencekit as pk


class Staircase(pk.Deal):
    """Dealt row by row. A redeal picks the piles up from the right and lays out a staircase."""

    key = "staircase"

    def deal(self, table: pk.Table) -> None:
        for pile in table.rows():
            table.piles[pile].append(table.deck.pop(0))

    def redeal(self, table: pk.Table) -> None:
        piles = [table.piles[pile] for pile in table.ids("tableau")]
        cards = [card for pile in reversed(piles) for card in pile]
        for pile in piles:
            pile.clear()
        # A deck too large for one staircase starts another on top of it.
        places = (pile for row in count() for pile in piles[row % len(piles) :])
        for card, pile in zip(cards, places, strict=False):
            pile.append(card)

    def describe(self) -> str:
        return (
            "cards are dealt row by row; a redeal picks the piles up from the right, unshuffled, "
            "and starts each row one pile further to the right"
        )
