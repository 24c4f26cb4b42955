"""A Plan lowered to indexes, flags and tables: the one form of the rules that is ever executed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntFlag

from patiencekit.engine.tables import Tables, pair_table, refusing
from patiencekit.model.cards import SEEN, Card, card_set
from patiencekit.model.moves import DEAL, Kind, Move
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.parts.base import Condition, Deal, MovePredicate, Part, blaming
from patiencekit.parts.conditions import Count
from patiencekit.parts.context import Position, Ranks
from patiencekit.spec import clauses
from patiencekit.spec.plan import Plan, PlannedGroup, covers


class Lift(IntFlag):
    """What may leave a pile for one that is neither a foundation nor a cell."""

    ONE = 1
    RUNS = 2
    LONGEST_RUN = 4
    PILE = 8
    ANY = 16


@dataclass(frozen=True, slots=True)
class Test:
    """A condition. A built-in one is told by its bounds; a plugin's has `piles` of None."""

    part: Condition
    piles: tuple[int, ...] | None = None
    low: int = 0
    high: int = 0
    each: bool = False


@dataclass(frozen=True, slots=True)
class Gate:
    index: int
    clause: clauses.Gate
    sources: frozenset[int]
    single: bool
    tests: tuple[Test, ...]
    predicates: tuple[MovePredicate, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    index: int
    id: str
    kind: Kind
    group: PlannedGroup
    share: int
    """How many cards it is dealt."""
    capacity: int
    covered_by: tuple[int, ...]
    lifts: int
    """`Lift` flags; none where cards never leave."""
    sources: frozenset[int]
    """The piles whose cards are allowed to come here at all."""
    takes: tuple[Gate, ...] | None
    spaces: tuple[Gate, ...] | None
    """For both: one gate must pass, and None lets everything through."""
    fewest: int
    most: int
    """How many cards may arrive at once."""
    takes_top: bool
    """Whether a top card may come here even where its pile only moves in runs or whole."""
    in_order: bool
    refill: tuple[int, ...]
    flips: bool
    flips_last: bool
    """Whether a face-down card turns up once it is alone, in a pile that otherwise never flips."""
    twin: int
    """The first pile that the rules cannot tell from this one, order of dealing aside."""


@dataclass(frozen=True, slots=True)
class Stock:
    pile: int
    draws: tuple[int, ...]
    """Cards for each target, by pass; the last stands for all later passes."""
    targets: tuple[int, ...]
    tests: tuple[Test, ...]
    skips_spaces: bool
    shows: str
    diverter: Deal | None
    """The plugin's deal, where it sends some of the cards drawn to the foundations."""

    def receivers(self, piles: Sequence[bytes]) -> Sequence[int]:
        """The targets of the next draw. If all would be passed by, the first is not."""
        if not self.skips_spaces:
            return self.targets
        return [pile for pile in self.targets if piles[pile]] or self.targets[:1]


@dataclass(frozen=True, slots=True)
class Redeal:
    times: int | None
    """None is without limit."""
    shuffle: bool
    gather: tuple[int, ...]
    """Empty where a plugin's deal does the gathering."""


class Rules:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.spec, self.deck = plan, plan.spec, plan.deck
        self.ids = plan.ids
        self.index = {pile: index for index, pile in enumerate(self.ids)}
        self.gates: list[Gate] = []
        self.stock = self._stock()
        self.redeal = self._redeal()
        self.win = self._tests(self.spec.win_conditions)
        self.plugin_parts = tuple(
            part
            for part in self.spec.used_parts()
            if (isinstance(part, MovePredicate | Condition) and not isinstance(part, Count))
            or (self.stock and part is self.stock.diverter)
        )
        """The parts that act during play, about which nothing can be assumed."""
        self.piles = tuple(pile for group in plan.groups for pile in self._piles(group))
        self.foundations = plan.piles(("foundation",))
        self.chooses_base = frozenset(
            pile for group in plan.groups if group.rules.base == "chosen" for pile in group.piles
        )
        first = self.spec.first_move
        self.first_sources = plan.piles(first.from_ if first else None)
        self.first_targets = plan.piles(first.to if first else None)
        self.first_fills = plan.piles(first.then_deal or () if first else ())
        """The piles that, if empty after the first move, each get a card from the stock."""
        self.discard = self.foundations[0] if self.spec.pairs else None
        """Where matched pairs go."""
        self.givers = tuple(pile for pile in self.piles if pile.lifts)
        self.takers = tuple(
            pile for pile in self.piles if pile.group.rules.build or pile.group.rules.spaces
        )
        self.refilled = tuple(pile for pile in self.piles if pile.refill)
        self.feeders = frozenset(source for pile in self.refilled for source in pile.refill)
        self.settles_widely = bool(
            self.refilled or self.spec.pairs or any(pile.covered_by for pile in self.piles)
        )
        """Whether a move can set anything off beyond the pile that it leaves."""
        self._tables: dict[int, Tables] = {}
        self._moves: dict[Step, Move] = {DEAL_STEP: DEAL}

    def tables(self, base: int) -> Tables:
        if base not in self._tables:
            self._tables[base] = self._evaluate(base)
        return self._tables[base]

    def moves(self, steps: Sequence[Step]) -> list[Move]:
        known = self._moves
        try:
            return [known[step] for step in steps]
        except KeyError:
            for step in steps:
                if step not in known:
                    known[step] = Move(self.ids[step[0]], self.ids[step[1]], step[2])
            return [known[step] for step in steps]

    def step(self, move: Move) -> Step | None:
        """None where the game has no such pile."""
        if not move.source:
            return DEAL_STEP
        try:
            return self.index[move.source], self.index[move.target], move.count
        except KeyError:
            return None

    def ranks(self, base: int) -> Ranks:
        return Ranks(self.deck.ranks, base or None)

    def holds(self, test: Test, state: State) -> bool:
        if test.piles is None:
            with blaming(test.part):
                return bool(test.part.holds(SeenPosition(self, state)))
        piles = state.piles
        if test.each:
            return all(test.low <= len(piles[pile]) <= test.high for pile in test.piles)
        return test.low <= sum([len(piles[pile]) for pile in test.piles]) <= test.high

    def _tests(self, parts: Iterable[Part]) -> tuple[Test, ...]:
        tests = []
        for part in parts:
            if isinstance(part, Count):
                names, *bounds = part.bounds()
                tests.append(Test(part, self.plan.piles(names), *bounds))  # type: ignore[arg-type]
            elif isinstance(part, Condition):
                tests.append(Test(part))
        return tuple(tests)

    def _gates(self, entries: tuple[clauses.Gate, ...]) -> tuple[Gate, ...] | None:
        if any(entry.to_data() == "any" for entry in entries):
            return None
        first = len(self.gates)
        for entry in entries:
            self.gates.append(
                Gate(
                    len(self.gates),
                    entry,
                    frozenset(self.plan.piles(entry.from_)),
                    bool(entry.single),
                    self._tests(entry.when.parts if entry.when else ()),
                    tuple(part for part in entry.parts if isinstance(part, MovePredicate)),
                )
            )
        return tuple(self.gates[first:])

    def _sources(self, group: PlannedGroup) -> frozenset[int]:
        def reaches(other: PlannedGroup) -> bool:
            if other.rules.to is not None:
                return group.piles[0] in self.plan.piles(other.rules.to)
            return not other.kind == group.kind == Kind.FOUNDATION

        return frozenset(
            pile for other in self.plan.groups if reaches(other) for pile in other.piles
        )

    def _piles(self, group: PlannedGroup) -> Iterable[Pile]:
        rules, plan = group.rules, self.plan
        lifts = sum(Lift[name.upper().replace("-", "_")] for name in set(rules.move))
        takes, spaces = self._gates(rules.takes), self._gates(rules.spaces)
        sources, over = self._sources(group), covers(group)
        traits = list(zip(group.capacities, plan.bases(group), plan.suits(group), strict=True))
        alike = not any(over) and not self.plugin_parts
        for place, index in enumerate(group.piles):
            capacity = group.capacities[place]
            yield Pile(
                index=index,
                id=group.ids[place],
                kind=group.kind,
                group=group,
                share=group.shares[place],
                capacity=capacity,
                covered_by=over[place],
                lifts=int(lifts),
                sources=sources - {index},
                takes=takes,
                spaces=spaces,
                fewest=capacity if rules.receive == "complete" else 1,
                most=1 if rules.receive == "one" else capacity,
                takes_top=group.kind in (Kind.FOUNDATION, Kind.CELL),
                in_order=rules.slots == "in-order",
                refill=plan.piles(rules.refill),
                flips=rules.face_up not in ("none", "last"),
                flips_last=rules.face_up == "last",
                twin=group.piles[traits.index(traits[place])] if alike else index,
            )

    def _stock(self) -> Stock | None:
        for group in self.plan.of_kind(Kind.STOCK):
            rules = group.rules
            return Stock(
                group.piles[0],
                rules.draw if isinstance(rules.draw, tuple) else (rules.draw or 0,),
                self.plan.piles(("waste",) if rules.draw_to is None else rules.draw_to),
                self._tests(rules.draw_when.parts if rules.draw_when else ()),
                bool(rules.skip_spaces),
                rules.face_up,
                self._diverter(),
            )
        return None

    def _diverter(self) -> Deal | None:
        dealer = self.spec.dealing
        with blaming(dealer):
            return dealer if any(map(dealer.founds_drawn, self.deck.distinct)) else None

    def _redeal(self) -> Redeal | None:
        redeal = self.spec.redeal
        if not redeal or redeal.times == 0:
            return None
        times = None if redeal.times == "unlimited" else redeal.times
        return Redeal(times, redeal.shuffle, self.plan.piles(redeal.gather))

    def _evaluate(self, base: int) -> Tables:
        deck, ranks = self.deck, self.ranks(base)

        def matching(*patterns: str) -> int:
            return card_set(c for c in deck.distinct if any(ranks.matches(c, p) for p in patterns))

        onto, runs, starts = [], [], []
        for group in self.plan.groups:
            rules, count = group.rules, len(group.piles)
            onto += [pair_table(rules.build, deck, base)] * count
            in_runs = rules.run_rules() if set(rules.move) - {"one", "any"} else ()
            runs += [tuple(pair_table([run], deck, base) for run in in_runs)] * count
            wanted = list(zip(self.plan.bases(group), self.plan.suits(group), strict=True))
            found = {}
            for first, suit in set(wanted):
                unbound = ("base" if base else "any") if first in ("chosen", "dealt") else first
                found[first, suit] = matching(unbound) & matching(suit) if rules.spaces else 0
            starts += [found[key] for key in wanted]
        gate_cards = [
            matching(*(("any",) if gate.clause.cards is None else gate.clause.cards))
            & card_set(c for c in deck.distinct if not refusing(gate.clause.parts, c, None, ranks))
            for gate in self.gates
        ]
        pairs = pair_table([self.spec.pairs] if self.spec.pairs else [], deck, base)
        return Tables(tuple(onto), tuple(runs), tuple(starts), tuple(gate_cards), pairs)


class SeenPosition(Position):
    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._state = rules, state
        self.ranks = rules.ranks(state.base)
        self.redeals_used = state.redeals

    def __getitem__(self, pile: str) -> tuple[Card | None, ...]:
        return tuple([SEEN[code] for code in self._state.piles[self._rules.index[pile]]])

    def ids(self, *names: str) -> tuple[str, ...]:
        return self._rules.plan.named_ids(names)
