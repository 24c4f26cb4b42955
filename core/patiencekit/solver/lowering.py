"""The engine's Rules, copied into the kernel's flat arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from patiencekit.engine.rules import Gate, Lift, Pile, Rules, Test
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import CARDS, DOWN, card_set
from patiencekit.model.moves import Kind
from patiencekit.model.state import NO_BASE
from patiencekit.solver import pruning, relaxing
from patiencekit.solver.kernel import rules as flat
from patiencekit.solver.symmetry import card_classes, pile_classes


class CannotLower(Exception):
    """The kernel cannot hold these rules. The message says why."""


def padded(values: Iterable[int], length: int = flat.PILES) -> list[int]:
    given = list(values)
    return given + [0] * (length - len(given))


def _fillers(pile: Pile, tables: Tables) -> int:
    if pile.spaces is None:
        return tables.starts[pile.index]
    return tables.starts[pile.index] & pruning.union(
        tables.gate_cards[g.index] for g in pile.spaces
    )


def _is_plain_stock(stock: Pile) -> bool:
    """The kernel holds the stock face up, and counts on only a redeal to fill it again."""
    shown = stock.group.rules.face_up == "all" or (stock.lifts == Lift.ONE and stock.flips)
    return (shown or not stock.lifts) and not (pruning.is_taker(stock) or stock.refill)


class Lowered:
    """With `prune` off, no rule of `pruning` or `symmetry` is used."""

    def __init__(self, rules: Rules, prune: bool = True) -> None:
        if rules.plugin_parts:
            raise CannotLower(f'the part "{rules.plugin_parts[0].key}" runs Python during play')
        if rules.redeal and not rules.redeal.gather:
            raise CannotLower(f'the deal "{rules.spec.dealing.key}" makes its own redeal')
        if rules.stock and not _is_plain_stock(rules.piles[rules.stock.pile]):
            raise CannotLower("its stock takes cards, or plays other than by its top card")
        if rules.discard in rules.chooses_base:
            raise CannotLower("its pairs go to a foundation that chooses the base")
        self.rules, self.prune = rules, prune
        self.shape = flat.Shape()
        self.shape.lists = bytearray([flat.END])
        self._lists: dict[bytes, int] = {b"": 0}
        self._traits = [self._pile_traits(pile) for pile in rules.piles]
        self.modes: list[flat.Mode] = []
        self.chains: list[pruning.Chains | None] = []
        """For each mode, what its pruning takes for granted about the foundations."""
        self.mode_of: dict[int, int] = {}
        """By base rank, the mode once that is the base."""
        self.aiming_at: dict[int, int] = {}
        """By base rank, the mode before it is chosen, in which no other rank can be."""
        plan = rules.plan
        bases = [plan.fixed_base] if plan.base_mode == "fixed" else list(rules.deck.ranks)
        for base in bases:
            self.mode_of[base] = self._add_mode(rules.tables(base), len(self.modes), prune)
        if plan.base_mode == "chosen":
            for base in bases:
                self.aiming_at[base] = self._aim(base)
            bases.append(NO_BASE)
        self._fill_shape([rules.tables(base) for base in bases])

    def listed(self, piles: Iterable[int]) -> int:
        """The offset of a list in `Shape.lists`. The empty list's is 0."""
        entries = bytes(piles)
        if entries not in self._lists:
            self._lists[entries] = len(self.shape.lists)
            self.shape.lists += entries + bytes([flat.END])
        return self._lists[entries]

    def _aim(self, base: int) -> int:
        """Every line chooses one rank or none, so a search for each rank misses no line."""
        rules, before = self.rules, self.rules.tables(NO_BASE)
        aimed = card_set(card for card in CARDS if card.rank == base)
        starts = [s & aimed if p in rules.chooses_base else s for p, s in enumerate(before.starts)]
        tables = replace(before, starts=tuple(starts))
        if tables == rules.tables(base):
            return self.mode_of[base]
        return self._add_mode(tables, self.mode_of[base], prune=False)

    def _pile_traits(self, pile: Pile) -> int:
        rules = self.rules
        taken_from = {*rules.feeders, *(rules.redeal.gather if rules.redeal else ())}
        sealed = not pile.lifts and pile.index not in taken_from and pile.kind != Kind.STOCK
        traits = {
            flat.FOUNDATION: pile.kind == Kind.FOUNDATION,
            flat.TAKES_TOP: pile.takes_top,
            flat.FLIPS: pile.flips,
            flat.FLIPS_LAST: pile.flips_last,
            flat.TOP_ONLY: sealed and self.prune,
            flat.CHOOSES_BASE: pile.index in rules.chooses_base,
            flat.OPENS_FROM: pile.index in rules.first_sources,
            flat.OPENS_TO: pile.index in rules.first_targets,
            flat.TAKER: pruning.is_taker(pile),
            flat.GATED: pile.takes is not None or pile.spaces is not None,
        }
        return sum(trait for trait, held in traits.items() if held)

    def _tests(self, tests: Sequence[Test]) -> flat.Test | None:
        chain = None
        for test in reversed(tests):
            link = flat.Test()
            link.piles = self.listed(test.piles or ())
            link.low, link.high, link.each, link.next = test.low, test.high, test.each, chain
            chain = link
        return chain

    def _gates(self, gates: Sequence[Gate] | None, tables: Tables) -> flat.Gate | None:
        if gates is None:
            return None
        chain = flat.Gate()  # The last one lets no card through.
        chain.sources, chain.cards, chain.single = bytearray(flat.PILES), 0, False
        chain.tests = chain.next = None
        for gate in reversed(gates):
            link = flat.Gate()
            link.sources = bytearray(pile in gate.sources for pile in range(len(self.rules.piles)))
            link.cards, link.single = tables.gate_cards[gate.index], gate.single
            link.tests, link.next = self._tests(gate.tests), chain
            chain = link
        return chain

    def _add_mode(self, tables: Tables, once_chosen: int, prune: bool) -> int:
        rules, mode = self.rules, flat.Mode()
        rows: dict[PairTable, int] = {}
        firsts = [group.piles[0] for group in rules.plan.groups for _ in group.piles]

        def row(table: PairTable) -> int:
            return rows.setdefault(table, len(rows))

        onto = {pile: row(tables.onto[pile]) * flat.ROW for pile in set(firsts)}
        runs = {pile: [row(run) for run in tables.runs[pile]] for pile in set(firsts)}
        mode.pairs = row(tables.pairs) * flat.ROW
        if len(rows) > flat.TABLES:
            raise CannotLower(f"it has more than {flat.TABLES} different ways to build")
        mode.table = padded((cards for table in rows for cards in table), flat.TABLES * flat.ROW)
        mode.onto = padded(onto[first] for first in firsts)
        mode.runs = padded(self.listed(runs[first]) for first in firsts)
        mode.starts = padded(tables.starts)
        takes = {pile: self._gates(rules.piles[pile].takes, tables) for pile in set(firsts)}
        spaces = {pile: self._gates(rules.piles[pile].spaces, tables) for pile in set(firsts)}
        mode.takes = [takes[first] for first in firsts]
        mode.spaces = [spaces[first] for first in firsts]
        mode.once_chosen = once_chosen
        chains = pruning.find_chains(rules, tables)
        self._order(mode, tables, chains)
        self._prune(mode, tables, chains if prune else None)
        self._relax(mode, tables, chains is not None, prune)
        self.modes.append(mode)
        self.chains.append(chains if prune else None)
        return len(self.modes) - 1

    def _order(self, mode: flat.Mode, tables: Tables, chains: pruning.Chains | None) -> None:
        """In what order cards go to the foundations: exactly along chains, or else roughly."""
        upto, after, later, chain_of, earlier = ([0] * DOWN for _ in range(5))
        for chain in chains.chains if chains else ():
            for place, code in enumerate(chain):
                upto[code] = 1 << code | (upto[chain[place - 1]] if place else 0)
                after[code] = pruning.union(1 << c for c in chain[place + 1 : place + 2])
                later[code] = pruning.union(1 << c for c in chain[place + 1 :])
                chain_of[code] = chain[0]
        foundations = self.rules.foundations
        mode.firsts = wave = pruning.union(tables.starts[pile] for pile in foundations)
        rows = {tables.onto[pile] for pile in foundations}
        reached = 0
        while wave:
            codes = pruning.codes_in(wave)
            for code in codes:
                earlier[code] = reached
            reached |= wave
            wave = pruning.union(row[code] for row in rows for code in codes) & ~reached
        mode.later = later
        mode.upto, mode.after, mode.chain, mode.earlier = upto, after, chain_of, earlier

    def _prune(self, mode: flat.Mode, tables: Tables, chains: pruning.Chains | None) -> None:
        safe = pruning.find_safe_moves(self.rules, tables, chains) if chains else None
        swaps = pruning.swap_piles(self.rules, tables) if chains else frozenset()
        mode.safe, mode.swaps = safe is not None, bool(swaps)
        mode.safe_while_busy = safe is not None and safe.while_busy
        mode.strict = safe is not None and safe.strict
        mode.needs = padded(safe.needs if safe else (), DOWN)
        # Where these rules hold at all, they hold for the same piles whatever the base.
        for pile in safe.sources if safe else ():
            self._traits[pile] |= flat.SAFE_SOURCE
        for pile in swaps:
            self._traits[pile] |= flat.SWAPS
        supplies = (
            pruning.supply_piles(self.rules, tables, chains, safe)
            if chains and safe
            else frozenset()
        )
        mode.supplies = bool(supplies)
        mode.takes_back_late = not supplies.isdisjoint(self.rules.foundations)
        for pile in supplies:
            self._traits[pile] |= flat.SUPPLY

    def _relax(self, mode: flat.Mode, tables: Tables, chained: bool, prune: bool) -> None:
        rules, codes = self.rules, pruning.CODES
        table = [pile for pile in rules.piles if pile.kind != Kind.FOUNDATION]
        builds = {tables.onto[pile.index] for pile in table}
        runs = {run for pile in table for run in tables.runs[pile.index]}
        children = [pruning.union(row[code] for row in builds) for code in codes]
        parents = [
            pruning.union(1 << c for c in codes if children[c] >> code & 1) for code in codes
        ]
        kin = list(zip(children, parents, strict=True))
        mode.kin = padded(map(kin.index, kin), DOWN)
        mode.children, mode.parents = padded(children, DOWN), padded(parents, DOWN)
        mode.carries = padded((pruning.union(row[code] for row in runs) for code in codes), DOWN)
        mode.fillers = padded(_fillers(pile, tables) for pile in rules.piles)
        mode.locks = prune and chained and relaxing.can_lock(rules)
        found = relaxing.find_neighbours(rules, tables, flat.SORTS, flat.SETS) if prune else None
        sets = [relaxing.NeedSet(0, 0, []), *(found.sets if found else ())]
        mode.sets = len(sets) - 1
        mode.sort = [found.sorts.get(code, 0) if found else 0 for code in range(DOWN)]
        mode.set_parent = padded((entry.parent for entry in sets), flat.SETS + 1)
        mode.set_sort = padded((entry.sort for entry in sets), flat.SETS + 1)
        mode.set_suppliers = padded((self.listed(entry.suppliers) for entry in sets), flat.SETS + 1)
        for pile in found.must_play if found else ():
            self._traits[pile] |= flat.MUST_PLAY

    def _fill_shape(self, tables: Sequence[Tables]) -> None:
        rules, shape, piles = self.rules, self.shape, self.rules.piles
        shape.piles, shape.cards, shape.copies = len(piles), len(rules.deck), rules.deck.copies
        shape.deck = card_set(rules.deck.distinct)
        shape.sources = bytearray(s.index in t.sources for t in piles for s in piles)
        shape.givers = self.listed(pile.index for pile in rules.givers)
        # The last move listed is tried first among equals.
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
        shape.traits = padded(self._traits)
        shape.discard = -1 if rules.discard is None else rules.discard
        shape.settles_widely = rules.settles_widely
        shape.win = self._tests(rules.win)
        if self.prune:
            calm, busy = (pile_classes(rules, ordered=ordered) for ordered in (False, True))
            shape.like = padded(calm) + padded(busy)
            classes = padded(card_classes(rules, tables), DOWN)
            shape.card_class = classes + [like + DOWN for like in classes]
        else:
            shape.like = list(range(flat.PILES)) * 2
            shape.card_class = list(range(flat.ROW))
        self._fill_stock()

    def _fill_stock(self) -> None:
        rules, shape = self.rules, self.shape
        stock, redeal, waste = rules.stock, rules.redeal, pruning.lone_waste(rules)
        shape.stock = stock.pile if stock else -1
        shape.waste = waste.index if waste else -1
        shape.targets = self.listed(stock.targets if stock else ())
        shape.draw_tests = self._tests(stock.tests if stock else ())
        shape.skips_spaces = bool(stock and stock.skips_spaces)
        shape.gather = self.listed(redeal.gather if redeal else ())
        shape.shuffles = bool(redeal and redeal.shuffle)
        shape.talon = self.prune and pruning.has_talon(rules)
        shape.disturbs = bool(stock or redeal) and not waste
