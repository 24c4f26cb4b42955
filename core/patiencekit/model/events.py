"""What happens on the table, as far as a player can see it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from patiencekit.model.cards import Card, rank_name

Seen = tuple[Card | None, ...]
"""A pile from bottom to top. A face-down card is None."""


def _texts(cards: Seen) -> list[str | None]:
    return [card and str(card) for card in cards]


class Moved(NamedTuple):
    """Cards left the top of `source` and now lie, bottom to top, on `target`.

    A card that lands face down is None. `automatic` marks what the rules did by themselves.
    """

    source: str
    target: str
    cards: tuple[Card | None, ...]
    automatic: bool = False

    def to_dict(self) -> dict[str, Any]:
        cards = _texts(self.cards)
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


class _Redeal(NamedTuple):
    number: int
    piles: tuple[str, ...]


class Redealt(_Redeal):
    """The game's `number`th redeal: `piles` were gathered or dealt anew, and now hold `cards`.

    As a tuple it is its number and its piles, since programs unpack it.
    """

    cards: tuple[Seen, ...]

    def __new__(cls, number: int, piles: tuple[str, ...], cards: tuple[Seen, ...] = ()) -> Self:
        event = super().__new__(cls, number, piles)
        event.cards = cards
        return event

    def to_dict(self) -> dict[str, Any]:
        laid = Relaid(self.piles, self.cards).to_dict()
        return {"type": "redealt", "number": self.number} | laid | {"type": "redealt"}


class Relaid(NamedTuple):
    """`piles` changed in a way that moves from top to top cannot tell, and now hold `cards`."""

    piles: tuple[str, ...]
    cards: tuple[Seen, ...]

    def to_dict(self) -> dict[str, Any]:
        laid = list(map(_texts, self.cards))
        return {"type": "relaid", "piles": list(self.piles), "laid": laid}


class Counted(NamedTuple):
    """A counter, such as the score, now has this value."""

    counter: str
    value: int

    def to_dict(self) -> dict[str, Any]:
        return {"type": "counted", **self._asdict()}


Event = Moved | Flipped | BaseChosen | Redealt | Relaid | Counted


def follow(piles: Mapping[str, Seen], events: Iterable[object]) -> dict[str, Seen]:
    """The piles as they look after the events."""
    after = dict(piles)
    for event in events:
        if isinstance(event, Redealt | Relaid):
            after.update(zip(event.piles, event.cards, strict=True))
        elif isinstance(event, Flipped):
            after[event.pile] = (*after[event.pile][:-1], event.card)
        elif isinstance(event, Moved):
            after[event.source] = after[event.source][: -len(event.cards)]
            after[event.target] += event.cards
    return after
