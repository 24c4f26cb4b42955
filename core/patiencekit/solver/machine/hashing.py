"""Arithmetic on 64-bit keys, which wraps in Python as it does in C."""

from patiencekit.solver.machine.cards import WORD

GOLDEN = 0x9E3779B97F4A7C15
_ODD = 0xD6E8FEB86659FD93


def plus(left: int, right: int) -> int:
    return left + right & WORD


def minus(left: int, right: int) -> int:
    return left - right & WORD


def times(left: int, right: int) -> int:
    return left * right & WORD


def mix(value: int) -> int:
    """A one-to-one scramble."""
    value = times(value ^ value >> 32, _ODD)
    value = times(value ^ value >> 32, _ODD)
    return value ^ value >> 32


def quick_hash(value: int) -> int:
    """A weaker scramble, whose top bits are the best."""
    return times(value ^ value >> 29, GOLDEN)


def top_bits(key: int, bits: int) -> int:
    return key >> 64 - bits


def middle_bits(key: int) -> int:
    """A part that fits an int, and has nothing in common with the top 20 bits."""
    return key >> 16 & 0xFFFFFFF
