"""Where cards only go to one foundation, each must be played straight after a card that it fits.

No two can follow the same card. So any set of cards that must be played needs at least as many
cards that they fit on, among the top one and those not yet played (Hall's condition). Cards that
fit and take just the same cards are counted together, as one *sort*. Tests only take moves away, so
any may be there.
"""

from typing import NamedTuple

from patiencekit.model.cards import codes_in
from patiencekit.primitives.cards import PairTable
from patiencekit.solver.features import TESTS
from patiencekit.solver.machine.cards import has
from patiencekit.solver.machine.limits import MODES, by_mode, padded
from patiencekit.solver.pruners.facts import CLASSIC, IRREGULAR_TEST, Facts, Pruner
from patiencekit.solver.pruners.neighbours.unit import NEED_SETS, SORTS, Neighbours
from patiencekit.solver.pruners.order import CODES, set_of


class NeedSet(NamedTuple):
    """An earlier set with one more sort, and the sorts that this adds to their suppliers."""

    parent: int
    sort: int
    suppliers: int


def _count(onto: PairTable, codes: list[int]) -> tuple[list[int], list[NeedSet]]:
    """The sort of each card, and the sets to count: none if there are too many sorts."""
    found: dict[tuple[int, int], int] = {}
    sorts = [0] * len(CODES)
    for code in codes:
        fitted = set_of(other for other in codes if has(onto[other], code))
        sorts[code] = found.setdefault((onto[code], fitted), len(found))
    if len(found) > SORTS:
        return [], []
    return sorts, _connected_sets(
        [{sorts[code] for code in codes_in(fitted)} for _, fitted in found]
    )


def _connected_sets(suppliers: list[set[int]]) -> list[NeedSet]:
    """The smallest sets of sorts that compete for suppliers; only those can run short together."""
    members: list[frozenset[int]] = [frozenset()]
    sets = [NeedSet(0, 0, 0)]
    for parent, held in enumerate(members):
        supplied = {supplier for sort in held for supplier in suppliers[sort]}
        for sort, own in enumerate(suppliers):
            competes = own & supplied or not held
            if competes and held | {sort} not in members and len(sets) < NEED_SETS:
                members.append(held | {sort})
                sets.append(NeedSet(parent, sort, set_of(own - supplied)))
    return sets


def _set_up(unit: Neighbours, facts: Facts) -> bool:
    rules = facts.rules
    if len(rules.foundations) != 1 or [pile.index for pile in rules.takers] != [*rules.foundations]:
        return False
    (foundation,) = rules.takers
    if foundation.lifts or rules.refilled or rules.pairing:
        return False
    codes = sorted(set(rules.deck.codes))
    found = [
        _count(o.tables.onto[foundation.index], codes) if o.has_base else ([], [])
        for o in facts.orders
    ]
    unit.sets = padded((len(sets) for _, sets in found), MODES)
    unit.sort = by_mode((sorts for sorts, _ in found), NEED_SETS)
    unit.set_parent = by_mode(([s.parent for s in sets] for _, sets in found), NEED_SETS)
    unit.set_sort = by_mode(([s.sort for s in sets] for _, sets in found), NEED_SETS)
    unit.set_suppliers = by_mode(([s.suppliers for s in sets] for _, sets in found), NEED_SETS)
    # The piles that have to be emptied, and that nothing but building can empty.
    dealt_away = {rules.stock, foundation.index, *(facts.redeal.piles if facts.redeal else ())}
    unit.must_play = facts.by_pile(facts.must_clear - dealt_away)
    return any(unit.sets)


NEIGHBOURS = Pruner("neighbours", CLASSIC | TESTS | {IRREGULAR_TEST}, _set_up)
