"""Steps a batch in the machine. The engine makes the few moves that shuffle or peek.

To follow a shuffle with stand-ins, the machine would need a second way to shuffle, which every
search would pay for.
"""

from array import array
from bisect import bisect_left
from functools import partial

from patiencekit.engine.legal import redeals_left
from patiencekit.engine.memory import Memory
from patiencekit.engine.rules import Rules
from patiencekit.engine.secrets import footprints_of, peeks, shuffles
from patiencekit.game.action_space import ActionSpace
from patiencekit.model.state import ACTION, DEAL_STEP, NO_BASE, State
from patiencekit.primitives.footprint import Footprint
from patiencekit.solver.batch.records import Records, position_row
from patiencekit.solver.batch.rows import COLUMN_COUNTERS
from patiencekit.solver.batch.rules import (
    BASE_ROOM,
    MOVE_SORTS,
    SORT_ACTION,
    SORT_CARDS,
    SORT_DRAW,
    SORT_FIRST,
    SORT_REDEAL,
    BatchRules,
)
from patiencekit.solver.batch.runner import BatchRunner
from patiencekit.solver.lending import Lender
from patiencekit.solver.machine.limits import COUNTERS, FACES, padded
from patiencekit.solver.machine.lowering import Lowered


class MachineStepper:
    """Batches and threads may share it. Raises CannotLower."""

    reason = None

    def __init__(self, space: ActionSpace) -> None:
        self._rules, self._runners = space._rules, Lender(partial(BatchRunner, _lowered(space)))

    def put(self, records: Records, game: int, state: State, memory: Memory) -> None:
        records.write(game, position_row(state, memory))
        with self._runners.borrowed() as runner:
            runner.show(records.rows, game)

    def step(self, records: Records, actions: "array[int]") -> None:
        with self._runners.borrowed() as runner:
            left = runner.step(records.rows, actions)
        for game in left:
            self.put(records, game, *records.position_after(self._rules, game, actions[game]))


def _lowered(space: ActionSpace) -> BatchRules:
    rules, flat = space._rules, BatchRules()
    lowered, found, deck = Lowered(rules), rules.footprints, sorted(rules.deck.codes)
    flat.shape, flat.modes = lowered.shape, lowered.modes
    flat.deck, flat.span = len(deck), len(deck) + len(rules.piles)
    flat.columns = COLUMN_COUNTERS + 2 * len(rules.counters)
    flat.actions, flat.starts = len(space), space._starts
    flat.deal_choice = rules.deal_step[1]
    modes = lowered.mode_of | {NO_BASE: min(lowered.aiming_at.values(), default=0)}
    flat.mode_of = [modes.get(rank, 0) for rank in range(BASE_ROOM)]
    flat.aiming_at = [lowered.aiming_at.get(rank, -1) for rank in range(BASE_ROOM)]
    left = redeals_left(rules, State((), NO_BASE, 0, True, 0))
    flat.redeals = -1 if left is None else left
    flat.passes_differ = found.has("redeals") or found.has("shuffle by pass")
    flat.shuffles = [shuffles(parts) for parts in _by_sort(rules)]
    flat.peeks = [peeks(rules, parts) for parts in _by_sort(rules)]
    flat.twins = padded(rules.twins)
    flat.is_read = [counter in found.counters_read for counter in range(COUNTERS)]
    flat.first_copy = [bisect_left(deck, code) for code in range(FACES)]
    return flat


def _by_sort(rules: Rules) -> list[list[Footprint]]:
    """The effects that each sort of move can set off."""
    empty = State((b"",) * len(rules.piles), NO_BASE, 0, True, 0)
    examples = {
        SORT_CARDS: (empty, (0, 0, 1)),
        SORT_FIRST: (empty._replace(opened=False), (0, 0, 1)),
        SORT_DRAW: (empty._replace(piles=(b"\0",) * len(rules.piles)), DEAL_STEP),
        SORT_REDEAL: (empty, DEAL_STEP),
        SORT_ACTION: (empty, (ACTION, 0, 1)),
    }
    return [footprints_of(rules, *examples[sort]) for sort in range(MOVE_SORTS)]
