"""Osmosis: ranks seep from each foundation to the next."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.moved_card import top_moved
from patiencekit_variants.released import first_revision


def _same_rank(card: pk.Card, other: pk.Card, ranks: pk.Ranks) -> bool:
    return card.rank == other.rank


class Seeps(pk.GateAbility):
    """A foundation accepts a card only if the foundation before it already holds that rank.

    The first foundation has no such limit.
    """

    key = "seeps"
    revision = first_revision(__name__)
    examples = ("foundation: {build: {direction: any}, takes: {seeps: true}}",)

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> p.Test:
        later = rules.plan.piles("foundation")[1:]
        before = rules.related(p.HERE, lambda pile: [pile - 1] * (pile in later))
        held = p.Follows(top_moved(group), p.CardAt(before, p.Place.ANY), p.Pairs((_same_rank,)))
        return p.AnyOf((p.Not(p.Among(p.HERE, p.Fixed(later))), held)).because("card", _refusal)

    def describe(self) -> str:
        return "a rank must already be on the foundation before this one, if there is one"


def _refusal(move: pk.Move, position: pk.Position) -> str:
    card, foundations = position.top(move.source), position.ids("foundation")
    rank = pk.rank_name(card.rank) if card and not card.is_joker else "such card"
    return f"there is no {rank} on {foundations[foundations.index(move.target) - 1]} yet"
