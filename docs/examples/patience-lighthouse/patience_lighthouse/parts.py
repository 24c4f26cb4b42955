"""The parts of Lighthouse that are plain Python: a pile type, two predicates and a deal."""

from pydantic import Field

import patiencekit as pk

LAMP = pk.PileType(
    "lamp", pk.Kind.CELL, {"takes": {"court-card": True}}, "A cell for one court card."
)


class CourtCard(pk.CardPredicate):
    """The moving card is a jack, a queen or a king."""

    key = "court-card"

    def allows(self, card: pk.Card, ranks: pk.Ranks) -> bool:
        return card.rank > 10

    def describe(self) -> str:
        return "the card must be a jack, a queen or a king"


class DownByUpTo(pk.PairPredicate):
    """A card goes on one that is a few ranks higher."""

    key = "down-by-up-to"
    ranks: int = Field(ge=1, le=12, description="The largest step.")

    def allows(self, card: pk.Card, onto: pk.Card, ranks: pk.Ranks) -> bool:
        return 1 <= onto.rank - card.rank <= self.ranks

    def describe(self) -> str:
        return f"a card must be lower by at most {self.ranks} ranks"


class Zigzag(pk.Deal):
    """Every other row is dealt from right to left."""

    key = "zigzag"

    def deal(self, table: pk.Table) -> None:
        for row in range(max(table.shares.values())):
            piles = [pile for pile, share in table.shares.items() if share > row]
            for pile in reversed(piles) if row % 2 else piles:
                if len(table.piles[pile]) < table.shares[pile]:
                    table.piles[pile].append(table.deck.pop(0))

    def describe(self) -> str:
        return "rows are dealt left to right and right to left in turn"
