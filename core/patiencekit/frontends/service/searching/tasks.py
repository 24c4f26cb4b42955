"""The searches, as tasks for a runner."""

from typing import NamedTuple

import patiencekit as pk
from patiencekit.frontends.service.running.runner import Line
from patiencekit.frontends.service.searching import messages

_LONGER = 1.3


class Allowance(NamedTuple):
    seconds: float
    memory: int

    def limits(self, line: Line) -> pk.Limits:
        return {"time_limit": self.seconds, "max_memory": self.memory, "cancel": line.cancelled}


def solve(catalog: pk.Catalog, save: str, allowance: Allowance, line: Line) -> messages.Solution:
    result = pk.solve(pk.Game.loads(save, catalog), **allowance.limits(line))
    return {
        "verdict": result.verdict.value,
        "moves": [str(move) for move in result.moves],
        "limit": result.limit,
    }


def hint(
    catalog: pk.Catalog, save: str, fair: bool, allowance: Allowance, line: Line
) -> messages.Hint:
    move = pk.hint(pk.Game.loads(save, catalog), fair=fair, **allowance.limits(line))
    return {"move": str(move) if move else None}


def winnable(
    variant: pk.Variant, start: int, allowance: Allowance, line: Line
) -> messages.Winnable:
    over, number = line.cancelled_or_after(allowance.seconds), start
    # Many short tries find a winnable deal sooner than one long one, unless all are too short.
    seconds = allowance.seconds / 16
    while not over():
        result = pk.solve(
            variant.deal(number), time_limit=seconds, max_memory=allowance.memory, cancel=over
        )
        if result.verdict == pk.Verdict.WINNABLE:
            return {"deal": str(number)}
        number += 1
        seconds *= _LONGER if result.limit == "time" else 1
    return {"deal": None}


def rewind(catalog: pk.Catalog, save: str, allowance: Allowance, line: Line) -> messages.Rewind:
    moves, proved = pk.last_winnable(pk.Game.loads(save, catalog), **allowance.limits(line))
    return {"moves": moves, "proved": proved}
