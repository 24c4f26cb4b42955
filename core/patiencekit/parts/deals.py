"""The built-in ways to deal."""

from patiencekit.parts.base import Deal
from patiencekit.parts.context import Table


class ByRows(Deal):
    """Deals a row at a time: one card to each pile, left to right. This is the default."""

    key = "by-rows"

    def deal(self, table: Table) -> None:
        for pile in table.rows():
            table.piles[pile].append(table.deck.pop(0))

    def describe(self) -> str:
        return "cards are dealt row by row"


class ByPiles(Deal):
    """Deals all the cards of one pile before it starts the next pile."""

    key = "by-piles"

    def deal(self, table: Table) -> None:
        for pile, share in table.shares.items():
            while len(table.piles[pile]) < share:
                table.piles[pile].append(table.deck.pop(0))

    def describe(self) -> str:
        return "cards are dealt pile by pile"
