"""The way back from a lost position."""

import time
from typing import NamedTuple, Unpack

from patiencekit.game.game import Game
from patiencekit.solver.result import Limits, Verdict
from patiencekit.solver.solve import solve


class Rewind(NamedTuple):
    moves: int | None
    """How many moves to undo for a position that is proved winnable. None if none was found."""
    proved: bool
    """Whether every later position is proved lost. With no `moves`, the deal itself is."""


def last_winnable(game: Game, **limits: Unpack[Limits]) -> Rewind:
    """Find the latest position of a game that can be won, with every card known.

    `time_limit` is for all the searches together, and the other limits are for each.
    """
    # What comes before a winnable position is winnable, and what follows a lost one is lost.
    # Both ends are counted in moves to undo; `first` starts one before the deal.
    dealt = len(game.history)
    later, first, proved = -1, dealt + 1, True
    seconds, cancel = limits.get("time_limit"), limits.get("cancel") or bool
    started = time.monotonic()
    while first - later > 1:
        back = 0 if later < 0 else (first + later) // 2
        if later >= 0 and seconds is not None:
            seconds, started = seconds - (time.monotonic() - started), time.monotonic()
        if later >= 0 and (cancel() or (seconds is not None and seconds <= 0)):
            proved = False
            break
        if seconds is not None:
            limits["time_limit"] = seconds / 3 if first - later > 2 else seconds
        verdict = solve(_before(game, back), **limits).verdict
        if verdict == Verdict.WINNABLE:
            first = back
        else:
            later, proved = back, verdict == Verdict.UNWINNABLE
    return Rewind(first if first <= dealt else None, proved)


def _before(game: Game, moves: int) -> Game:
    earlier = game.copy()
    for _ in range(moves):
        earlier.undo()
    return earlier
