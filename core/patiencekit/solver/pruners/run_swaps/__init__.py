"""Part of a run moves to a like card only to free a card for its foundation."""

from patiencekit.engine.rules import Lift, Rules
from patiencekit.engine.tables import Tables
from patiencekit.model.moves import Kind
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import MODES, padded
from patiencekit.solver.machine.lowering import is_taker
from patiencekit.solver.pruners.facts import (
    CODES,
    Facts,
    codes_in,
    founds_freely,
    is_boundless,
    move_tests,
)
from patiencekit.solver.pruners.run_swaps.unit import RunSwaps


def swap_piles(rules: Rules, tables: Tables) -> frozenset[int]:
    """The piles between which part of a run need only move to free a card for its foundation.

    Say any two cards take either the same cards or none in common, runs are built as piles are,
    no card can come to lie under itself, and every run moves. Moving the end of a run from one
    card to its like then gives a position that differs only in which of the two bears it. Any
    further move has a match in both positions, but for founding the card that was freed. So such
    a move can be put off until just before that, and is made together with it. Blake and Gent
    prove the same rule in "The Winnability of Klondike Solitaire and Many Other Patience Games".
    It is applied only while no draw or redeal can reach these piles.
    """
    takers = [pile for pile in rules.piles if is_taker(pile) and pile.kind != Kind.FOUNDATION]
    if not takers or not founds_freely(rules) or any(p.twin != takers[0].twin for p in takers):
        return frozenset()
    pile, piles = takers[0], frozenset(pile.index for pile in takers)
    onto = tables.onto[pile.index]
    sets = {onto[code] for code in CODES}
    if not (
        pile.lifts & Lift.RUNS
        # Cards that arrive together must be a run here, or they could not be moved across.
        and all(
            giver.lifts == Lift.ONE
            or (not giver.lifts & Lift.ANY and tables.runs[giver.index] == (onto,))
            for giver in rules.givers
        )
        and pile.takes is None
        and not any(gate.single for gate in pile.spaces or ())
        and is_boundless(rules, pile)
        and pile.fewest == 1
        and pile.most >= len(rules.deck)
        and piles - {pile.index} <= pile.sources
        and not piles & rules.feeders
        and not any(
            test.each and test.high < len(rules.deck) for test in (*move_tests(rules), *rules.win)
        )
        and sum(cards.bit_count() for cards in sets) == union(sets).bit_count()
    ):
        return frozenset()
    # Cards that take nothing are peeled off until none is left, unless building goes in a circle.
    left = union(1 << code for code in CODES)
    while ends := union(1 << code for code in codes_in(left) if not onto[code] & left):
        left ^= ends
    return frozenset() if left else piles


def set_up(unit: RunSwaps, facts: Facts) -> bool:
    found = [
        swap_piles(facts.rules, m.tables) if m.chains and m.settled else frozenset()
        for m in facts.modes
    ]
    unit.on = padded(map(bool, found), MODES)
    unit.piles = padded(any(pile.index in piles for piles in found) for pile in facts.rules.piles)
    return any(found)
