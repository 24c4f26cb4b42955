"""Cards and decks.

Inside a State a card is one byte, its *code*: 13 times its suit's place plus its rank less one,
or 52 for a joker, with `DOWN` added while it lies face down. A set of cards is an int with the bit
of each code.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from patiencekit.model.errors import quote
from patiencekit.model.frozen import frozen

DOWN = 64
FACE_UP = bytes(code % DOWN for code in range(256))
FACE_DOWN = bytes(code % DOWN + DOWN for code in range(256))

RANK_LETTERS = "A23456789TJQK"
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def colour(self) -> str:
        """`red` or `black`."""
        return "red" if self in (Suit.DIAMONDS, Suit.HEARTS) else "black"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[SUITS.index(self)]


SUITS = tuple(Suit)


class Card(NamedTuple):
    """A playing card. Ranks run from 1, the ace, to 13, the king.

    A joker has the rank 0. Its suit means nothing, and no predicate is ever asked about it.
    """

    rank: int
    suit: Suit

    @property
    def is_joker(self) -> bool:
        return not self.rank

    @property
    def colour(self) -> str:
        """`red` or `black`."""
        return self.suit.colour

    @property
    def name(self) -> str:
        """As it is spoken: `ten of spades`."""
        return f"{rank_name(self.rank)} of {self.suit}" if self.rank else "joker"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit[0].upper() if self.rank else "JK"

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `TH`, `10h`, `10♥`, `ten of hearts`, or `JK` for a joker. Raises ValueError."""
        typed = text.strip().lower().replace("\ufe0f", "").replace("\ufe0e", "")
        if typed in _SHORT_NAMES:
            return _SHORT_NAMES[typed]
        words = re.split(r"[\s_-]+(?:of[\s_-]+)?", typed)
        if len(words) == 2 and (rank := parse_rank(words[0])) and (suit := parse_suit(words[1])):
            return Card(rank, suit)
        advice = "Write a rank and a suit, such as AS or 10h"
        if re.search("[\\0\u2e80-\ufdff]", text):  # What a misread encoding looks like.
            advice += ". If the file was misread, save it as UTF-8 with a byte-order mark"
        raise ValueError(f"{quote(text)} is not a card. {advice}")


JOKER = Card(0, Suit.SPADES)
CARDS = (*(Card(rank, suit) for suit in SUITS for rank in range(1, 14)), JOKER)
CODES = {card: code for code, card in enumerate(CARDS)}
_ALL_CARDS = (1 << len(CARDS)) - 1
SEEN: tuple[Card | None, ...] = CARDS + (None,) * (2 * DOWN - len(CARDS))
"""By code, what a player sees: the card, or None where it lies face down."""


_RANK_WORDS = {
    spelling: rank
    for rank, (letter, name) in enumerate(zip(RANK_LETTERS.lower(), RANK_NAMES, strict=True), 1)
    for spelling in (letter, str(rank), name, name + ("es" if name == "six" else "s"))
} | {"deuce": 2, "deuces": 2}
_SUIT_WORDS = {
    spelling: suit
    for suit, outline in zip(SUITS, "♧♢♡♤", strict=True)
    for spelling in (suit.value, suit[:-1], suit[0], suit.symbol, outline)
}
_SHORT_NAMES = {
    rank_word + suit_word: Card(rank, suit)
    for rank_word, rank in _RANK_WORDS.items()
    for suit_word, suit in _SUIT_WORDS.items()
    if len(rank_word) <= 2 and len(suit_word) == 1
} | dict.fromkeys(("jk", "joker", "\U0001f0cf"), JOKER)


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank - 1]


def parse_rank(text: str) -> int | None:
    return _RANK_WORDS.get(text.strip().lower().lstrip("0"))


def parse_suit(text: str) -> Suit | None:
    return _SUIT_WORDS.get(text.strip().lower())


def seen(cards: bytes) -> tuple[Card | None, ...]:
    """Some cards as a player sees them."""
    return (SEEN[cards[0]],) if len(cards) == 1 else tuple(map(SEEN.__getitem__, cards))


def code_text(code: int) -> str:
    """A card as a layout writes it: `7H`, or `<7H>` face down."""
    return f"<{CARDS[code - DOWN]}>" if code >= DOWN else str(CARDS[code])


def card_set(cards: Iterable[Card]) -> int:
    return sum({1 << CODES[card] for card in cards})


def codes_in(cards: int) -> list[int]:
    codes = []
    cards &= _ALL_CARDS
    while cards:
        codes.append((cards & -cards).bit_length() - 1)
        cards &= cards - 1
    return codes


def cards_in(cards: int) -> list[Card]:
    return [CARDS[code] for code in codes_in(cards)]


@frozen
class Deck:
    """All the cards of a game: `copies` of each of `ranks` in each of `suits`, and `jokers`."""

    copies: int = 1
    suits: tuple[Suit, ...] = SUITS
    ranks: tuple[int, ...] = tuple(range(1, 14))
    jokers: int = 0

    @cached_property
    def suited(self) -> tuple[Card, ...]:
        """One of each card but the joker."""
        return tuple(card for card in CARDS if card.suit in self.suits and card.rank in self.ranks)

    @cached_property
    def distinct(self) -> tuple[Card, ...]:
        return self.suited + (JOKER,) * bool(self.jokers)

    @cached_property
    def codes(self) -> bytes:
        """The deck before any shuffle: copy after copy in the order of the codes, then jokers."""
        return bytes(CODES[card] for card in self.suited * self.copies + (JOKER,) * self.jokers)

    @cached_property
    def _copy_numbers(self) -> tuple[int, ...]:
        """For each of `codes`, how many of the same card come before it."""
        return (*(copy for copy in range(self.copies) for _ in self.suited), *range(self.jokers))

    def __len__(self) -> int:
        return self.copies * len(self.suits) * len(self.ranks) + self.jokers
