"""Cards that can go to their foundations at once."""

from dataclasses import dataclass
from itertools import pairwise

from patiencekit.engine.rules import Lift, Pile, Rules, Test
from patiencekit.engine.tables import Tables
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import MODES, by_mode, padded
from patiencekit.solver.machine.lowering import is_taker
from patiencekit.solver.pruners.facts import (
    CODES,
    Chains,
    Facts,
    founds_freely,
    is_boundless,
    lone_waste,
    move_tests,
    must_clear,
)
from patiencekit.solver.pruners.safe_moves.unit import SafeMoves


@dataclass(frozen=True)
class Safety:
    """When a card can go to its foundation at once without losing a win.

    Take a winning line that leaves the card on the table, and follow it with the card founded.
    Call a card a *ghost* while it is founded in our line but not in that one. Each move of a ghost
    is skipped. Where the line puts a card on a ghost we found that card instead, and it becomes a
    ghost too; so the rule is that every card which could get onto the first one, or onto those,
    is founded already or could be founded at that moment. Every other move of the line stays
    legal, given what `find_safe_moves` checks, and the line still wins, no later than before.
    """

    needs: tuple[int, ...]
    """By card, the cards that must be ready to go up, each with its own needs in turn."""
    strict: bool
    """Cards may lie under unrelated ones that move with them, so "ready" is not enough."""
    while_busy: bool
    """Whether it holds while the stock may still deal to the table."""
    sources: frozenset[int]


def find_safe_moves(rules: Rules, tables: Tables, chains: Chains) -> Safety | None:
    foundations = set(rules.foundations)
    table = [pile for pile in rules.piles if pile.index not in foundations]
    lifts = union(pile.lifts for pile in table)
    stock, waste = rules.stock, lone_waste(rules)

    def only_eased(test: Test) -> bool:
        """Whether the condition still holds once cards have left the table for the foundations."""
        return not test.low and not foundations & set(test.piles or ())

    draws_eased = all(map(only_eased, stock.tests if stock else ()))
    if not (
        founds_freely(rules)
        and must_clear(rules) >= {pile.index for pile in table}
        and all(map(only_eased, (*move_tests(rules), *rules.win)))
        and (draws_eased or not waste)
        and _refills_run_dry(rules)
        # With a ghost gone, a run could be longer than the one that the line moves whole.
        and not lifts & Lift.LONGEST_RUN
        and all(pile.fewest == 1 for pile in table)
    ):
        return None

    # A row dealt onto a ghost lands on the card below it, which changes nothing so long as each
    # pile gets the same cards, and the ghost could not have carried them off.
    while_busy = (
        stock is not None
        and not (rules.redeal or stock.skips_spaces or lifts & (Lift.ANY | Lift.PILE))
        and draws_eased
        and not is_taker(rules.piles[stock.pile])
        and all(is_boundless(rules, rules.piles[target]) for target in stock.targets)
    )
    # Taking a card early from the stock or the waste would regroup the draws, unless they are of
    # one card; and a shuffle tells copies of a card apart. From a pile that refills others, it
    # would change which card they get.
    barred = set(rules.feeders)
    if stock:
        ends = {stock.pile, *([waste.index] if waste else [])}
        single = waste and set(stock.draws) <= {0, 1} and is_boundless(rules, waste)
        shuffled_copies = rules.redeal and rules.redeal.shuffle and rules.deck.copies > 1
        if not single or stock.skips_spaces or shuffled_copies or ends & barred:
            barred |= ends
    sources = frozenset(pile.index for pile in table if pile.lifts) - barred
    strict = bool(lifts & Lift.ANY)
    return Safety(_needs(rules, tables, chains, table), strict, while_busy, sources)


def _refills_run_dry(rules: Rules) -> bool:
    """Whether a space, once it has been left empty, can never be refilled.

    Then a ghost only moves to a space that would stay empty in our line as well.
    """
    stock, redeal = rules.stock, rules.redeal
    for pile in rules.refilled:
        feeders = [rules.piles[source] for source in pile.refill]
        if any(is_taker(feeder) or feeder.refill or feeder.covered_by for feeder in feeders):
            return False
        if stock and set(stock.targets) & set(pile.refill) and stock.pile not in pile.refill:
            return False
        refed = redeal and {*redeal.gather, stock.pile if stock else -1} & set(pile.refill)
        if redeal and refed and not set(redeal.gather) <= set(pile.refill):
            return False
    return True


def _needs(rules: Rules, tables: Tables, chains: Chains, table: list[Pile]) -> tuple[int, ...]:
    rows = {row for pile in table for row in (tables.onto[pile.index], *tables.runs[pile.index])}
    needs = [union(row[code] for row in rows) for code in CODES]
    if any(rules.piles[pile].lifts for pile in rules.foundations):
        # A founded card may be taken back, and is then a ghost as well; so may those below it.
        for chain in chains.chains:
            for before, code in pairwise(chain):
                needs[code] |= 1 << before
        for via in CODES:
            needs = [cards | needs[via] if cards >> via & 1 else cards for cards in needs]
    elif rules.deck.copies == 1:
        # Cards earlier in a ghost's chain are founded. So can the next one be, when it is put on
        # the ghost, provided that it comes alone: then only its own needs are left.
        singly = all(pile.lifts in (0, Lift.ONE) for pile in table)
        for chain in chains.chains:
            for place in reversed(range(len(chain))):
                code, following = chain[place], chain[place + 1 : place + 2]
                if singly and following and needs[code] >> following[0] & 1:
                    needs[code] = needs[code] ^ 1 << following[0] | needs[following[0]]
                needs[code] &= ~union(1 << earlier for earlier in chain[: place + 1])
    return tuple(needs)


def safeties(facts: Facts) -> list[Safety | None]:
    return [
        find_safe_moves(facts.rules, m.tables, m.chains) if m.chains and m.settled else None
        for m in facts.modes
    ]


def set_up(unit: SafeMoves, facts: Facts) -> bool:
    found = safeties(facts)
    unit.on = padded(map(bool, found), MODES)
    unit.needs = by_mode(safe.needs if safe else () for safe in found)
    for safe in filter(None, found):
        unit.while_dealing, unit.strict = safe.while_busy, safe.strict
        unit.sources = padded(pile.index in safe.sources for pile in facts.rules.piles)
    return any(found)
