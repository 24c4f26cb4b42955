"""The `patience` command."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NoReturn

__all__ = ["main"]

INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run the command line, and exit."""
    with _quiet_interrupt():
        from patiencekit.frontends.cli import app
    app.run(args)


@contextmanager
def _quiet_interrupt() -> Iterator[None]:
    """Ctrl-C exits at once, for an import can turn a KeyboardInterrupt into any other error."""
    swapped = False
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        with suppress(ValueError):  # Only the main thread hears signals.
            signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
            swapped = True
    try:
        yield
    finally:
        if swapped:
            signal.signal(signal.SIGINT, signal.default_int_handler)
