"""A local worker: batches in on standard input, results out on standard output."""

import os
import pickle
import sys
import threading
import warnings
from queue import SimpleQueue
from typing import IO, Any

from patiencekit.solver.solve import SlowSolverWarning
from patiencekit.study.workers.batches import run_batch


def main() -> None:
    # A plugin that prints or reads must not get at the pipes.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    warnings.simplefilter("ignore", SlowSolverWarning)  # The study says so, once for all.
    inbox: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    while True:
        batch = inbox.get()
        try:
            reply: object = run_batch(*batch)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            reply = RuntimeError(f"a worker failed with {type(error).__name__}: {error}")
        try:
            replies.write(pickle.dumps(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(requests: IO[bytes], inbox: "SimpleQueue[Any]") -> None:
    """The pipe closes however the study ends, by kill -9 too, and the worker ends with it."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(0)
