"""Positions with too few cards left to play the others on."""

from typing import NamedTuple

from patiencekit.engine.rules import Rules
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import card_set
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import MODES, by_mode, padded
from patiencekit.solver.machine.lowering import is_taker
from patiencekit.solver.pruners.facts import (
    CODES,
    Facts,
    codes_in,
    must_clear,
)
from patiencekit.solver.pruners.neighbours.unit import NEED_SETS, SORTS, Neighbours


class NeedSet(NamedTuple):
    """An earlier set (0 is the empty one) with one more sort, and the suppliers which that adds."""

    parent: int
    sort: int
    suppliers: list[int]


class Needs(NamedTuple):
    """Where cards only go to one foundation, each must be played straight after a card it fits.

    No two can follow the same card, so any set of cards that must be played needs at least as many
    cards that they fit on, among the top one and those not yet played (Hall's condition).
    """

    must_play: set[int]
    """The piles that have to be emptied, and that nothing but building can empty."""
    sorts: dict[int, int]
    """By card, the number of its sort: the cards that fit and take just the same cards."""
    sets: list[NeedSet]


def find_neighbours(rules: Rules, tables: Tables, most_sorts: int, most_sets: int) -> Needs | None:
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
    return Needs(must_play, sorts, _connected_sets(suppliers, most_sets))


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


def set_up(unit: Neighbours, facts: Facts) -> bool:
    found = [
        find_neighbours(facts.rules, m.tables, SORTS, NEED_SETS - 1) if m.settled else None
        for m in facts.modes
    ]
    sets = [[NeedSet(0, 0, []), *needs.sets] if needs else [] for needs in found]
    unit.sets = padded(map(len, sets), MODES)
    unit.sort = by_mode(
        ([n.sorts.get(code, 0) for code in CODES] if n else () for n in found), NEED_SETS
    )
    unit.set_parent = by_mode(([s.parent for s in row] for row in sets), NEED_SETS)
    unit.set_sort = by_mode(([s.sort for s in row] for row in sets), NEED_SETS)
    unit.set_suppliers = by_mode(
        ([union(1 << sort for sort in s.suppliers) for s in row] for row in sets), NEED_SETS
    )
    for needs in filter(None, found):
        unit.must_play = padded(pile.index in needs.must_play for pile in facts.rules.piles)
    return any(found)
