"""Estimates of the memory that a game holds, cheap enough to make at every move."""

from collections.abc import Iterable, Sequence
from sys import getsizeof

from patiencekit.model.state import DEAL_STEP, State, Step

_SAMPLES = 13
"""A prime, so that the samples seldom keep step with a cycle of moves."""


def size_of_states(states: Sequence[State]) -> int:
    """A state shares with the one before it the piles that the move left alone."""
    places = range(1, len(states), len(states) // _SAMPLES + 1)
    added = sum(_added(states[place - 1], states[place]) for place in places)
    return getsizeof(states) + added * len(states) // max(len(places), 1)


def _added(before: State, after: State) -> int:
    changed = (new for old, new in zip(before.piles, after.piles, strict=True) if new is not old)
    return sum(map(getsizeof, (after, after.piles, after.counters, *changed)))


def size_of_memories(memories: Sequence[tuple[bytes, ...]]) -> int:
    last = memories[-1] if memories else ()
    return len(memories) * sum(map(getsizeof, (last, *last)))


def size_of_steps(lists: Iterable[Sequence[Step]]) -> int:
    return sum(getsizeof(steps) + len(steps) * getsizeof(DEAL_STEP) for steps in lists)


def size_of_data(data: object) -> int:
    """Of JSON values."""
    size, waiting, seen = 0, [data], set[int]()
    while waiting:
        if id(value := waiting.pop()) not in seen:
            seen.add(id(value))
            size += getsizeof(value)
            if isinstance(value, dict | list):
                waiting += [*value, *value.values()] if isinstance(value, dict) else value
    return size
