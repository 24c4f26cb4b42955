"""The sizes of the kernel's arrays."""

from collections.abc import Iterable

COMPILED = not __file__.endswith(".py")

PILES = 201
"""Room for every pile, and the hand."""
PILE_LIST = PILES + 1
"""Room for a list of piles and its `END`."""
STRIDE = 432
"""Room for the tallest pile. It is no power of two, so that piles do not share cache sets."""
PLACES = PILES * STRIDE
FACES = 64
"""Room for the codes of face-up cards."""
ROW = 2 * FACES
"""Room for the codes of all cards, face up or down."""
TABLES = 250
"""Different ways for one card to follow another."""
MODES = 2 * 13
"""For each base rank, one before it is chosen and one after."""
PASSES = 256
"""Passes through the stock that a board can count."""
OFFERS = 3 * STRIDE
"""Room for each card to be offered twice over, as the top of the stock and of the waste."""
CHOICES = 10_000
"""Ways to pick piles for actions."""
PICKS = 6
COUNTERS = 32
MOVES = (OFFERS + PILES) * PILES + CHOICES + 1
"""Every offer to every pile, every pair, the actions and the deal."""
DEPTH = 48
"""How deep primitives may be nested."""
SELECTED = 2 * (DEPTH + 1) * PILES
"""Room for two lists of piles at each depth."""
PAGE = 16384
END = 255
"""Ends a list of piles, or a packed pile."""


def filled(length: int, value: int = 0) -> list[int]:
    """The first value of an array. Compiled, it is copied into a C array of just this length."""
    return [value] * length


def padded(values: Iterable[int], length: int = PILES) -> list[int]:
    given = list(values)
    return given + filled(length - len(given))


def by_mode(rows: Iterable[Iterable[int]], length: int = FACES) -> list[list[int]]:
    """The value of an array that has a row of `length` for each mode."""
    given = [padded(row, length) for row in rows]
    return given + [filled(length) for _ in range(MODES - len(given))]
