"""What parts are given to work with."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from patiencekit.model.cards import RANK_NAMES, SUITS, Card
from patiencekit.parts.fields import RELATIVE_RANKS


class Ranks:
    """The ranks of a game's deck, lowest first, and its base rank."""

    def __init__(self, order: tuple[int, ...], base: int | None) -> None:
        self.order = order
        self._base = base
        self.base_was_read = False
        """A table whose predicates never asked for the base serves every base."""

    @property
    def base(self) -> int | None:
        """The rank that foundations start from, or None while it has yet to be chosen."""
        self.base_was_read = True
        return self._base

    def shift(self, rank: int, by: int, *, wrap: bool = True) -> int | None:
        """The rank `by` places above `rank`. Past either end it wraps, or is None."""
        place = self.order.index(rank) + by
        return self.order[place % len(self.order)] if wrap or 0 <= place < len(self.order) else None

    def matches(self, card: Card, pattern: str) -> bool:
        """Whether a card is what a rule file means by `king`, `hearts`, `AS` or `below-base`."""
        if card.is_joker:
            return pattern in ("any", "joker")
        if pattern in RELATIVE_RANKS:
            base = self.base
            return base is not None and card.rank == self.shift(base, RELATIVE_RANKS[pattern])
        return pattern in ("any", RANK_NAMES[card.rank - 1], card.suit, card.colour, str(card))


def describe_pattern(pattern: str) -> str:
    """`a king`, `a heart`, `the ace of spades`."""
    if pattern in RELATIVE_RANKS:
        place = "of" if pattern == "base" else f"one rank {pattern.removesuffix('-base')}"
        return f"a card {place} the base rank"
    if pattern in (*RANK_NAMES, "joker"):
        return f"{'an' if pattern in ('ace', 'eight') else 'a'} {pattern}"
    if pattern in SUITS:
        return f"a {pattern[:-1]}"
    if pattern in ("red", "black", "any"):
        return "any card" if pattern == "any" else f"a {pattern} card"
    return f"the {Card.parse(pattern).name}"


class Position(ABC):
    """A position as a player sees it: a face-down card is None."""

    ranks: Ranks
    redeals_used: int

    @abstractmethod
    def __getitem__(self, pile: str) -> tuple[Card | None, ...]:
        """The cards of a pile such as `t1`, bottom to top."""

    @abstractmethod
    def ids(self, *names: str) -> tuple[str, ...]:
        """The piles of the named kinds, types or groups; all piles when none is named."""

    def top(self, pile: str) -> Card | None:
        cards = self[pile]
        return cards[-1] if cards else None


class Table(ABC):
    """The cards while they are being dealt. The rule file decides which end up face down."""

    ranks: Ranks
    deck: list[Card]
    """The cards in hand. The first is dealt next."""
    piles: Mapping[str, list[Card]]
    """Each pile by id, bottom to top. Change the lists in place."""
    shares: Mapping[str, int]
    """How many cards the rule file deals to each pile but the stock and the foundations."""

    @abstractmethod
    def ids(self, *names: str) -> tuple[str, ...]:
        """The piles of the named kinds, types or groups; all piles when none is named."""

    @abstractmethod
    def foundation_for(self, card: Card) -> str | None:
        """The first foundation on which the card fits now."""

    @abstractmethod
    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        """The cards in this redeal's order, which play cannot influence."""

    def rows(self) -> list[str]:
        """The pile that each card goes to when groups are dealt in turn, row by row."""
        order: list[str] = []
        for group in self.groups():
            owed = {pile: self.shares[pile] - len(self.piles[pile]) for pile in group}
            order += [p for row in range(max(owed.values())) for p in group if owed[p] > row]
        return order

    @abstractmethod
    def groups(self) -> list[tuple[str, ...]]:
        """The piles in `shares`, by group, in the order they are dealt."""
