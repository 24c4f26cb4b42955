"""The workshop's long tasks, which run as jobs."""

from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.running.runner import Line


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
