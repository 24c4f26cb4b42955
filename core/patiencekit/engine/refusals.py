"""Why a move is not legal, in a player's words. No reason tells anything about a hidden card."""

from collections.abc import Iterator
from itertools import pairwise

from patiencekit.engine.legal import (
    depths,
    failing,
    is_covered,
    is_over,
    is_won,
    lands_in_order,
    liftable,
    may_pair,
    pick,
)
from patiencekit.engine.rules import Choice, Rules, Tables
from patiencekit.model.cards import CARDS, CODES, DOWN, Card, cards_in
from patiencekit.model.errors import Refusal, quote, suggest
from patiencekit.model.moves import Move
from patiencekit.model.state import ACTION, DEAL_STEP, State
from patiencekit.model.text import counted, listing
from patiencekit.parts.base import CardPredicate, PairPredicate, Part, blaming, described
from patiencekit.primitives.base import Reason, Test
from patiencekit.primitives.cards import Pairs
from patiencekit.primitives.frame import Frame
from patiencekit.primitives.records import Lift, Pile
from patiencekit.primitives.selectors import MOVING
from patiencekit.spec.selecting import name_piles
from patiencekit.spec.words import a_pile_of, so_many

Refusals = Iterator[Refusal]
"""The rules that a move breaks, of which only the first is ever asked for."""


def refusal(rules: Rules, state: State, move: Move) -> Refusal:
    """The first rule that an illegal move breaks."""
    return next(_broken(rules, state, move), Refusal("rule", "the rules do not allow that move"))


def _broken(rules: Rules, state: State, move: Move) -> Refusals:
    step, frame = rules.step(move), Frame(rules, state)
    if step is None:
        yield from _unknown(rules, move)
        return
    if is_over(rules, frame):
        yield Refusal(
            "game-over", f"the game is already {'won' if is_won(rules, state) else 'lost'}"
        )
    opening = None if state.opened else rules.opening
    if opening and not (step[0] in opening.sources and step[1] in opening.targets):
        yield Refusal("first-move", opening.words)
    if step == DEAL_STEP:
        yield from _deal(rules, frame)
    elif step[0] == ACTION:
        yield from _action(rules.choices[step[1]], step[2], frame)
    else:
        source, target = rules.piles[step[0]], rules.piles[step[1]]
        yield from _leaving(rules, state, source, target, step[2])
        yield from _arriving(rules, state, source, target, step[2])


def _failed(test: Test, frame: Frame) -> Refusals:
    if not test.holds(frame) and (reason := test.why_not(frame)):
        yield Refusal(reason.code, reason.told(frame))


def _unknown(rules: Rules, move: Move) -> Refusals:
    actions = {action.name: action for action in rules.actions}
    if move.name and move.name not in actions:
        known = suggest(move.name, actions) or "This game has none."
        yield Refusal(
            "no-such-action", f"there is no action {quote(move.name)}. {known}".rstrip(".")
        )
    for pile in move.piles if move.name else (move.source, move.target):
        if pile not in rules.index:
            groups = (
                g.ids[0] + (f" to {g.ids[-1]}" if g.ids[1:] else "") for g in rules.plan.groups
            )
            yield Refusal(
                "no-such-pile", f"there is no pile {pile}: this game has {listing(groups)}"
            )
    picks = actions[move.name].picks
    if len(move.piles) != len(picks):
        yield Refusal(
            "picks", f"{move.name} takes {counted(len(picks), 'pile')}, not {len(move.piles)}"
        )
    for pile, offered in zip(move.piles, picks, strict=True):
        if rules.index[pile] not in offered:
            yield Refusal("picks", f"{pile} cannot be picked there for {move.name}")
    yield Refusal("picks", "a pile cannot be picked twice")


def _action(choice: Choice, depth: int, frame: Frame) -> Refusals:
    if depth not in depths(choice, frame.piles):
        card = (
            "a face-up card below the top, as in t3:2" if choice.action.buried else "only top cards"
        )
        yield Refusal("picks", f"{choice.action.name} takes {card}")
    pick(frame, choice, depth)
    yield from _failed(choice.action.test, frame)


def _deal(rules: Rules, frame: Frame) -> Refusals:
    if rules.stock is not None and frame.piles[rules.stock]:
        frame.here = rules.stock
        if rules.drawing:
            yield from _failed(rules.drawing.test, frame)
        else:
            yield Refusal("no-draw", "cards are not drawn from the stock in this game")
    elif rules.redealing is None:
        lack = (
            "this game has no stock"
            if rules.stock is None
            else "the stock is empty, and there is no redeal"
        )
        yield Refusal("no-redeal", lack)
    elif rules.redealing.times is not None and frame.redeals >= rules.redealing.times:
        yield Refusal("no-redeal", "there is no redeal left")
    else:
        yield from _failed(rules.redealing.test, frame)


