"""The tasks that run in a worker."""

import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import patiencekit as pk
from patiencekit.frontends.service import replies
from patiencekit.frontends.service.workers import Line


class Allowance(NamedTuple):
    seconds: float
    memory: int

    def limits(self, line: Line) -> pk.Limits:
        return {"time_limit": self.seconds, "max_memory": self.memory, "cancel": line.cancelled}


def solve(catalog: pk.Catalog, save: str, allowance: Allowance, line: Line) -> replies.Solution:
    result = pk.solve(pk.Game.loads(save, catalog), **allowance.limits(line))
    return {
        "verdict": result.verdict.value,
        "moves": [str(move) for move in result.moves],
        "limit": result.limit,
    }


def hint(
    catalog: pk.Catalog, save: str, fair: bool, allowance: Allowance, line: Line
) -> replies.Hint:
    move = pk.hint(pk.Game.loads(save, catalog), fair=fair, **allowance.limits(line))
    return {"move": str(move) if move else None}


def winnable(variant: pk.Variant, start: int, allowance: Allowance, line: Line) -> replies.Winnable:
    found = pk.winnable_deal(
        variant,
        start,
        tries=sys.maxsize,
        # Many short tries find a winnable deal sooner than one long one.
        time_limit=allowance.seconds / 16,
        max_memory=allowance.memory,
        cancel=_after(allowance.seconds, line),
    )
    return {"deal": None if found is None else str(found)}


def _after(seconds: float, line: Line) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: line.cancelled() or time.monotonic() > deadline


def measure(
    variants: list[pk.Variant], deals: int, max_states: int, seconds: float, line: Line
) -> dict[str, Any]:
    from patiencekit import study

    return study.compare(
        variants,
        deals=deals,
        max_states=max_states,
        jobs=1,
        progress=line.progress,
        cancel=_after(seconds, line),
    ).to_dict()
