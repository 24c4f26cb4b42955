"""A game's rules as plain prose, so that what is explained is always what is played."""

from patiencekit.model.cards import SUITS, rank_name
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.conditions import name_piles
from patiencekit.parts.deals import ByRows
from patiencekit.spec.plan import Plan, PlannedGroup, spread
from patiencekit.spec.prose_piles import Clauses, group_rules, wrapping
from patiencekit.spec.prose_words import (
    all_of,
    amounts,
    capital,
    described,
    in_turn,
    number,
    paragraph,
    so_many,
    span,
)

_DEAL_ORDER = (Kind.TABLEAU, Kind.RESERVE, Kind.CELL, Kind.FOUNDATION, Kind.STOCK, Kind.WASTE)


def explain(plan: Plan) -> list[tuple[str, str]]:
    """Headings and paragraphs, in the order that a player needs them."""
    sections = [
        ("Goal", _goal(plan)),
        ("Deal", _deal(plan)),
        ("First move", _first_move(plan)),
        ("Pairs", _pairs(plan)),
        *((_heading(plan, group), group_rules(plan, group)) for group in plan.groups),
        ("Redeal", _redeal(plan)),
    ]
    return [(heading, text) for heading, clauses in sections if (text := paragraph(clauses))]


def _heading(plan: Plan, group: PlannedGroup) -> str:
    plural = group.title in (Kind.FOUNDATION, Kind.CELL) and len(group.piles) > 1
    title = capital(group.title.replace("-", " ")) + "s" * plural
    plain = len(plan.of_kind(group.kind)) == 1 and not group.rules.name
    return title if plain else f"{title} ({span(group)})"


def _goal(plan: Plan) -> Clauses:
    yield f"you win when {described(plan.spec.win_conditions)}"
    yield "you lose when no move is left that changes anything"


def _deal(plan: Plan) -> Clauses:
    yield from _deck(plan)
    for group in sorted(plan.groups, key=lambda group: _DEAL_ORDER.index(group.kind)):
        yield from _dealt(plan, group)
    if plan.deals_lone_base:
        yield "one card goes to a foundation before the others are dealt"
    if not isinstance(plan.spec.dealing, ByRows):
        yield described([plan.spec.dealing])


def _deck(plan: Plan) -> Clauses:
    deck, ranks = plan.deck, [rank_name(rank) for rank in plan.deck.ranks]
    if len(deck.distinct) == 52:
        yield f"use {so_many(deck.copies, 'deck')} of 52 cards"
    else:
        suits = "every suit" if deck.suits == SUITS else listing(deck.suits)
        yield f"use {len(deck)} cards: {number(deck.copies)} of each rank in {suits}"
    if deck.ranks != tuple(range(1, 14)):
        yield f"from low to high, the ranks are {listing(ranks)}"


def _dealt(plan: Plan, group: PlannedGroup) -> Clauses:
    rules, count, total = group.rules, len(group.piles), sum(group.shares)
    noun = group.type.key.replace("-", " ")
    if count > 1 and group.kind not in (Kind.FOUNDATION, Kind.CELL):
        noun += " pile"
    piles = so_many(count, noun) if count > 1 else f"the {noun}"
    if plan.of_kind(group.kind)[1:]:
        piles += f" ({span(group)})"
    if not total:
        if group.kind == Kind.FOUNDATION and plan.deals_lone_base:
            yield f"leave room for {piles}"
        else:
            yield f"{piles} start{'s' * (count == 1)} empty"
        return
    faces = _faces(group)
    if count > 1:
        yield f"deal {piles} with {amounts(group.shares)}{faces}"
    elif rules.deal == "rest":
        yield f"the remaining {so_many(total)} form{'s' * (total == 1)} {piles}{faces}"
    else:
        yield f"deal {so_many(total)} to {piles}{faces}"
    if rules.start:
        where = "each pile in turn" if rules.start[1:] else "the first pile"
        cards = in_turn(rules.start)
        yield f"before dealing, take out {cards} to start {where if count > 1 else 'it'}"
    if any(hidden := spread(rules.face_down, count)):
        yield f"some of the cards, counting from the bottom, lie face down: {amounts(hidden)}"
    if group.kind == Kind.FOUNDATION and total > len(rules.start) and rules.base != "any":
        yield "a foundation is dealt the first cards of the shuffle that fit it"
    if rules.sink:
        yield f"then move {all_of(rules.sink)} to the bottom of the pile that they lie in"
    hides = rules.face_down or rules.face_up in ("top", "alternate")
    if hides and rules.face_up not in ("none", "last") and group.kind != Kind.STOCK:
        yield "a face-down card is turned up as soon as it is exposed"


def _faces(group: PlannedGroup) -> str:
    rules = group.rules
    shown = {
        "all": "face up",
        "top": "face down" if max(group.shares) == 1 else "with only the top card face up",
        "none": "face down",
        "last": "face down, with a card turned up only when it is the last of its pile",
        "alternate": "alternately face down and face up, with the top card showing",
    }[rules.face_up]
    if rules.face_up == "all" and any(spread(rules.face_down, len(group.piles))):
        return ""
    return "" if group.kind == Kind.FOUNDATION else f", {shown}"


def _first_move(plan: Plan) -> Clauses:
    if first := plan.spec.first_move:
        source = f" from {name_piles(first.from_, 'or')}" if first.from_ else ""
        target = f" to {name_piles(first.to, 'or')}" if first.to else ""
        yield f"the first move must take a card{source}{target}"
        yield "nothing else may be done before it"
        if first.then_deal:
            spaces = name_piles(first.then_deal)
            yield f"once it is made, the stock deals a card to each empty pile of {spaces}"


def _pairs(plan: Plan) -> Clauses:
    if pairs := plan.spec.pairs:
        order, suit, *parts = pairs.predicates()
        tests = [order] * (pairs.direction != "any") + [suit] * (pairs.suit != "any") + parts
        yield "remove two exposed cards that match by moving one onto the other"
        if tests:
            yield f"to match, {described(tests)}{wrapping(plan, pairs)}"
        else:
            yield "any two cards match"


def _redeal(plan: Plan) -> Clauses:
    redeal, has_stock = plan.spec.redeal, bool(plan.of_kind(Kind.STOCK))
    if not redeal or redeal.times == 0:
        if has_stock:
            yield "there is no redeal"
        return
    times = redeal.times
    often = "as often as you like" if times == "unlimited" else f"{number(times)} times"
    often = {1: "once", 2: "twice"}.get(times, often) if times != "unlimited" else often
    yield f"{'when the stock is empty ' * has_stock}you may redeal {often}"
    piles = name_piles(redeal.gather)
    if redeal.gather == ("by-deal",):
        yield f"the deal lays the cards out again{', shuffled' * redeal.shuffle}"
    elif has_stock and redeal.shuffle:
        yield f"shuffle {piles} to make the new stock"
    elif has_stock:
        yield f"turn {piles} over, without shuffling, to make the new stock"
    else:
        how = "shuffle the cards" if redeal.shuffle else "keep them in order with the first on top"
        yield f"gather the piles of {piles}, {how}, and lay them out again face up"
        yield "each pile in turn gets as many cards as it was first dealt, while they last"
