"""What the pruners derive from the rules in common."""

from dataclasses import dataclass

from patiencekit.engine.rules import Lift, Pile, Rules, Test
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import CARDS, card_set
from patiencekit.model.moves import Kind
from patiencekit.model.state import State
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import FACES, MODES, by_mode, padded
from patiencekit.solver.machine.lowering import Lowered, is_taker
from patiencekit.solver.pruners.context import Context

CODES = range(len(CARDS))


def codes_in(cards: int) -> list[int]:
    return [code for code in CODES if cards >> code & 1]


def is_boundless(rules: Rules, pile: Pile) -> bool:
    return pile.capacity >= len(rules.deck)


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


def move_tests(rules: Rules) -> list[Test]:
    return [test for gate in rules.gates for test in gate.tests]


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


def founds_freely(rules: Rules) -> bool:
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


class ModeFacts:
    def __init__(self, rules: Rules, tables: Tables, settled: bool) -> None:
        self.tables, self.settled = tables, settled
        self.chains = find_chains(rules, tables)
        self.up_to, self.next_up, self.later, self.chain, self.earlier = (
            [0] * FACES for _ in range(5)
        )
        for chain in self.chains.chains if self.chains else ():
            for place, code in enumerate(chain):
                self.up_to[code] = union(1 << c for c in chain[: place + 1])
                self.next_up[code] = union(1 << c for c in chain[place + 1 : place + 2])
                self.later[code] = union(1 << c for c in chain[place + 1 :])
                self.chain[code] = chain[0]
        self.firsts = wave = union(tables.starts[pile] for pile in rules.foundations)
        rows = {tables.onto[pile] for pile in rules.foundations}
        reached = 0
        while wave:
            codes = codes_in(wave)
            for code in codes:
                self.earlier[code] = reached
            reached |= wave
            wave = union(row[code] for row in rows for code in codes) & ~reached
        builds = {tables.onto[p.index] for p in rules.piles if p.kind != Kind.FOUNDATION}
        self.children = [union(row[code] for row in builds) for code in CODES]
        self.parents = [
            union(1 << c for c in CODES if self.children[c] >> code & 1) for code in CODES
        ]


class Facts:
    def __init__(self, lowered: Lowered, names: frozenset[str]) -> None:
        self.lowered, self.rules, self.names = lowered, lowered.rules, names
        settled = lowered.mode_of.values()
        self.modes = [ModeFacts(self.rules, t, n in settled) for n, t in enumerate(lowered.tables)]

    def fill(self, context: Context) -> None:
        rules, waste = self.rules, lone_waste(self.rules)
        context.waste = waste.index if waste else -1
        context.deals_to_table = bool(rules.stock or rules.redeal) and not waste
        context.deck, context.copies = card_set(rules.deck.distinct), rules.deck.copies
        context.firsts = padded((mode.firsts for mode in self.modes), MODES)
        for name in ("earlier", "chain", "up_to", "next_up", "later", "parents", "children"):
            setattr(context, name, by_mode(getattr(mode, name) for mode in self.modes))
