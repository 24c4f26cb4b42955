"""The engine's Rules, copied into the machine's flat arrays."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from patiencekit import primitives as p
from patiencekit.engine.rules import Rules, Tables
from patiencekit.model.cards import CARDS, CODES, JOKER, card_set
from patiencekit.model.moves import Kind
from patiencekit.model.state import NO_BASE, State
from patiencekit.primitives.cards import PairTable
from patiencekit.solver.features import STANDARD, features
from patiencekit.solver.machine import flat
from patiencekit.solver.machine.cards import has
from patiencekit.solver.machine.compiling import FACES, CannotLower, Compiler
from patiencekit.solver.machine.limits import CHOICES, COUNTERS, ROW, STRIDE, TABLES, padded
from patiencekit.solver.machine.program import FACE_UP, Node

KNOWS = STANDARD

_COUNTER_ROOM = 2**31


def conjuncts(test: p.Test) -> list[p.Test]:
    """Tests that all hold just where this one does."""
    if type(test) is not p.AllOf:
        return [test]
    return [inner for part in test.tests for inner in conjuncts(part)]


def _is_of_moving_card(test: p.Test) -> bool:
    return type(test) is p.CardIn and test.card == p.MOVING


def _check(rules: Rules) -> None:
    if opaque := rules.footprints.opaque:
        raise CannotLower(f'the part "{opaque[0]}" runs Python during play')
    if unknown := features(rules) - KNOWS:
        raise CannotLower(f"the kernel does not know {min(unknown)}")
    for counter in rules.counters:
        cards = max((abs(worth) for _, worth in counter.worth), default=0) * len(rules.deck)
        if max(map(abs, (counter.least, counter.most, counter.start))) + cards >= _COUNTER_ROOM:
            raise CannotLower(f'the counter "{counter.name}" can grow too large')
    buried = (choice.piles[0] for choice in rules.choices if choice.action.buried)
    if len(rules.choices) + max(Counter(buried).values(), default=0) * len(rules.deck) > CHOICES:
        raise CannotLower("its actions offer too many moves")
    if choosers := {pile.index for pile in rules.piles if pile.chooses_base}:
        _check_choosers(rules, choosers)


def _check_choosers(rules: Rules, choosers: set[int]) -> None:
    """The machine takes the base from the first card that the player moves to such a pile."""
    unasked = {pile.index for pile in rules.refilled}
    for footprint in rules.footprints:
        recycled = (found for found in footprint.primitives if type(found) is p.Recycle)
        unasked.update(pile for found in recycled for pile in (*found.piles, rules.stock or 0))
    if rules.pairing and (
        rules.pairing.discard in choosers
        or any(rules.piles[pile].kind != Kind.FOUNDATION for pile in choosers)
    ):
        raise CannotLower("its pairs go to a foundation that chooses the base")
    if choosers & unasked:
        raise CannotLower("cards can be dealt to a pile that chooses the base")
    if any(has(rules.tables(NO_BASE).starts[pile], CODES[JOKER]) for pile in choosers):
        raise CannotLower("a joker can start a pile that chooses the base")


class Lowered:
    """The `shape` and `modes` of a game. Raises CannotLower."""

    def __init__(self, rules: Rules) -> None:
        _check(rules)
        self.rules = rules
        self.shape = flat.Shape()
        self.modes: list[flat.Mode] = []
        self.tables: list[Tables] = []
        """What each mode was made from."""
        self.mode_of: dict[int, int] = {}
        """By base rank, the mode once that is the base."""
        self.aiming_at: dict[int, int] = {}
        """By base rank, the mode before it is chosen, in which no other rank can be."""
        self._compiler = Compiler(len(rules.piles))
        self._fill_piles()
        self._fill_tests()
        self._fill_dealing()
        self._fill_actions()
        self._fill_counters()
        plan = rules.plan
        bases = [plan.fixed_base] if plan.base_mode == "fixed" else list(rules.deck.ranks)
        for base in bases:
            self.mode_of[base] = self._add_mode(rules.tables(base), len(self.modes))
        if any(pile.chooses_base for pile in rules.piles):
            self.aiming_at = {base: self._aim(base) for base in bases}
        self.shape.lists = self._compiler.lists

    def modes_for(self, state: State, base: int = 0) -> list[int]:
        """The modes that between them have all lines from here, or those that choose `base`."""
        if state.base:
            return [self.mode_of[state.base]]
        return [mode for rank, mode in self.aiming_at.items() if base in (0, rank)]

    def _aim(self, base: int) -> int:
        """Every line chooses one rank or none, so a mode for each rank misses no line."""
        rules, before = self.rules, self.rules.tables(NO_BASE)
        choosers = {pile.index for pile in rules.piles if pile.chooses_base}
        aimed = card_set(card for card in CARDS if card.rank == base)
        starts, fills = (
            tuple(cards & aimed if pile in choosers else cards for pile, cards in enumerate(sets))
            for sets in (before.starts, before.fills)
        )
        tables = replace(before, starts=starts, fills=fills)
        # Effects and `Fits` find no room on such a pile until the base is chosen.
        asks_room = any(choosers & (f.put_on | f.tops) for f in rules.footprints)
        if not asks_room and self._contents(tables) == self._contents(rules.tables(base)):
            return self.mode_of[base]
        mode = self._add_mode(tables, self.mode_of[base])
        self.modes[mode].awaits_base = True
        return mode

    def _contents(self, tables: Tables) -> tuple[object, ...]:
        sets = [*map(tables.evaluated.cards, self._compiler.sets)]
        rows = [*map(tables.evaluated.table, self._compiler.tables)]
        return (
            tables.onto,
            tables.runs,
            tables.starts,
            tables.pairs,
            tables.fills,
            sets,
            rows,
        )

    def _add_mode(self, tables: Tables, once_chosen: int) -> int:
        mode, compiler = flat.Mode(), self._compiler
        rows = [*map(tables.evaluated.table, compiler.tables)]
        numbers: dict[int, int] = {}

        def row(table: PairTable) -> int:
            if id(table) not in numbers:
                if table not in rows:
                    rows.append(table)
                numbers[id(table)] = rows.index(table)
            if len(rows) > TABLES:
                raise CannotLower(f"it has more than {TABLES} different ways to build")
            return numbers[id(table)]

        mode.onto = padded(row(table) * ROW for table in tables.onto)
        mode.runs = padded(compiler.listed(dict.fromkeys(map(row, runs))) for runs in tables.runs)
        mode.pairs = row(tables.pairs) * ROW
        mode.table = array("q", [cards for table in rows for cards in table])
        mode.sets = array("q", [*map(tables.evaluated.cards, compiler.sets), 0])
        mode.starts = padded(tables.starts)
        mode.fills = padded(tables.fills)
        mode.once_chosen, mode.awaits_base = once_chosen, False
        self.modes.append(mode)
        self.tables.append(tables)
        return len(self.modes) - 1

    def _fill_piles(self) -> None:
        rules, shape, piles, listed = (
            self.rules,
            self.shape,
            self.rules.piles,
            self._compiler.listed,
        )
        shape.piles = shape.hand = len(piles)
        shape.deck = rules.deck.codes
        shape.sources = bytearray(
            t.index in s.destinations and s is not t for t in piles for s in piles
        )
        shape.givers = listed(pile.index for pile in rules.givers)
        shape.pairers = listed(pile.index for pile in rules.givers if pile.kind != Kind.FOUNDATION)
        # Moves to the foundations are listed last.
        takers = sorted(rules.takers, key=lambda pile: pile.kind == Kind.FOUNDATION)
        shape.takers = listed(pile.index for pile in takers)
        shape.foundations = listed(rules.foundations)
        shape.refilled = listed(pile.index for pile in rules.refilled)
        shape.share = padded(min(pile.share, STRIDE) for pile in piles)
        shape.capacity = padded([*(min(pile.capacity, 2 * STRIDE) for pile in piles), 2 * STRIDE])
        shape.face = padded([*(FACES[pile.face] for pile in piles), FACE_UP])
        shape.lifts = padded(pile.lifts for pile in piles)
        shape.fewest = padded(min(pile.fewest, STRIDE) for pile in piles)
        shape.most = padded(min(pile.most, STRIDE) for pile in piles)
        shape.claims_from = padded(pile.first if pile.in_order else pile.index for pile in piles)
        shape.covers = padded(listed(dict.fromkeys(pile.covered_by)) for pile in piles)
        shape.refill = padded(listed(dict.fromkeys(pile.refill)) for pile in piles)
        shape.discard = rules.pairing.discard if rules.pairing else -1
        shape.settles_widely = rules.settles_widely

    def _fill_tests(self) -> None:
        rules, shape, compiler = self.rules, self.shape, self._compiler
        compiled: dict[int, Node | None] = {}

        def of_move(test: p.Test) -> Node | None:
            if id(test) not in compiled:
                compiled[id(test)] = compiler.test(test, of_move=True)
            return compiled[id(test)]

        def of_space(test: p.Test) -> Node | None:
            """A test of the card alone is already in `Mode.fills`."""
            return (
                None
                if test == p.NEVER or all(map(_is_of_moving_card, conjuncts(test)))
                else of_move(test)
            )

        shape.departure = [of_move(pile.departure) for pile in rules.piles]
        shape.arrival = [of_move(pile.arrival) for pile in rules.piles]
        shape.filling = [of_space(pile.filling) for pile in rules.piles]
        shape.traits = padded(map(self._traits, rules.piles))
        shape.pair_test = compiler.test(rules.pairing.test) if rules.pairing else None
        shape.win = compiler.test(rules.win)
        shape.lose = None if rules.lose is None else compiler.node(rules.lose)

    def _traits(self, pile: p.Pile) -> int:
        opening, shape = self.rules.opening, self.shape
        traits = {
            flat.FOUNDATION: pile.kind == Kind.FOUNDATION,
            flat.TAKES_TOP: pile.takes_top,
            flat.FLIPS: pile.flips,
            flat.FLIPS_LAST: pile.flips_last,
            flat.CHOOSES_BASE: pile.chooses_base,
            flat.OPENS_FROM: not opening or pile.index in opening.sources,
            flat.OPENS_TO: not opening or pile.index in opening.targets,
            flat.TESTS_DEPARTURE: shape.departure[pile.index] is not None,
            flat.TESTS_ARRIVAL: shape.arrival[pile.index] is not None,
            flat.TESTS_FILLING: shape.filling[pile.index] is not None,
        }
        return sum(trait for trait, held in traits.items() if held)

    def _fill_dealing(self) -> None:
        rules, shape, compiler = self.rules, self.shape, self._compiler
        drawing, redealing = rules.drawing, rules.redealing
        shape.stock = -1 if rules.stock is None else rules.stock
        shape.draws = drawing is not None
        shape.draw_test = compiler.test(drawing.test) if drawing else None
        shape.draw = compiler.effects(drawing.effects if drawing else ())
        shape.redeal_test = compiler.test(redealing.test) if redealing else None
        shape.redeal = compiler.effects(redealing.effects if redealing else ())

    def _triggers(self, triggers: Iterable[p.Trigger]) -> Node | None:
        chain = None
        for trigger in reversed(list(triggers)):
            node = Node()
            node.body, node.next = self._compiler.effects(trigger.effects), chain
            node.index = self._compiler.listed(trigger.piles)
            chain = node
        return chain

    def _ignores_picks(self, test: p.Test, action: p.Action) -> bool:
        footprint = self.rules.footprints.actions.blank()
        footprint.visit(test, action.scope())
        return footprint.features.isdisjoint([*action.scope(), "count"])

    def _fill_actions(self) -> None:
        rules, shape, compiler = self.rules, self.shape, self._compiler
        shape.picks = array("i", [*(compiler.listed(choice.piles) for choice in rules.choices), 0])
        shape.actions, end = None, len(rules.choices)
        for action in reversed(rules.actions):
            node = Node()
            node.high = end
            node.low = end = end - sum(choice.action is action for choice in rules.choices)
            tests = conjuncts(action.test)
            general = [test for test in tests if self._ignores_picks(test, action)]
            node.first = compiler.node(p.all_of(test for test in tests if test not in general))
            node.second = compiler.node(p.all_of(general))
            node.body, node.flag = compiler.effects(action.effects), action.buried
            node.otherwise = self._triggers(
                t for t in rules.on[p.On.ACTION] if t.action == action.name
            )
            node.next, shape.actions = shape.actions, node
        shape.reacts = bool(rules.triggers)
        shape.on_first_move = self._triggers(rules.on[p.On.FIRST_MOVE])
        shape.on_move = self._triggers(rules.on[p.On.MOVE])
        shape.on_pair = self._triggers(rules.on[p.On.PAIR])
        shape.on_draw = self._triggers(rules.on[p.On.DRAW])
        shape.on_redeal = self._triggers(rules.on[p.On.REDEAL])
        shape.on_emptied = self._triggers(rules.on[p.On.EMPTIED])
        shape.on_turned = self._triggers(rules.on[p.On.TURNED])
        shape.always = self._triggers(rules.on[p.On.ALWAYS])

    def _fill_counters(self) -> None:
        shape, counters = self.shape, self.rules.counters
        shape.counters = len(counters)
        shape.least = padded((counter.least for counter in counters), COUNTERS)
        shape.greatest = padded((counter.most for counter in counters), COUNTERS)
        piles = (dict(counter.worth) for counter in counters)
        shape.worth_piles = padded(map(self._compiler.listed, piles), COUNTERS)
        worth = array("i", [0]) * (len(counters) * shape.piles + 1)
        for number, counter in enumerate(counters):
            for pile, amount in counter.worth:
                worth[number * shape.piles + pile] += amount
        shape.worth = worth
