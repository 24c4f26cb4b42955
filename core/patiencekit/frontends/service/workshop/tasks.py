"""The workshop's long tasks, which run as jobs."""

from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.running.runner import Line
from patiencekit.frontends.service.workshop import messages
from patiencekit.frontends.service.workshop.rewriting import with_changes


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
        cancel=line.cancelled_or_after(seconds),
    ).to_dict()


def tune(
    variant: pk.Variant, request: messages.Tune, max_states: int, seconds: float, line: Line
) -> dict[str, Any]:
    found = pk.tune(
        variant,
        request.target,
        within=request.within,
        max_states=max_states,
        jobs=1,
        progress=line.progress,
        cancel=line.cancelled_or_after(seconds),
    ).to_dict()
    for candidate in found["candidates"]:
        candidate["rules"] = with_changes(request.rules, variant, candidate["changes"])
    return found
