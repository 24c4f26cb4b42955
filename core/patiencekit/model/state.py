"""A position, as the engine and the solvers hold it."""

from typing import NamedTuple

Step = tuple[int, int, int]
"""A move by pile index: source, target and number of cards."""

DEAL_STEP: Step = (-1, -1, 0)
ACTION = -2
"""The source of a named action's step. Its target is a place in `Rules.choices`."""
NO_BASE = 0


class State(NamedTuple):
    piles: tuple[bytes, ...]
    """The card codes of each pile, bottom to top."""
    base: int
    """The base rank, or `NO_BASE` while it has yet to be chosen."""
    redeals: int
    """How many redeals have been used."""
    opened: bool
    """False while a prescribed first move is still to be made."""
    seed: int
    """What shuffled redeals are drawn from."""
    counters: tuple[int, ...] = ()
    """The value of each counter, less what it counts for the cards where they lie."""
