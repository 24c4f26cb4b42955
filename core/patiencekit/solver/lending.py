"""Objects that take long to set up, shared among threads."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

T = TypeVar("T")


class Lender(Generic[T]):
    def __init__(self, make: Callable[[], T], clear: Callable[[T], object] = id) -> None:
        """`clear` is called on each that comes back."""
        self._make, self._clear = make, clear
        self._idle: list[T] = []

    @contextmanager
    def borrowed(self) -> Iterator[T]:
        """One that no other thread has. One whose use ended in an error is not lent again."""
        try:
            thing = self._idle.pop()
        except IndexError:
            thing = self._make()
        yield thing
        self._clear(thing)
        self._idle.append(thing)
