"""Looser games that are quick to decide. A position that loses one of them is lost."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from patiencekit.engine.rules import Lift, Redeal, Rules
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import card_set
from patiencekit.model.moves import Kind
from patiencekit.solver.pruning import codes_in, has_talon, is_taker, must_clear, union


def can_lock(rules: Rules) -> bool:
    """Whether a position is lost if some card can never leave, though places are never used up.

    The kernel lets every card that could be uncovered take any number of cards for ever, every
    pile that could be emptied take any number (of any cards, if it refills), and the stock give
    its cards in any order. That covers every move so long as no pair or first move adds one, and
    no draw or redeal can still reach the table. Along chains, it loses if a card stays unfounded.
    """
    table = {pile.index for pile in rules.piles if pile.kind != Kind.FOUNDATION}
    ends = [pile for pile in rules.piles if pile.kind == Kind.STOCK]
    return (
        must_clear(rules) >= table
        and not (rules.first_fills or any(is_taker(pile) or pile.refill for pile in ends))
        and all(is_taker(pile) and pile.kind == Kind.TABLEAU for pile in rules.refilled)
        and rules.discard is None
        # A card that is carried off counts as a place only if it could be built on where it lay.
        and all(
            pile.lifts in (0, Lift.ONE) or (is_taker(pile) and pile.kind != Kind.FOUNDATION)
            for pile in rules.piles
        )
        # With cells it would hold too, but would hardly ever find a loss.
        and not any(pile.kind == Kind.CELL for pile in rules.piles)
        and not (rules.stock and set(rules.stock.targets) & set(rules.foundations))
        and all(rules.piles[pile].most == 1 for pile in rules.foundations)
    )


def with_open_stock(rules: Rules) -> Rules | None:
    """The game with a stock that turns singly and for ever, if that is looser than its own.

    Where draws can be put off, nothing but a move from the stock or the waste can tell how they
    went. Such a stock can bring any of its cards to either top at any time, so it can follow every
    line of the real game. Its search is much smaller: the order of the cards no longer matters.
    """
    if not rules.stock or not has_talon(rules):
        return None
    looser = copy(rules)
    looser.stock = replace(rules.stock, draws=(1,))
    looser.redeal = Redeal(times=None, shuffle=False, gather=rules.stock.targets)
    return None if (looser.stock, looser.redeal) == (rules.stock, rules.redeal) else looser


class NeedSet(NamedTuple):
    """An earlier set (0 is the empty one) with one more sort, and the suppliers which that adds."""

    parent: int
    sort: int
    suppliers: list[int]


class Neighbours(NamedTuple):
    """Where cards only go to one foundation, each must be played straight after a card it fits.

    No two can follow the same card, so any set of cards that must be played needs at least as many
    cards that they fit on, among the top one and those not yet played (Hall's condition).
    """

    must_play: set[int]
    """The piles that have to be emptied, and that nothing but building can empty."""
    sorts: dict[int, int]
    """By card, the number of its sort: the cards that fit and take just the same cards."""
    sets: list[NeedSet]


def find_neighbours(
    rules: Rules, tables: Tables, most_sorts: int, most_sets: int
) -> Neighbours | None:
    takers = [pile for pile in rules.piles if is_taker(pile)]
    if len(rules.foundations) != 1 or [pile.index for pile in takers] != [*rules.foundations]:
        return None
    if takers[0].lifts or rules.refilled or rules.discard is not None:
        return None
    dealt_away = {
        *(rules.redeal.gather if rules.redeal else ()),
        rules.stock.pile if rules.stock else -1,
    }
    onto = tables.onto[takers[0].index]
    codes = codes_in(card_set(rules.deck.distinct))
    found: dict[tuple[int, int], int] = {}
    sorts = {
        code: found.setdefault((onto[code], _fitted(onto, codes, code)), len(found))
        for code in codes
    }
    if len(found) > most_sorts:
        return None
    suppliers = [{sorts[code] for code in codes_in(fitted)} for _, fitted in found]
    must_play = must_clear(rules) - dealt_away - set(rules.foundations)
    return Neighbours(must_play, sorts, _connected_sets(suppliers, most_sets))


def _fitted(onto: PairTable, codes: list[int], code: int) -> int:
    return union(1 << other for other in codes if onto[other] >> code & 1)


def _connected_sets(suppliers: list[set[int]], most: int) -> list[NeedSet]:
    """The smallest sets of sorts that compete for suppliers; only those can run short together."""
    members: list[frozenset[int]] = [frozenset()]
    sets: list[NeedSet] = []
    for parent, held in enumerate(members):
        supplied = {supplier for sort in held for supplier in suppliers[sort]}
        for sort, own in enumerate(suppliers):
            if (own & supplied or not held) and held | {sort} not in members and len(sets) < most:
                members.append(held | {sort})
                sets.append(NeedSet(parent, sort, sorted(own - supplied)))
    return sets
