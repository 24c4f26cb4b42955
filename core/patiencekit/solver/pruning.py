"""The pruning rules: when each holds, derived from the tables, and why it loses no win.

Three more are argued where they are decided: like piles and like cards in `symmetry`, and putting
draws off in `has_talon` below.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_

from patiencekit.engine.rules import Lift, Pile, Rules, Test
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import CARDS, card_set
from patiencekit.model.moves import Kind
from patiencekit.model.state import State

CODES = range(len(CARDS))


def codes_in(cards: int) -> list[int]:
    return [code for code in CODES if cards >> code & 1]


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def is_boundless(rules: Rules, pile: Pile) -> bool:
    return pile.capacity >= len(rules.deck)


def is_taker(pile: Pile) -> bool:
    return bool(pile.group.rules.build or pile.group.rules.spaces) and pile.takes != ()


def must_clear(rules: Rules) -> set[int]:
    return {pile for test in rules.win if not test.high for pile in test.piles or ()}


def lone_waste(rules: Rules) -> Pile | None:
    """The one pile that all draws go to and all redeals gather, if no other card can get there."""
    stock, redeal = rules.stock, rules.redeal
    if not stock or len(stock.targets) != 1 or (redeal and redeal.gather != stock.targets):
        return None
    waste = rules.piles[stock.targets[0]]
    ends = (waste, rules.piles[stock.pile])
    if waste.kind != Kind.WASTE or len(waste.group.piles) > 1:
        return None
    return None if any(is_taker(pile) or pile.refill for pile in ends) else waste


def _move_tests(rules: Rules) -> list[Test]:
    return [test for gate in rules.gates for test in gate.tests]


def has_talon(rules: Rules) -> bool:
    """Whether "draw until this card shows, then play it" can stand for all draws.

    It can if a draw is always allowed and nothing else can tell that one was made: no refill takes
    from the stock or the waste, no pair is made with them, and conditions count them only
    together. Then a draw commutes with every move of another pile's card, so in any winning line
    the draws can be put off until just before the next move from the stock or the waste.
    """
    stock, waste = rules.stock, lone_waste(rules)
    if not stock or not waste or not stock.draws[0] or stock.tests or stock.skips_spaces:
        return False
    ends = {stock.pile, waste.index}
    counted = [(ends & set(test.piles or ()), test) for test in (*_move_tests(rules), *rules.win)]
    return (
        is_boundless(rules, waste)
        and rules.discard is None
        and all(rules.piles[pile].lifts in (0, Lift.ONE) for pile in ends)
        and not ends & rules.feeders
        and all(not named or (named == ends and not test.each) for named, test in counted)
    )


@dataclass(frozen=True)
class Chains:
    """Foundations on which every card has just one place: each is built along one fixed chain."""

    chains: tuple[tuple[int, ...], ...]
    starts: tuple[int, ...]

    def hold(self, rules: Rules, state: State) -> bool:
        """Whether each foundation follows a chain of its own, as one that was dealt need not."""
        return all(
            self.starts[pile] >> cards[0] & 1
            and any(tuple(cards) == chain[: len(cards)] for chain in self.chains)
            for pile in rules.foundations
            if (cards := state.piles[pile])
        )


def find_chains(rules: Rules, tables: Tables) -> Chains | None:
    slots: dict[tuple[int, PairTable, int], int] = {}
    for index in rules.foundations:
        key = (tables.starts[index], tables.onto[index], rules.piles[index].capacity)
        slots[key] = slots.get(key, 0) + 1
    chains = []
    for (starts, onto, capacity), count in slots.items():
        if not capacity or count != starts.bit_count() * rules.deck.copies:
            return None
        for first in codes_in(starts):
            chain = [first]
            while len(chain) < capacity and onto[chain[-1]]:
                if onto[chain[-1]].bit_count() > 1:
                    return None
                chain.append(onto[chain[-1]].bit_length() - 1)
            chains.append(tuple(chain))
    placed = sorted(code for chain in chains for code in chain)
    whole = placed == codes_in(card_set(rules.deck.distinct))
    return Chains(tuple(chains), tables.starts) if whole else None


def _founds_freely(rules: Rules) -> bool:
    """Whether any exposed card that fits a foundation may go there, and nothing else gets there."""
    table = {pile.index for pile in rules.givers if pile.kind != Kind.FOUNDATION}
    dealt_to = rules.stock.targets if rules.stock else ()
    return rules.discard is None and all(
        pile.takes is None
        and pile.spaces is None
        and pile.fewest == pile.most == 1
        and table <= pile.sources
        and not (pile.refill or pile.covered_by or pile.group.rules.start)
        and pile.index not in (*dealt_to, *rules.feeders)
        and pile.lifts in (0, Lift.ONE)
        and not pile.sources & {giver.index for giver in rules.givers} - table
        for pile in (rules.piles[index] for index in rules.foundations)
    )


@dataclass(frozen=True)
class SafeMoves:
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


def find_safe_moves(rules: Rules, tables: Tables, chains: Chains) -> SafeMoves | None:
    foundations = set(rules.foundations)
    table = [pile for pile in rules.piles if pile.index not in foundations]
    lifts = union(pile.lifts for pile in table)
    stock, waste = rules.stock, lone_waste(rules)

    def only_eased(test: Test) -> bool:
        """Whether the condition still holds once cards have left the table for the foundations."""
        return not test.low and not foundations & set(test.piles or ())

    draws_eased = all(map(only_eased, stock.tests if stock else ()))
    if not (
        _founds_freely(rules)
        and must_clear(rules) >= {pile.index for pile in table}
        and all(map(only_eased, (*_move_tests(rules), *rules.win)))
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
    return SafeMoves(_needs(rules, tables, chains, table), strict, while_busy, sources)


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


def supply_piles(rules: Rules, tables: Tables, chains: Chains, safe: SafeMoves) -> frozenset[int]:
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
    counted = _move_tests(rules) or (rules.stock and rules.stock.tests)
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
    if not takers or not _founds_freely(rules) or any(p.twin != takers[0].twin for p in takers):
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
            test.each and test.high < len(rules.deck) for test in (*_move_tests(rules), *rules.win)
        )
        and sum(cards.bit_count() for cards in sets) == union(sets).bit_count()
    ):
        return frozenset()
    # Cards that take nothing are peeled off until none is left, unless building goes in a circle.
    left = union(1 << code for code in CODES)
    while ends := union(1 << code for code in codes_in(left) if not onto[code] & left):
        left ^= ends
    return frozenset() if left else piles
