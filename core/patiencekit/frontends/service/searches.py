"""The tasks that run in a worker."""

import time
from typing import Any, NamedTuple

import patiencekit as pk
from patiencekit.frontends.service import replies
from patiencekit.frontends.service.workers import Line


class Budget(NamedTuple):
    seconds: float
    memory: int

    def limits(self, line: Line) -> pk.Limits:
        return {"time_limit": self.seconds, "max_memory": self.memory, "cancel": line.cancelled}


def solve(catalog: pk.Catalog, save: str, budget: Budget, line: Line) -> replies.Solution:
    result = pk.solve(pk.Game.loads(save, catalog), **budget.limits(line))
    return {
        "verdict": result.verdict.value,
        "moves": [str(move) for move in result.moves],
        "limit": result.limit,
    }


def hint(catalog: pk.Catalog, save: str, fair: bool, budget: Budget, line: Line) -> replies.Hint:
    move = pk.hint(pk.Game.loads(save, catalog), fair=fair, **budget.limits(line))
    return {"move": str(move) if move else None}


def winnable(variant: pk.Variant, start: int, budget: Budget, line: Line) -> replies.Winnable:
    deadline = time.monotonic() + budget.seconds
    # Many short tries find a winnable deal sooner than one long one.
    each = budget.seconds / 16
    while (left := deadline - time.monotonic()) > 0 and not line.cancelled():
        limits = budget._replace(seconds=min(each, left)).limits(line)
        if pk.solve(variant.deal(start), **limits).verdict == pk.Verdict.WINNABLE:
            return {"deal": str(start)}
        start += 1
    return {"deal": None}


def measure(
    variants: list[pk.Variant], deals: int, max_states: int, seconds: float, line: Line
) -> dict[str, Any]:
    from patiencekit import study

    deadline = time.monotonic() + seconds
    return study.compare(
        variants,
        deals=deals,
        max_states=max_states,
        jobs=1,
        progress=line.progress,
        cancel=lambda: line.cancelled() or time.monotonic() > deadline,
    ).to_dict()
