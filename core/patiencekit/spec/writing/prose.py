"""A game's rules as plain prose, so that what is explained is always what is played."""

from collections.abc import Iterator

from patiencekit.model.cards import SUITS, Deck, rank_name
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.base import blaming
from patiencekit.spec.ability import Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import capital, number, paragraph, so_many, span

_DEAL_ORDER = (Kind.TABLEAU, Kind.RESERVE, Kind.CELL, Kind.FOUNDATION, Kind.STOCK, Kind.WASTE)
_BEFORE_THE_PILES = ("Goal", "Deal", "Wild cards", "First move", "Pairs")


def explain(rules: Rulebook) -> list[tuple[str, str]]:
    """Headings and paragraphs, in the order that a player needs them."""
    plan = rules.plan
    told: dict[str, list[str]] = {heading: [] for heading in _BEFORE_THE_PILES}
    told["Deal"] += _deck(plan.deck)
    for group in sorted(plan.groups, key=lambda group: _DEAL_ORDER.index(group.kind)):
        told["Deal"] += _clauses(group, rules, of_deal=True)
    for ability in plan.spec.abilities:
        with blaming(ability):
            told.setdefault(ability.heading, []).extend(ability.explain(rules))
    general = list(told.items())
    piles = [
        (_heading(plan, group), _clauses(group, rules, of_deal=False)) for group in plan.groups
    ]
    sections = [*general[: len(_BEFORE_THE_PILES)], *piles, *general[len(_BEFORE_THE_PILES) :]]
    return [(heading, text) for heading, clauses in sections if (text := paragraph(clauses))]


def _clauses(group: PileGroup, rules: Rulebook, *, of_deal: bool) -> list[str]:
    clauses: list[str] = []
    for ability in sorted(group.abilities, key=lambda ability: ability.topic):
        if (ability.topic is Topic.DEAL) == of_deal:
            with blaming(ability):
                clauses += ability.explain(group, rules)
    return clauses


def _heading(plan: Plan, group: PileGroup) -> str:
    plural = group.title in (Kind.FOUNDATION, Kind.CELL) and len(group.piles) > 1
    title = capital(group.title.replace("-", " ")) + "s" * plural
    alone = len(plan.of_kind(group.kind)) == 1 and not group.name
    return title if alone else f"{title} ({span(group)})"


def _deck(deck: Deck) -> Iterator[str]:
    jokers = f", and {so_many(deck.jokers, 'joker')}" * bool(deck.jokers)
    if len(deck.suited) == 52:
        yield f"use {so_many(deck.copies, 'deck')} of 52 cards{jokers}"
    else:
        suits = "every suit" if deck.suits == SUITS else listing(deck.suits)
        yield f"use {len(deck)} cards: {number(deck.copies)} of each rank in {suits}{jokers}"
    if deck.ranks != tuple(range(1, 14)):
        yield f"from low to high, the ranks are {listing(map(rank_name, deck.ranks))}"