def _leaving(rules: Rules, state: State, source: Pile, target: Pile, count: int) -> Refusals:
    cards, tables, place = (
        state.piles[source.index],
        rules.tables(state.base),
        a_pile_of(source.title),
    )
    if source is target:
        yield Refusal("same-pile", "a card must move to another pile")
    if not cards:
        yield Refusal("no-card", f"{source.id} is empty")
    if not 1 <= count <= len(cards):
        yield Refusal(
            "no-card", f"{source.id} has {counted(len(cards), 'card')}, so {count} cannot move"
        )
    if not source.lifts:
        how = ": draw them with deal" if source.index == rules.stock else ""
        yield Refusal("fixed", f"cards cannot be taken from {place}{how}")
    if is_covered(source, state):
        over = [rules.ids[pile] for pile in source.covered_by if state.piles[pile]]
        yield Refusal("covered", f"{source.id} is still covered by {listing(over)}")
    if max(cards[-count:]) >= DOWN:
        yield Refusal("face-down", "a face-down card cannot move")
    if count in liftable(source, cards, tables) or (count == 1 and target.takes_top):
        return
    if source.lifts == Lift.ONE:
        yield Refusal("count", f"only one card at a time may leave {place}")
    for onto, card in pairwise(CARDS[code] for code in cards[-count:]):
        if why := _mismatch(source.runs[0], card, onto, tables):
            yield Refusal("run", f"the {card.name} on the {onto.name} is not a run: {why}")
    whole = "a run whole" if source.lifts & Lift.LONGEST_RUN else "a whole pile that is a run"
    yield Refusal(
        "run", f"only {'the top card or ' if source.lifts & Lift.ONE else ''}{whole} may move there"
    )


def _arriving(rules: Rules, state: State, source: Pile, target: Pile, count: int) -> Refusals:
    cards, tables, frame = state.piles[target.index], rules.tables(state.base), Frame(rules, state)
    moving, place = state.piles[source.index][-count:], a_pile_of(target.title)
    card, step = CARDS[moving[0]], (source.index, target.index, count)
    if is_covered(target, state):
        yield Refusal("covered", f"{target.id} is still covered")
    if cards and cards[-1] >= DOWN:
        yield Refusal("face-down", "nothing may go on a face-down card")
    if rules.pairing and cards and target.lifts and not target.builds:
        other = CARDS[cards[-1]]
        if why := _mismatch(rules.pairing.pairs, card, other, tables):
            yield Refusal("pair", f"the {card.name} and the {other.name} are not a pair: {why}")
        if not may_pair(rules, frame, source.index, target.index):
            yield from _failed(rules.pairing.test, frame)
    if not target.is_taker:
        yield Refusal("closed", f"nothing may be put on {place}")
    if target.index not in source.destinations:
        usual = Reason("destination", f"a card from {a_pile_of(source.title)} cannot go to {place}")
        frame.source, frame.target, frame.count = step
        reason = source.no_destination or usual
        yield Refusal(reason.code, reason.told(frame))
    if len(cards) + count > target.capacity:
        yield Refusal("full", f"{place} holds only {counted(target.capacity, 'card')}")
    if count > target.most:
        yield Refusal("count", f"{place} takes {so_many(target.most)} at a time")
    if count < target.fewest:
        wanted = "only a complete run of" if target.fewest == target.capacity else "no fewer than"
        yield Refusal("count", f"{place} takes {wanted} {target.fewest} cards")
    frame.source, frame.target, frame.count = step
    yield from (
        _unbuilt(target, card, CARDS[cards[-1]], tables) if cards else _unstarted(target, frame)
    )
    if not lands_in_order(target, moving, tables):
        yield Refusal("build", f"those cards are not in the order that {place} is built in")
    if test := failing(rules, frame, step):
        yield from _failed(test, frame)
    else:
        yield Refusal("base", "the foundations are started from left to right")


def _mismatch(pairs: Pairs, card: Card, onto: Card, tables: Tables) -> str:
    """Why one card cannot lie on another, or nothing where it can."""
    if tables.evaluated.table(pairs)[CODES[onto]] >> CODES[card] & 1:
        return ""
    if card.is_joker or onto.is_joker:
        return "a joker matches no card"
    part = pairs.refusing(card, onto, tables.evaluated.ranks())
    return described(part) if part else "they match in none of the ways allowed"


def _unbuilt(target: Pile, card: Card, onto: Card, tables: Tables) -> Refusals:
    if not target.builds:
        yield Refusal("build", f"{a_pile_of(target.title)} takes a card only when it is empty")
    first, *others = (_mismatch(build, card, onto, tables) for build in target.builds)
    if first and all(others):
        words = f"the {card.name} cannot go on the {onto.name}: {first}"
        if not (card.is_joker or onto.is_joker):
            part = target.builds[0].refusing(card, onto, tables.evaluated.ranks())
            words = _own_words(part, card, onto) if part else words
        yield Refusal("build", "; or else ".join([words, *others]))


def _own_words(part: Part, card: Card, onto: Card) -> str:
    with blaming(part):
        if isinstance(part, PairPredicate):
            return part.refusal(card, onto)
        return part.refusal(card) if isinstance(part, CardPredicate) else part.describe()


def _unstarted(target: Pile, frame: Frame) -> Refusals:
    if not target.has_spaces:
        yield Refusal("closed", f"a space in {name_piles([target.title])} cannot be filled")
    starts = frame.game.tables(frame.base).starts[target.index]
    if len(wanted := cards_in(starts)) == 1 and not starts & MOVING.cards(frame):
        yield Refusal("base", f"{target.id} must start with the {wanted[0].name}")
    for test in target.starts:
        yield from _failed(test, frame)
