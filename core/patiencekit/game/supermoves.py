"""A run's move as single moves through free cells and spaces.

To move cards, park the top few in a free place, move the rest without that place, and bring the
parked cards after them. The engine is asked about every step, so no rule is repeated here.
"""

from collections.abc import Iterator
from typing import NamedTuple

from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_legal
from patiencekit.engine.refusals import refusal
from patiencekit.engine.rules import Rules
from patiencekit.model.cards import DOWN
from patiencekit.model.errors import Refusal
from patiencekit.model.moves import Kind, Move
from patiencekit.model.state import State, Step
from patiencekit.model.text import counted


class _Task(NamedTuple):
    """Move the run's cards from `low` up to `high`, with the `free` piles to park in."""

    low: int
    high: int
    source: int
    target: int
    joins: bool
    """Whether the target already holds the card below `low`."""
    free: tuple[int, ...]


class _Way(NamedTuple):
    length: int
    place: int = 0
    """The parking place, as an index into `free`."""
    parked: int = 0
    """How many cards are parked: none where the move is legal as it is."""


class _Planner:
    def __init__(self, rules: Rules, state: State, step: Step) -> None:
        self.rules, self.state = rules, state
        self.source, self.target, count = step
        self.under, self.run = state.piles[self.source][:-count], state.piles[self.source][-count:]
        self.sorts = [(pile.first, pile.capacity) for pile in rules.piles]
        self.sorts[self.source], self.sorts[self.target] = (-1, 0), (-2, 0)
        self.ways: dict[object, _Way | None] = {}
        self.free = tuple(
            pile.index
            # Cells first: they leave the table tidier while the run is on its way.
            for pile in sorted(rules.takers, key=lambda pile: pile.capacity)
            if not state.piles[pile.index]
            and pile.lifts
            and pile.kind != Kind.FOUNDATION
            and pile.index != self.target
        )

    def steps(self) -> list[Step] | None:
        task = _Task(0, len(self.run), self.source, self.target, False, self.free)
        # Each card must at least lie on the one below it, which rules most moves out at once.
        tables = self.rules.tables(self.state.base)
        onto, there = tables.onto[self.target], self.state.piles[self.target]
        wanted = onto[there[-1]] if there else tables.starts[self.target]
        return list(self._spelt(task)) if wanted >> self.run[0] & 1 and self._way(task) else None

    def position(self, task: _Task) -> State:
        """The position in which a task's cards would move, as far as its two piles go."""
        low, high, source, target, joins, _ = task
        piles = list(self.state.piles)
        piles[self.source] = self.under + self.run[:low]
        piles[source] += self.run[low:high]
        piles[target] += self.run[:low] if target == self.target else self.run[low - joins : low]
        return self.state._replace(piles=tuple(piles))

    def _way(self, task: _Task) -> _Way | None:
        sorts = self.sorts
        free = tuple([sorts[pile] for pile in task.free])
        key = (task.low, task.high, sorts[task.source], sorts[task.target], task.joins, free)
        if key not in self.ways:
            self.ways[key] = self._shortest(task)
        return self.ways[key]

    def _shortest(self, task: _Task) -> _Way | None:
        count = task.high - task.low
        if is_legal(self.rules, self.position(task), (task.source, task.target, count)):
            return _Way(1)
        best = None
        for place, parked in self._choices(task):
            length = 0
            for part in _parts(task, place, parked):
                if (way := self._way(part)) is None:
                    break
                length += way.length
            else:
                if best is None or length < best.length:
                    best = _Way(length, place, parked)
                if length < 2 * count:  # No card is parked twice, which is good enough.
                    break
        return best

    def _choices(self, task: _Task) -> Iterator[tuple[int, int]]:
        """One free pile of each sort, with each number of cards; whole runs are tried first."""
        sorts = [self.sorts[pile] for pile in task.free]
        choices = [
            (sorts.index(sort), parked)
            for sort in dict.fromkeys(sorts)
            for parked in range(1, min(task.high - task.low - 1, sort[1]) + 1)
        ]

        def order(choice: tuple[int, int]) -> int:
            parking = _parts(task, *choice)[0]
            step = (parking.source, parking.target, choice[1])
            return -choice[1] * is_legal(self.rules, self.position(parking), step)

        return iter(sorted(choices, key=order))

    def _spelt(self, task: _Task) -> Iterator[Step]:
        way = self._way(task)
        assert way is not None
        if way.parked:
            for part in _parts(task, way.place, way.parked):
                yield from self._spelt(part)
        else:
            yield task.source, task.target, task.high - task.low


def _parts(task: _Task, place: int, parked: int) -> tuple[_Task, _Task, _Task]:
    spot, free = task.free[place], task.free[:place] + task.free[place + 1 :]
    cut = task.high - parked
    return (
        _Task(cut, task.high, task.source, spot, False, free),
        _Task(task.low, cut, task.source, task.target, task.joins, free),
        _Task(cut, task.high, spot, task.target, True, free),
    )


def _is_shown_run(state: State, step: Step) -> bool:
    source, target, count = step
    cards = state.piles[source]
    return 0 <= source != target and 1 < count <= len(cards) and max(cards[-count:]) < DOWN


def expansion(rules: Rules, state: State, step: Step) -> list[Step] | None:
    """Legal moves that together do just what `step` would do, or None if there are none."""
    if is_legal(rules, state, step):
        return [step]
    if not _is_shown_run(state, step) or not (steps := _Planner(rules, state, step).steps()):
        return None
    reached = state
    for single in steps:
        if not is_legal(rules, reached, single):
            return None
        reached = apply(rules, reached, single)
    return steps if reached.piles == apply(rules, state, step).piles else None


def why_no_expansion(rules: Rules, state: State, move: Move) -> Refusal:
    step = rules.step(move)
    reason = refusal(rules, state, move)
    if step is None or not _is_shown_run(state, step):
        return reason
    source, target, count = step
    planner = _Planner(rules, state, step)
    for card in range(count):
        position = planner.position(_Task(card, card + 1, source, target, True, ()))
        if not is_legal(rules, position, (source, target, 1)):
            return refusal(rules, position, Move(move.source, move.target))
    if not planner.free and not rules.plan.of_kind(Kind.CELL):
        return reason
    cards = counted(count, "card")
    return Refusal("no-room", f"there are too few free cells and spaces to move {cards} there")
