"""The way that a Service runs its searches."""

import time
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Abandoned = Callable[[], bool]


class Line(NamedTuple):
    """A task's way back to whoever asked for it."""

    progress: Callable[[int, int], None]
    cancelled: Callable[[], bool]

    def cancelled_or_after(self, seconds: float) -> Callable[[], bool]:
        deadline = time.monotonic() + seconds
        return lambda: self.cancelled() or time.monotonic() > deadline


class Runner(Protocol):
    """Runs searches. A task can be pickled, and keeps to its `seconds` by itself."""

    def run(self, task: Callable[[Line], T], seconds: float, abandoned: Abandoned) -> T:
        """The task's result. `abandoned` says whether the client has stopped waiting for it."""

    def close(self) -> None:
        """Stop every search."""


class InPlace:
    """Runs each search in the thread that asks for it, for a host that has no processes."""

    def __init__(self) -> None:
        self._closed = False

    def run(self, task: Callable[[Line], T], seconds: float, abandoned: Abandoned) -> T:
        return task(Line(lambda done, total: None, lambda: self._closed or abandoned()))

    def close(self) -> None:
        self._closed = True
