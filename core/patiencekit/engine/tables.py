"""Predicates on cards and pairs, evaluated once into bit sets that engine and solver both read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from patiencekit.model.cards import CARDS, CODES, DOWN, Card, Deck, card_set
from patiencekit.parts.base import CardPredicate, PairPredicate, Part, blaming
from patiencekit.parts.context import Ranks
from patiencekit.spec.clauses import Build

PairTable = tuple[int, ...]
"""By the code of a card, the set of cards that may lie on it. Face-down codes have none."""

NO_PAIRS: PairTable = (0,) * (2 * DOWN)
_ANY_BASE = -1


@dataclass(frozen=True, slots=True)
class Tables:
    """The tables of one game for one base rank, each indexed by pile."""

    onto: tuple[PairTable, ...]
    runs: tuple[tuple[PairTable, ...], ...]
    """A run follows one of its pile's tables from end to end."""
    starts: tuple[int, ...]
    """The cards that may start the pile, before its gates have their say."""
    gate_cards: tuple[int, ...]
    """By `Gate.index`, the cards that the gate lets through."""
    pairs: PairTable


def refusing(parts: Iterable[Part], card: Card, onto: Card | None, ranks: Ranks) -> Part | None:
    """The first of the card and pair predicates among `parts` to refuse."""
    for part in parts:
        with blaming(part):
            if isinstance(part, CardPredicate) and not part.allows(card, ranks):
                return part
            if isinstance(part, PairPredicate) and onto and not part.allows(card, onto, ranks):
                return part
    return None


def pair_table(builds: Sequence[Build], deck: Deck, base: int) -> PairTable:
    """The pairs that any one of `builds` allows."""
    table = NO_PAIRS
    for build in builds:
        allowed = [_part_table(part, deck, base) for part in build.predicates()]
        table = tuple(_all_of(rows) | known for known, *rows in zip(table, *allowed, strict=True))
    return table


def _all_of(sets: list[int]) -> int:
    common = sets[0]
    for other in sets[1:]:
        common &= other
    return common


def _part_table(part: Part, deck: Deck, base: int) -> PairTable:
    known = _memo(type(part), repr(part.to_data()), deck)
    if (table := known.get(_ANY_BASE) or known.get(base)) is None:
        ranks = Ranks(deck.ranks, base or None)
        allows: Callable[..., Any] = part.allows  # type: ignore[attr-defined]
        rows = list(NO_PAIRS)
        with blaming(part):
            for onto in deck.distinct:
                given = (onto, ranks) if isinstance(part, PairPredicate) else (ranks,)
                rows[CODES[onto]] = card_set(c for c in deck.distinct if allows(c, *given))
        table = known[base if ranks.base_was_read else _ANY_BASE] = tuple(rows)
    return table


@lru_cache(maxsize=512)
def _memo(kind: type[Part], settings: str, deck: Deck) -> dict[int, PairTable]:
    """A predicate's tables by base, shared by every game that uses it."""
    return {}


def cards_in(cards: int) -> list[Card]:
    return [card for code, card in enumerate(CARDS) if cards >> code & 1]
