"""The searches, as tasks for a runner."""

import sys
from typing import NamedTuple

import patiencekit as pk
from patiencekit.frontends.service.running.runner import Line
from patiencekit.frontends.service.searching import messages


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
    found = pk.winnable_deal(
        variant,
        start,
        tries=sys.maxsize,
        # Many short tries find a winnable deal sooner than one long one.
        time_limit=allowance.seconds / 16,
        max_memory=allowance.memory,
        cancel=line.cancelled_or_after(allowance.seconds),
    )
    return {"deal": None if found is None else str(found)}


def rewind(catalog: pk.Catalog, save: str, allowance: Allowance, line: Line) -> messages.Rewind:
    moves, proved = pk.last_winnable(pk.Game.loads(save, catalog), **allowance.limits(line))
    return {"moves": moves, "proved": proved}
