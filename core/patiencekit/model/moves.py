"""Moves, the names of piles, and the events that a move causes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from patiencekit.model.cards import Card, rank_name
from patiencekit.model.errors import NotAMove, quote
from patiencekit.model.text import tidy


class Kind(StrEnum):
    """What a pile is for. Its first letter starts the pile's id."""

    TABLEAU = "tableau"
    FOUNDATION = "foundation"
    RESERVE = "reserve"
    CELL = "cell"
    STOCK = "stock"
    WASTE = "waste"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_PILE = r"([tfrcsw])([0-9]{1,4})?"
_MOVE = re.compile(
    rf"{_PILE}\s*(?:->|[-\u2010-\u2015\u2192>\s]|to)?\s*{_PILE}(?:(?:\s*:\s*|\s+)([0-9]{{1,4}}))?"
)


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from the pile `source` to the pile `target`, or the move `deal`."""

    source: str
    target: str
    count: int = 1

    @property
    def is_deal(self) -> bool:
        """Whether this is a click on the stock: a draw, a row or a redeal."""
        return not self.source

    def __str__(self) -> str:
        if self.is_deal:
            return "deal"
        return f"{self.source}-{self.target}" + (f":{self.count}" if self.count != 1 else "")

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `r1-f1`, `t2-t4:3` or `deal`. Raises NotAMove."""
        typed = " ".join(tidy(text).lower().split()) if isinstance(text, str) else ""
        if typed == "deal":
            return DEAL
        if found := _MOVE.fullmatch(typed):
            source, source_number, target, target_number, count = found.groups()
            # Only the stock and the waste are usually alone, so only they may drop their number.
            if (source_number or source in "sw") and (target_number or target in "sw"):
                return Move(
                    f"{source}{int(source_number or 1)}",
                    f"{target}{int(target_number or 1)}",
                    int(count or 1),
                )
        raise NotAMove(
            f"{quote(text)} is not a move. Write t1-f2, t2-t4:3 for three cards, or deal"
        )


DEAL = Move("", "", 0)


class Moved(NamedTuple):
    """Cards left the top of `source` and now lie, bottom to top, on `target`.

    A card that lands face down is None. `automatic` marks what the rules did by themselves.
    """

    source: str
    target: str
    cards: tuple[Card | None, ...]
    automatic: bool = False

    def to_dict(self) -> dict[str, Any]:
        cards = [card and str(card) for card in self.cards]
        return {"type": "moved", **self._asdict(), "cards": cards}


class Flipped(NamedTuple):
    """The top card of `pile` was turned face up."""

    pile: str
    card: Card

    def to_dict(self) -> dict[str, Any]:
        return {"type": "flipped", "pile": self.pile, "card": str(self.card)}


class BaseChosen(NamedTuple):
    """The move set the base rank."""

    rank: int

    def to_dict(self) -> dict[str, Any]:
        return {"type": "base-chosen", "rank": rank_name(self.rank)}


class Redealt(NamedTuple):
    """The game's `number`th redeal: `piles` were gathered or dealt anew, so draw them again."""

    number: int
    piles: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"type": "redealt", "number": self.number, "piles": list(self.piles)}


Event = Moved | Flipped | BaseChosen | Redealt
