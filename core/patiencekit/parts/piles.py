"""The built-in pile types: each is only a set of defaults over the keys that all groups share."""

from patiencekit.model.moves import Kind
from patiencekit.parts.base import PileType

PILE_TYPES = (
    PileType(
        "tableau",
        Kind.TABLEAU,
        {"build": {"direction": "down", "suit": "any"}, "spaces": "any", "receive": "many"},
        "The main piles, on which the player builds and rearranges cards.",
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
        "The goal piles. The player usually wins by moving every card to them.",
    ),
    PileType(
        "reserve",
        Kind.RESERVE,
        {},
        "Piles whose top card may be played, but on which no card may be put.",
    ),
    PileType(
        "cell",
        Kind.CELL,
        {"capacity": 1, "spaces": "any"},
        "Places where the player can park any one card.",
    ),
    PileType(
        "stock",
        Kind.STOCK,
        {"deal": "rest", "face-up": "none", "move": "none", "draw": 1},
        "The cards left over after the deal. The player draws them with the move `deal`.",
    ),
    PileType(
        "waste", Kind.WASTE, {}, "The pile that drawn cards go to. Its top card may be played."
    ),
)
