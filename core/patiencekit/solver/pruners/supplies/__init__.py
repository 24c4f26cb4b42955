"""Cards that stay where they are until something is to be built on them."""

from patiencekit.engine.rules import Rules
from patiencekit.engine.tables import Tables
from patiencekit.model.moves import Kind
from patiencekit.solver.machine.limits import MODES, padded
from patiencekit.solver.machine.lowering import is_taker
from patiencekit.solver.pruners.facts import (
    Chains,
    Facts,
    codes_in,
    lone_waste,
    move_tests,
)
from patiencekit.solver.pruners.safe_moves import Safety, safeties
from patiencekit.solver.pruners.supplies.unit import Supplies
from patiencekit.solver.pruners.talon import has_talon


def supply_piles(rules: Rules, tables: Tables, chains: Chains, safe: Safety) -> frozenset[int]:
    """The piles whose cards need only go to the table to be built on at once.

    A *supply* is a card that will always be as easy to get as now, and that is in nobody's way: a
    lone reserve card, or any card of a stock that turns singly for ever. Where a winning line
    puts one on the table, leave it and only note where it would be. No other move misses it, as
    for a ghost, until a card is put on it; and then it can still be placed, since its place is
    free and takes it from the supply as readily as from anywhere.

    In one deck a founded card that may be taken back is a supply too, if cards are only built on
    those of a later rank. Those above it must come off first, and their places can be made ready
    latest rank first; so taking back may be followed by more supplies instead.
    """
    takers = [pile for pile in rules.piles if is_taker(pile) and pile.kind != Kind.FOUNDATION]
    givers = {pile.index for pile in rules.givers}
    builds = {tables.onto[pile.index] for pile in takers if pile.group.rules.build}
    # A condition or a cover could tell that a supply has not left its pile.
    counted = move_tests(rules) or (rules.stock and rules.stock.tests)
    if len(builds) != 1 or counted or any(pile.covered_by for pile in rules.piles):
        return frozenset()
    for pile in takers:
        senders = (pile.sources | {pile.index}, *(gate.sources for gate in pile.spaces or ()))
        plain = pile.group.rules.build or pile.capacity == 1
        if pile.takes is not None or not plain or not all(givers <= known for known in senders):
            return frozenset()
    waste = lone_waste(rules)
    ends = {rules.stock.pile, waste.index} if rules.stock and waste else set()
    supplies = {p for p in safe.sources if not (is_taker(rules.piles[p]) or rules.piles[p].refill)}
    if not (waste and waste.lifts and has_talon(rules)):
        supplies -= ends
    (onto,) = builds
    depth = {code: place for chain in chains.chains for place, code in enumerate(chain)}
    descends = all(depth[child] < depth[code] for code in depth for child in codes_in(onto[code]))
    if descends and rules.deck.copies == 1 and all(rules.piles[p].lifts for p in rules.foundations):
        supplies.update(rules.foundations)
    return frozenset(supplies)


def set_up(unit: Supplies, facts: Facts) -> bool:
    rules = facts.rules
    found = [
        supply_piles(rules, m.tables, m.chains, safe) if safe and m.chains else frozenset()
        for m, safe in zip(facts.modes, safeties(facts), strict=True)
    ]
    unit.on = padded(map(bool, found), MODES)
    unit.takes_back = padded((not piles.isdisjoint(rules.foundations) for piles in found), MODES)
    unit.piles = padded(any(pile.index in piles for piles in found) for pile in rules.piles)
    return any(found)
