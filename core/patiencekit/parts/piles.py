"""The built-in pile types: each is only a set of defaults over the keys that all groups share."""

from patiencekit.model.moves import Kind
from patiencekit.parts.base import PileType

PILE_TYPES = (
    PileType(
        "tableau",
        Kind.TABLEAU,
        {"build": {"direction": "down", "suit": "any"}, "spaces": "any", "receive": "many"},
        "The piles on which cards are built and rearranged.",
    ),
    PileType(
        "foundation",
        Kind.FOUNDATION,
        {
            "build": {"direction": "up", "suit": "same", "wrap": True},
            "spaces": "any",
            "move": "none",
            "base": "lowest",
            "slots": "in-order",
        },
        "The piles that cards are played to, to win.",
    ),
    PileType("reserve", Kind.RESERVE, {}, "Piles that give up their top card and take none."),
    PileType("cell", Kind.CELL, {"capacity": 1, "spaces": "any"}, "Places that hold any one card."),
    PileType(
        "stock",
        Kind.STOCK,
        {"deal": "rest", "face-up": "none", "move": "none", "draw": 1},
        "The cards left after the deal, drawn with the move `deal`.",
    ),
    PileType("waste", Kind.WASTE, {}, "The pile that the stock is drawn to."),
)
