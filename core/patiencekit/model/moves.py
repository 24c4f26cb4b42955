"""Moves, and the names of piles."""

import re
from dataclasses import dataclass
from enum import StrEnum

from patiencekit.model.errors import NotAMove, quote
from patiencekit.model.text import tidy, word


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
_MOVE = (
    rf"{_PILE}\s*(?:->|[-\u2010-\u2015\u2192>\s]|to)?\s*{_PILE}(?:(?:\s*:\s*|\s+)([0-9]{{1,4}}))?"
)
_ACTION = r"([^\W\d][\w -]{0,39}?) ?\(([^()]{0,200})\)"
_PICK = rf"{_PILE}(?::([0-9]{{1,4}}))?"


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from the pile `source` to the pile `target`, the move `deal`, or an action.

    An action has a `name` and the `piles` that are picked for it, and neither source nor target.
    Its `count` is how deep the card picked from the first pile lies: 1 is the top card.
    """

    source: str
    target: str
    count: int = 1
    name: str = ""
    piles: tuple[str, ...] = ()

    @property
    def is_deal(self) -> bool:
        """Whether this is a click on the stock: a draw, a row or a redeal."""
        return not (self.source or self.name)

    def __str__(self) -> str:
        if self.is_deal:
            return "deal"
        if self.name:
            depth = f":{self.count}" if self.count != 1 else ""
            picks = (pile + depth * (place == 0) for place, pile in enumerate(self.piles))
            return f"{self.name}({','.join(picks)})"
        return f"{self.source}-{self.target}" + (f":{self.count}" if self.count != 1 else "")

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `r1-f1`, `t2-t4:3`, `deal`, or an action such as `cut(t3)`. Raises NotAMove."""
        typed = " ".join(tidy(text).lower().split()) if isinstance(text, str) else ""
        if typed == "deal":
            return DEAL
        if found := re.fullmatch(_MOVE, typed):
            source, source_number, target, target_number, count = found.groups()
            # Only the stock and the waste are usually alone, so only they may drop their number.
            if (source_number or source in "sw") and (target_number or target in "sw"):
                return Move(
                    f"{source}{int(source_number or 1)}",
                    f"{target}{int(target_number or 1)}",
                    int(count or 1),
                )
        if (found := re.fullmatch(_ACTION, typed)) and (action := read_action(*found.groups())):
            return action
        raise NotAMove(
            f"{quote(text)} is not a move. Write t1-f2, t2-t4:3 for three cards, deal, "
            "or an action with its piles such as cut(t3)"
        )


DEAL = Move("", "", 0)


def read_action(name: str, picks: str) -> Move | None:
    """An action from its name and the piles typed after it, or None if those are not piles."""
    piles, depth = [], 1
    for place, pick in enumerate(re.findall(r"[^\s,+]+", re.sub(r" ?: ?", ":", picks))):
        found = re.fullmatch(_PICK, pick)
        if not found or not (found[2] or found[1] in "sw") or (place and found[3]):
            return None
        piles.append(f"{found[1]}{int(found[2] or 1)}")
        depth = int(found[3] or depth)
    return (
        DEAL if (word(name), piles) == ("deal", []) else Move("", "", depth, word(name), (*piles,))
    )
