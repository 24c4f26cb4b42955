"""Cards as codes, and sets of face-up cards as bits. Sets combine with `|`, `&` and `& ~`."""

from collections.abc import Iterable

from patiencekit.solver.machine.limits import FACES, filled

DOWN = FACES
"""Added to the code of a card that lies face down."""
NO_CARDS = 0
RANKS = 13
JOKER_CODE = 4 * RANKS

WORD = 0xFFFFFFFFFFFFFFFF
DE_BRUIJN = 0x03F79D71B4CB0A89
"""Every shift of it has other top six bits, which finds the place of a bit."""


def face_of(card: int) -> int:
    return card & DOWN - 1


def is_down(card: int) -> bool:
    return card >= DOWN


def rank_of(card: int) -> int:
    """Of a face-up card. A joker's is 0."""
    return card % RANKS + 1 if card < JOKER_CODE else 0


def only(card: int) -> int:
    """The set of just this card."""
    one = 1
    return one << card


def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0


def without(cards: int, card: int) -> int:
    return cards & ~only(card)


def size_of(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


def first_of(cards: int) -> int:
    """The lowest code in a set that is not empty."""
    return _CARD_AT[_slot_of(cards & -cards)]


def union(sets: Iterable[int]) -> int:
    cards = NO_CARDS
    for more in sets:
        cards |= more
    return cards


def _slot_of(single: int) -> int:
    return (single * DE_BRUIJN & WORD) >> 58


def _cards_by_slot() -> list[int]:
    cards = filled(FACES)
    for card in range(FACES - 1):
        cards[_slot_of(only(card))] = card
    return cards


_CARD_AT = _cards_by_slot()
