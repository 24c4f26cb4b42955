"""Processes that search. The solver holds the GIL, so in the server's it would stall every move."""

import contextlib
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from patiencekit.frontends.service.refusals import Refusal, refusal_for
from patiencekit.frontends.service.running.runner import Line

if TYPE_CHECKING:  # A browser's Python has no such module.
    from multiprocessing.connection import Connection

T = TypeVar("T")
_GRACE_SECONDS = 20
"""Past its own time limit, for a process that has yet to start or a plugin that never returns."""
_LOOK_SECONDS = 0.1
"""Between looks at whether the client is still there."""


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def run(
        self,
        task: Callable[[Line], T],
        seconds: float,
        progress: Callable[[int, int], None] = lambda done, total: None,
        abandoned: Callable[[], bool] = bool,
    ) -> T:
        deadline = time.monotonic() + seconds + _GRACE_SECONDS
        try:
            self._pipe.send(task)
            while time.monotonic() < deadline:
                if not self._pipe.poll(_LOOK_SECONDS):
                    if abandoned():
                        self.stop()
                        raise Refusal("bad-request", "the client did not wait for the answer")
                    continue
                kind, value = self._pipe.recv()
                if kind == "refusal":
                    raise value
                if kind == "result":
                    result: T = value
                    return result
                progress(*value)
        except (EOFError, OSError):
            self.stop()
            raise Refusal("failed", "the search was stopped before it had an answer") from None
        self.stop()
        raise Refusal("over-limit", f"the search overran its {seconds:g} seconds and was stopped")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class WorkerPool:
    """At most `size` workers, started when first needed and then kept."""

    def __init__(self, size: int, noun: str) -> None:
        self._size, self._noun = size, noun
        self._lock = threading.RLock()  # A signal handler may close the pool while it is closing.
        self._idle: list[Worker] = []
        self._busy: list[Worker] = []

    def take(self) -> Worker:
        with self._lock:
            if len(self._busy) >= self._size:
                limit = f"the limit on {self._noun} at one time is {self._size}"
                raise Refusal("busy", f"{limit}. Try again in a moment")
            self._idle = [worker for worker in self._idle if worker.alive]
            self._busy.append(self._idle.pop() if self._idle else Worker())
            return self._busy[-1]

    def give_back(self, worker: Worker) -> None:
        with self._lock:
            self._busy.remove(worker)
            self._idle.append(worker)

    def run(self, task: Callable[[Line], T], seconds: float, abandoned: Callable[[], bool]) -> T:
        worker = self.take()
        try:
            return worker.run(task, seconds, abandoned=abandoned)
        finally:
            self.give_back(worker)

    def close(self) -> None:
        with self._lock:
            self._size = 0
            for worker in (*self._idle, *self._busy):
                worker.stop()


def _work(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops us.
    os.dup2(2, 1)  # What a plugin prints must not land among the replies of `patience engine`.
    if hasattr(os, "nice"):
        os.nice(10)
    # Nothing is sent during a task, so the pipe stirs only when the server has gone.
    line = Line(lambda done, total: pipe.send(("progress", (done, total))), pipe.poll)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            pipe.poll(None)
            try:
                pipe.send(("result", pipe.recv()(line)))
            except (EOFError, ConnectionError):
                raise
            except Exception as error:
                pipe.send(("refusal", refusal_for(error)))
