"""Why a move is not legal, in a player's words. No reason tells anything about a hidden card."""

from collections.abc import Iterator
from itertools import pairwise

from patiencekit.engine.legal import allows, is_covered, is_won, lands_in_order, liftable
from patiencekit.engine.rules import Gate, Lift, Pile, Rules, SeenPosition
from patiencekit.engine.tables import cards_in, refusing
from patiencekit.model.cards import CARDS, CODES, DOWN, Card, rank_name
from patiencekit.model.moves import Kind, Move
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.model.text import counted, listing
from patiencekit.parts.base import CardPredicate, PairPredicate, Part, blaming, described
from patiencekit.parts.conditions import name_piles
from patiencekit.parts.context import describe_pattern
from patiencekit.spec.spec import FirstMove


def refusal(rules: Rules, state: State, move: Move) -> str:
    """The rule that an illegal move breaks."""
    step = rules.step(move)
    if step is None:
        unknown = move.target if move.source in rules.index else move.source
        groups = (g.ids[0] + (f" to {g.ids[-1]}" if g.ids[1:] else "") for g in rules.plan.groups)
        return f"there is no pile {unknown}: this game has {listing(groups)}"
    if is_won(rules, state):
        return "the game is already won"
    opens = step[0] in rules.first_sources and step[1] in rules.first_targets
    if not state.opened and not opens and rules.spec.first_move:
        return first_move_rule(rules.spec.first_move)
    reasons = _deal(rules, state) if step == DEAL_STEP else _cards(rules, state, step)
    return next(reasons)


def first_move_rule(first: FirstMove) -> str:
    card = f"{listing(first.from_, 'or')} card" if first.from_ else "card"
    where = f" to {listing(map(_a_pile, first.to), 'or')}" if first.to else ""
    return f"the first move must take a {card}{where}"


def _a_pile(name: str) -> str:
    if name in (Kind.STOCK, Kind.WASTE):
        return f"the {name}"
    noun = name if name.removesuffix("s") in (Kind.FOUNDATION, Kind.CELL) else f"{name} pile"
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _deal(rules: Rules, state: State) -> Iterator[str]:
    stock, redeal = rules.stock, rules.redeal
    if stock and state.piles[stock.pile]:
        if not stock.draws[0]:
            yield "cards are not drawn from the stock in this game"
        for test in stock.tests:
            if not rules.holds(test, state):
                yield f"the stock deals only when {described(test.part)}"
        yield "the stock has no pile with room to deal to"
    if not redeal:
        yield "the stock is empty, and there is no redeal" if stock else "this game has no stock"
    elif redeal.times is not None and state.redeals >= redeal.times:
        yield "there is no redeal left"
    yield "there are no cards to redeal"


def _cards(rules: Rules, state: State, step: Step) -> Iterator[str]:
    source, target, count = rules.piles[step[0]], rules.piles[step[1]], step[2]
    yield from _leaving(rules, state, source, target, count)
    yield from _arriving(rules, state, source, target, count)


def _leaving(rules: Rules, state: State, source: Pile, target: Pile, count: int) -> Iterator[str]:
    cards, tables = state.piles[source.index], rules.tables(state.base)
    if source is target:
        yield "a card must move to another pile"
    if not cards:
        yield f"{source.id} is empty"
    if not 1 <= count <= len(cards):
        yield f"{source.id} has {counted(len(cards), 'card')}, so {count} cannot move"
    if not source.lifts:
        how = ": draw them with deal" if rules.stock and source.index == rules.stock.pile else ""
        yield f"cards cannot be taken from {_a_pile(source.group.title)}{how}"
    if is_covered(source, state):
        over = [rules.ids[pile] for pile in source.covered_by if state.piles[pile]]
        yield f"{source.id} is still covered by {listing(over)}"
    if max(cards[-count:]) >= DOWN:
        yield "a face-down card cannot move"
    if count in liftable(source, cards, tables) or (count == 1 and target.takes_top):
        return
    if source.lifts == Lift.ONE:
        yield f"only one card at a time may leave {_a_pile(source.group.title)}"
    run, ranks = source.group.rules.run_rules()[0], rules.ranks(state.base)
    moving = [CARDS[code] for code in cards[-count:]]
    for onto, card in pairwise(moving):
        if part := refusing(run.predicates(), card, onto, ranks):
            yield f"the {card.name} on the {onto.name} is not a run: {described(part)}"
    whole = "a run whole" if source.lifts & Lift.LONGEST_RUN else "a whole pile that is a run"
    yield f"only {'the top card or ' if source.lifts & Lift.ONE else ''}{whole} may move there"


