"""Part of a run moves from one card to its like only to free a card for its foundation.

Say any two cards take either the same cards or none in common, runs are built as piles are, no card
can come to lie under itself, and every run moves. Moving the end of a run from one card to its like
then gives a position that differs only in which of the two bears it. Any further move has a match
in both positions, but for playing up the card that was freed. So such a move can be put off until
just before that, and is made together with it. Blake and Gent prove the same rule in "The
Winnability of Klondike Solitaire and Many Other Patience Games". It is applied only while no draw
or redeal can reach these piles.
"""

from patiencekit import primitives as p
from patiencekit.model.cards import codes_in
from patiencekit.primitives.cards import PairTable
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import MODES, padded
from patiencekit.solver.pruners.facts import CLASSIC, Facts, Pruner
from patiencekit.solver.pruners.order import CODES, Order, set_of
from patiencekit.solver.pruners.run_swaps.unit import RunSwaps


def _move_runs_freely(facts: Facts, takers: list[p.Pile]) -> bool:
    pile, piles, cards = takers[0], {pile.index for pile in takers}, len(facts.rules.deck)
    counts = (*facts.counts, *(test for test in facts.when.primitives if type(test) is p.Size))
    return (
        facts.founds_freely
        and all(other == pile and not other.covered_by for other in takers)
        and bool(pile.lifts & p.Lift.RUNS)
        and pile.arrival == p.ALWAYS
        and "count" not in facts.trace([pile.filling]).features
        and facts.is_boundless(pile)
        and pile.fewest == 1
        and pile.most >= cards
        and piles - {pile.index} <= facts.sources(pile)
        and not piles & facts.feeders
        and not any(test.each and (test.high < cards or test.low > 1) for test in counts)
    )


def _is_layered(onto: PairTable) -> bool:
    """Whether cards take the same cards or none in common, and building never goes in a circle."""
    sets = {onto[code] for code in CODES}
    left = set_of(CODES)
    while ends := set_of(code for code in codes_in(left) if not onto[code] & left):
        left &= ~ends
    return not left and sum(cards.bit_count() for cards in sets) == union(sets).bit_count()


def _holds(facts: Facts, order: Order, pile: p.Pile) -> bool:
    onto = order.tables.onto[pile.index]
    # Cards that arrive together must be a run here, or they could not be moved across.
    runs_alike = all(
        giver.lifts == p.Lift.ONE
        or (not giver.lifts & p.Lift.ANY and order.tables.runs[giver.index] == (onto,))
        for giver in facts.rules.givers
    )
    return order.chains is not None and runs_alike and _is_layered(onto)


def _set_up(unit: RunSwaps, facts: Facts) -> bool:
    takers = [pile for pile in facts.table if pile.is_taker]
    if not takers or not _move_runs_freely(facts, takers):
        return False
    unit.on = padded((_holds(facts, order, takers[0]) for order in facts.orders), MODES)
    unit.piles = facts.by_pile(pile.index for pile in takers)
    return any(unit.on)


RUN_SWAPS = Pruner("run_swaps", CLASSIC, _set_up)
