"""Positions where a card can never be freed, even with unlimited room."""

from patiencekit.engine.rules import Lift, Rules
from patiencekit.model.moves import Kind
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import MODES, by_mode, padded
from patiencekit.solver.machine.lowering import is_taker
from patiencekit.solver.pruners.deadlocks.unit import Deadlocks
from patiencekit.solver.pruners.facts import (
    CODES,
    Facts,
    must_clear,
)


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


def set_up(unit: Deadlocks, facts: Facts) -> bool:
    rules = facts.rules
    on = [bool(mode.chains) and mode.settled and can_lock(rules) for mode in facts.modes]
    unit.on = padded(on, MODES)
    unit.takers = padded(map(is_taker, rules.piles))
    table = [pile.index for pile in rules.piles if pile.kind != Kind.FOUNDATION]
    runs = ({run for pile in table for run in mode.tables.runs[pile]} for mode in facts.modes)
    unit.carries = by_mode([union(row[code] for row in rows) for code in CODES] for rows in runs)
    return any(on)
