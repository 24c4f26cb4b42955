"""Aces Up: a card is discarded while a higher one of its suit shows."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.moved_card import top_moved
from patiencekit_variants.released import first_revision


def _strength(card: pk.Card) -> int:
    return 14 if card.rank == 1 else card.rank


def _loses_to(card: pk.Card, other: pk.Card, ranks: pk.Ranks) -> bool:
    return card.suit == other.suit and _strength(other) > _strength(card)


class Outranked(pk.GateAbility):
    """Accepts a card only if a higher card of its suit is on top of another tableau pile.

    Aces count as the highest rank.
    """

    key = "outranked"
    revision = first_revision(__name__)
    examples = (
        "foundation: {base: any, build: {direction: any}, takes: {outranked: true}}\n"
        "win: {at-most: {cards: 3, in: [tableau, stock, waste]}}",
    )

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> p.Test:
        tops = p.CardAt(p.Fixed(rules.plan.piles("tableau")))
        return p.Follows(top_moved(group), tops, p.Pairs((_loses_to,)))

    def describe(self) -> str:
        return "a higher card of the same suit must top another tableau pile, with aces high"