def _arriving(rules: Rules, state: State, source: Pile, target: Pile, count: int) -> Iterator[str]:
    cards, tables = state.piles[target.index], rules.tables(state.base)
    moving = state.piles[source.index][-count:]
    card, group, place = CARDS[moving[0]], target.group.rules, _a_pile(target.group.title)
    if is_covered(target, state):
        yield f"{target.id} is still covered"
    if cards and cards[-1] >= DOWN:
        yield "nothing may go on a face-down card"
    if rules.spec.pairs and cards and target.lifts and not group.build:
        yield from _unmatched(rules, state, card, CARDS[cards[-1]])
    if not group.takes or not (group.build or group.spaces):
        yield f"nothing may be put on {place}"
    if source.index not in target.sources:
        to = source.group.rules.to
        allowed = f"may only go to {name_piles(to, 'or')}" if to else f"cannot go to {place}"
        yield f"a card from {_a_pile(source.group.title)} {allowed}"
    if len(cards) + count > target.capacity:
        yield f"{place} holds only {counted(target.capacity, 'card')}"
    if count > target.most:
        yield f"{place} takes one card at a time"
    if count < target.fewest:
        yield f"{place} takes only a complete run of {target.fewest} cards"
    if cards:
        yield from _unbuilt(rules, state, target, card, CARDS[cards[-1]])
    else:
        yield from _unstarted(rules, state, target, card)
    if not lands_in_order(target, moving, tables):
        yield f"those cards are not in the order that {place} is built in"
    step = (source.index, target.index, count)
    for gates, where in ((target.takes, place), (None if cards else target.spaces, "a space")):
        if gates and all(reasons := [_shut(rules, state, gate, step, where) for gate in gates]):
            # The gate meant for this source tells the player most.
            meant = (r for g, r in zip(gates, reasons, strict=True) if source.index in g.sources)
            names = tuple(dict.fromkeys(name for gate in gates for name in gate.clause.from_ or ()))
            yield next(meant, f"{where} takes cards only from {name_piles(names, 'or')}")
    yield "the foundations are started from left to right"


def _unmatched(rules: Rules, state: State, card: Card, other: Card) -> Iterator[str]:
    assert rules.spec.pairs is not None
    if part := refusing(rules.spec.pairs.predicates(), card, other, rules.ranks(state.base)):
        yield f"the {card.name} and the {other.name} are not a pair: {described(part)}"


def _unbuilt(rules: Rules, state: State, target: Pile, card: Card, onto: Card) -> Iterator[str]:
    builds = target.group.rules.build
    if not builds:
        yield f"{_a_pile(target.group.title)} takes a card only when it is empty"
    parts = [refusing(build.predicates(), card, onto, rules.ranks(state.base)) for build in builds]
    if all(parts):
        first, *others = (part for part in parts if part)
        yield _part_refusal(first, card, onto) + "".join(
            f"; or else {described(p)}" for p in others
        )


def _part_refusal(part: Part, card: Card, onto: Card | None) -> str:
    with blaming(part):
        if isinstance(part, PairPredicate) and onto:
            return part.refusal(card, onto)
        return part.refusal(card) if isinstance(part, CardPredicate) else part.describe()


def _unstarted(rules: Rules, state: State, target: Pile, card: Card) -> Iterator[str]:
    if not target.group.rules.spaces:
        yield f"a space in {name_piles((target.group.title,))} cannot be filled"
    starts = rules.tables(state.base).starts[target.index]
    if starts >> CODES[card] & 1:
        return
    place = target.index - target.group.piles.start
    base, wanted = rules.plan.bases(target.group)[place], cards_in(starts)
    if len(wanted) == 1:
        yield f"{target.id} must start with the {wanted[0].name}"
    if (suit := rules.plan.suits(target.group)[place]) not in ("any", card.suit):
        yield f"{target.id} belongs to the {suit}"
    first = rank_name(state.base) if base in ("chosen", "dealt") else base
    yield f"{target.id} must start with {describe_pattern(first)}"


def _shut(rules: Rules, state: State, gate: Gate, step: Step, where: str) -> str:
    """Why a gate does not let a move through, or nothing where it does."""
    source, _, count = step
    card, ranks, clause = CARDS[state.piles[source][-count]], rules.ranks(state.base), gate.clause
    origin = f" from {name_piles((rules.piles[source].group.title,))}" if clause.from_ else ""
    if source not in gate.sources:
        return f"{where} takes no card{origin}"
    if clause.cards is not None and not any(ranks.matches(card, p) for p in clause.cards):
        return f"{where} takes only {listing(map(describe_pattern, clause.cards), 'or')}{origin}"
    if part := refusing(clause.parts, card, None, ranks):
        return _part_refusal(part, card, None)
    if gate.single and count > 1:
        return f"{where} takes only a single card{origin}"
    for test in gate.tests:
        if not rules.holds(test, state):
            return f"{where} takes a card{origin} only when {described(test.part)}"
    for predicate in gate.predicates:
        if not allows(rules, state, predicate, step):
            with blaming(predicate):
                return predicate.refusal(rules.moves([step])[0], SeenPosition(rules, state))
    return ""
