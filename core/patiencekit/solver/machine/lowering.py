"""The engine's Rules, copied into the machine's flat arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from patiencekit.engine.rules import Gate, Lift, Pile, Rules, Test
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import CARDS, card_set
from patiencekit.model.moves import Kind
from patiencekit.model.state import NO_BASE, State
from patiencekit.solver.machine import flat
from patiencekit.solver.machine.cards import union
from patiencekit.solver.machine.limits import END, PILES, ROW, TABLES, padded


class CannotLower(Exception):
    """The machine cannot hold these rules. The message says why."""


def is_taker(pile: Pile) -> bool:
    return bool(pile.group.rules.build or pile.group.rules.spaces) and pile.takes != ()


def _fillers(pile: Pile, tables: Tables) -> int:
    if pile.spaces is None:
        return tables.starts[pile.index]
    return tables.starts[pile.index] & union(tables.gate_cards[g.index] for g in pile.spaces)


def _is_plain_stock(stock: Pile) -> bool:
    """The machine holds the stock face up, and counts on only a redeal to fill it again."""
    shown = stock.group.rules.face_up == "all" or (stock.lifts == Lift.ONE and stock.flips)
    return (shown or not stock.lifts) and not (is_taker(stock) or stock.refill)


class Lowered:
    """The `shape` and `modes` of a game. Raises CannotLower."""

    def __init__(self, rules: Rules) -> None:
        if rules.plugin_parts:
            raise CannotLower(f'the part "{rules.plugin_parts[0].key}" runs Python during play')
        if rules.redeal and not rules.redeal.gather:
            raise CannotLower(f'the deal "{rules.spec.dealing.key}" makes its own redeal')
        if rules.stock and not _is_plain_stock(rules.piles[rules.stock.pile]):
            raise CannotLower("its stock takes cards, or plays other than by its top card")
        if rules.discard in rules.chooses_base:
            raise CannotLower("its pairs go to a foundation that chooses the base")
        self.rules = rules
        self.shape = flat.Shape()
        self.modes: list[flat.Mode] = []
        self.tables: list[Tables] = []
        """What each mode was made from."""
        self.mode_of: dict[int, int] = {}
        """By base rank, the mode once that is the base."""
        self.aiming_at: dict[int, int] = {}
        """By base rank, the mode before it is chosen, in which no other rank can be."""
        self._lists = bytearray([END])
        self._offsets: dict[bytes, int] = {b"": 0}
        plan = rules.plan
        bases = [plan.fixed_base] if plan.base_mode == "fixed" else list(rules.deck.ranks)
        for base in bases:
            self.mode_of[base] = self._add_mode(rules.tables(base), len(self.modes))
        if plan.base_mode == "chosen":
            for base in bases:
                self.aiming_at[base] = self._aim(base)
        self._fill_piles()
        self._fill_stock()

    def modes_for(self, state: State, base: int = 0) -> list[int]:
        """The modes that between them have all of a position's lines, or those that choose `base`."""
        if state.base:
            return [self.mode_of[state.base]]
        return [mode for rank, mode in self.aiming_at.items() if base in (0, rank)]

    def listed(self, piles: Iterable[int]) -> int:
        """The offset of a list in `Shape.lists`. The empty list's is 0."""
        entries = bytes(piles)
        if entries not in self._offsets:
            self._offsets[entries] = len(self._lists)
            self._lists += entries + bytes([END])
            self.shape.lists = self._lists.copy()
        return self._offsets[entries]

    def _aim(self, base: int) -> int:
        """Every line chooses one rank or none, so a mode for each rank misses no line."""
        rules, before = self.rules, self.rules.tables(NO_BASE)
        aimed = card_set(card for card in CARDS if card.rank == base)
        starts = [s & aimed if p in rules.chooses_base else s for p, s in enumerate(before.starts)]
        tables = replace(before, starts=tuple(starts))
        if tables == rules.tables(base):
            return self.mode_of[base]
        return self._add_mode(tables, self.mode_of[base])

    def _pile_traits(self, pile: Pile) -> int:
        rules = self.rules
        traits = {
            flat.FOUNDATION: pile.kind == Kind.FOUNDATION,
            flat.TAKES_TOP: pile.takes_top,
            flat.FLIPS: pile.flips,
            flat.FLIPS_LAST: pile.flips_last,
            flat.CHOOSES_BASE: pile.index in rules.chooses_base,
            flat.OPENS_FROM: pile.index in rules.first_sources,
            flat.OPENS_TO: pile.index in rules.first_targets,
            flat.GATED: pile.takes is not None or pile.spaces is not None,
        }
        return sum(trait for trait, held in traits.items() if held)

    def _tests(self, tests: Sequence[Test]) -> flat.FlatTest | None:
        chain = None
        for test in reversed(tests):
            link = flat.FlatTest()
            link.piles = self.listed(test.piles or ())
            link.low, link.high, link.each, link.next = test.low, test.high, test.each, chain
            chain = link
        return chain

    def _gates(self, gates: Sequence[Gate] | None, tables: Tables) -> flat.FlatGate | None:
        if gates is None:
            return None
        chain = flat.FlatGate()  # The last one lets no card through.
        chain.sources, chain.cards, chain.single = bytearray(PILES), 0, False
        chain.tests = chain.next = None
        for gate in reversed(gates):
            link = flat.FlatGate()
            link.sources = bytearray(pile in gate.sources for pile in range(len(self.rules.piles)))
            link.cards, link.single = tables.gate_cards[gate.index], gate.single
            link.tests, link.next = self._tests(gate.tests), chain
            chain = link
        return chain

    def _add_mode(self, tables: Tables, once_chosen: int) -> int:
        rules, mode = self.rules, flat.Mode()
        rows: dict[PairTable, int] = {}
        firsts = [group.piles[0] for group in rules.plan.groups for _ in group.piles]

        def row(table: PairTable) -> int:
            return rows.setdefault(table, len(rows))

        onto = {pile: row(tables.onto[pile]) * ROW for pile in set(firsts)}
        runs = {pile: [row(run) for run in tables.runs[pile]] for pile in set(firsts)}
        mode.pairs = row(tables.pairs) * ROW
        if len(rows) > TABLES:
            raise CannotLower(f"it has more than {TABLES} different ways to build")
        mode.table = padded((cards for table in rows for cards in table), TABLES * ROW)
        mode.onto = padded(onto[first] for first in firsts)
        mode.runs = padded(self.listed(runs[first]) for first in firsts)
        mode.starts = padded(tables.starts)
        mode.fillers = padded(_fillers(pile, tables) for pile in rules.piles)
        takes = {pile: self._gates(rules.piles[pile].takes, tables) for pile in set(firsts)}
        spaces = {pile: self._gates(rules.piles[pile].spaces, tables) for pile in set(firsts)}
        mode.takes = [takes[first] for first in firsts]
        mode.spaces = [spaces[first] for first in firsts]
        mode.once_chosen = once_chosen
        self.modes.append(mode)
        self.tables.append(tables)
        return len(self.modes) - 1

    def _fill_piles(self) -> None:
        rules, shape, piles = self.rules, self.shape, self.rules.piles
        shape.piles, shape.cards = len(piles), len(rules.deck)
        shape.sources = bytearray(s.index in t.sources for t in piles for s in piles)
        shape.givers = self.listed(pile.index for pile in rules.givers)
        # Moves to the foundations are listed last.
        takers = sorted(rules.takers, key=lambda pile: pile.kind == Kind.FOUNDATION)
        shape.takers = self.listed(pile.index for pile in takers)
        shape.foundations = self.listed(rules.foundations)
        shape.refilled = self.listed(pile.index for pile in rules.refilled)
        shape.first_fills = self.listed(rules.first_fills)
        shape.share = padded(pile.share for pile in piles)
        shape.capacity = padded(pile.capacity for pile in piles)
        shape.lifts = padded(pile.lifts for pile in piles)
        shape.fewest = padded(pile.fewest for pile in piles)
        shape.most = padded(pile.most for pile in piles)
        shape.claims_from = padded(p.group.piles.start if p.in_order else p.index for p in piles)
        shape.covers = padded(self.listed(pile.covered_by) for pile in piles)
        shape.refill = padded(self.listed(pile.refill) for pile in piles)
        shape.traits = padded(map(self._pile_traits, piles))
        shape.discard = -1 if rules.discard is None else rules.discard
        shape.settles_widely = rules.settles_widely
        shape.win = self._tests(rules.win)

    def _fill_stock(self) -> None:
        rules, shape = self.rules, self.shape
        stock, redeal = rules.stock, rules.redeal
        shape.stock = stock.pile if stock else -1
        shape.targets = self.listed(stock.targets if stock else ())
        shape.draw_tests = self._tests(stock.tests if stock else ())
        shape.skips_spaces = bool(stock and stock.skips_spaces)
        shape.gather = self.listed(redeal.gather if redeal else ())
        shape.shuffles = bool(redeal and redeal.shuffle)
