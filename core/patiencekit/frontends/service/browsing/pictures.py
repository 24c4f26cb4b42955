"""A deal of a game, laid out for a picture that is too small to play on."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate

import patiencekit as pk
from patiencekit.frontends.service.browsing import messages

_FACE, _BACK = 0.36, 0.12
"""How much of a card shows in a fan that has the room."""


def picture(variant: pk.Variant) -> messages.Picture:
    """Cut to what is on the table: the room that fans will grow into is left out."""
    # With one deal for all, the pictures in a list would all show the same cards.
    number = 1 + zlib.crc32(variant.id.encode(errors="replace")) % 1000
    view, table = variant.deal(number).view(), variant.geometry()
    cards = [card for spot in table.spots for card in _in_sight(spot, view[spot.pile].cards)]
    places: list[messages.Place] = [
        {"x": round(spot.x, 2), "y": round(spot.y, 2)}
        for spot in table.spots
        if not view[spot.pile].cards
    ]
    corners = [*places, *cards]
    return {
        "width": round(max(corner["x"] for corner in corners) + 1, 2),
        "height": round(max(corner["y"] for corner in corners) + 1, 2),
        "places": places,
        "cards": cards,
    }


def _in_sight(spot: pk.Spot, cards: Sequence[pk.Card | None]) -> Iterator[messages.LaidCard]:
    fanned = cards[-1:] if spot.fan is pk.Fan.NONE else cards[-(spot.spread or len(cards)) :]
    offsets = [*accumulate((_FACE if card else _BACK for card in fanned[:-1]), initial=0.0)]
    tightened = spot.room / offsets[-1] if offsets[-1] > spot.room else 1
    across, down = (tightened, 0) if spot.fan is pk.Fan.RIGHT else (0, tightened)
    for card, offset in zip(fanned, offsets, strict=False):
        x, y = spot.x + offset * across, spot.y + offset * down
        yield {"x": round(x, 2), "y": round(y, 2), "card": str(card) if card else None}
