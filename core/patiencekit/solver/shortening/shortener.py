"""Chooses the ways of shortening that suit a game, and how much work each gets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from patiencekit.model.state import State
from patiencekit.solver.lending import Lender
from patiencekit.solver.machine.board import Page
from patiencekit.solver.machine.loading import schedule
from patiencekit.solver.machine.moves import DEAL_MOVE
from patiencekit.solver.machine.replay import Replay
from patiencekit.solver.pruners.facts import Facts
from patiencekit.solver.pruners.talon import has_talon
from patiencekit.solver.shortening.detours import Detours
from patiencekit.solver.shortening.draw_order import DrawOrder
from patiencekit.solver.shortening.finishing import Finisher
from patiencekit.solver.shortening.rehearsal import Rehearsal

Stop = Callable[[], object]

_DETOUR_ROUNDS = 12

# The work goes by the line's *spare* draws: those beyond one for each card of the stock.
_DRAWS_FOR_A_TRY = 12
_TRIES_IN_A_SWEEP = 8
_DRAWS_FOR_AN_ORDER = 10
_MOST_ORDERS = 64
_ROUNDS = 3
"""A line gets another round while it has more spare draws than the deck has cards."""


class _Ways(NamedTuple):
    """They share a board. Those that do not suit the game are None."""

    rehearsal: Rehearsal
    detours: Detours
    order: DrawOrder | None
    finisher: Finisher | None


class Shortener:
    """For the lines of one game. Threads may share it."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._ways = Lender(self._new_ways)

    def shortened(self, state: State, start: Page, line: list[int], stop: Stop) -> list[int]:
        """A line that wins in no more moves. `start` is `state`, packed in the line's first mode.

        The result depends on nothing else, unless `stop` returns true and so ends the work early.
        """
        stock = self._facts.rules.stock
        with self._ways_from(state) as ways:
            if stock is not None and (ways.order or ways.finisher):
                return self._with_fewer_draws(ways, start, line, len(state.piles[stock]), stop)
            return ways.detours.removed(start, line, _DETOUR_ROUNDS, stop)

    def without_detours(self, state: State, start: Page, line: list[int], stop: Stop) -> list[int]:
        """As `shortened`, for a line that need not win."""
        with self._ways_from(state) as ways:
            return ways.detours.removed(start, line, _DETOUR_ROUNDS, stop)

    @contextmanager
    def _ways_from(self, state: State) -> Iterator[_Ways]:
        with self._ways.borrowed() as ways:
            schedule(ways.rehearsal.play.dealer, self._facts.rules, state)
            yield ways

    def _new_ways(self) -> _Ways:
        facts = self._facts
        waste, draw = facts.waste, facts.draw
        sizes = set(draw.rounds) if draw and has_talon(facts) else set()
        rehearsal = Rehearsal(
            Replay(facts.lowered.shape, facts.lowered.modes),
            waste.index if waste else -1,
            sizes.pop() if len(sizes) == 1 else 0,
        )
        passes = bool(waste and facts.redeal)
        return _Ways(
            rehearsal,
            Detours(rehearsal),
            DrawOrder(rehearsal) if passes and rehearsal.draw else None,
            Finisher(rehearsal) if passes and not facts.rules.pairing else None,
        )

    def _with_fewer_draws(
        self, ways: _Ways, start: Page, line: list[int], stock: int, stop: Stop
    ) -> list[int]:
        def spare() -> int:
            return max(line.count(DEAL_MOVE) - stock, 0)

        dealer, sweeps = ways.rehearsal.play.dealer, 0
        for _ in range(_ROUNDS):
            before = len(line)
            if ways.order and dealer.endless and not dealer.horizon and not stop():
                # Where cards turn singly, the nearest is always best.
                width = 1 if ways.rehearsal.draw == 1 else 2 + spare() // _DRAWS_FOR_AN_ORDER
                line = ways.order.improved(start, line, min(width, _MOST_ORDERS))
            tried = 0
            while ways.finisher and (due := spare() // _DRAWS_FOR_A_TRY - tried) > 0 and not stop():
                points = min(due, _TRIES_IN_A_SWEEP)
                line = ways.finisher.improved(start, line, points, sweeps)
                tried, sweeps = tried + points, sweeps + 1
            if len(line) == before:
                return ways.detours.removed(start, line, _DETOUR_ROUNDS, stop)
            # What these ways leave has few detours, and one round finds nearly all.
            line = ways.detours.removed(start, line, 1, stop)
            if spare() <= len(self._facts.rules.deck):
                break
        return line
