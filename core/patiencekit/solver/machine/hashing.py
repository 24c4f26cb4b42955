"""Arithmetic on 64-bit keys, which wraps in Python as it does in C."""

from patiencekit.solver.machine.cards import WORD

GOLDEN = 0x9E3779B97F4A7C15
_SPLITMIX_FIRST = 0xBF58476D1CE4E5B9
_SPLITMIX_SECOND = 0x94D049BB133111EB
_ODD = 0xD6E8FEB86659FD93


def plus(left: int, right: int) -> int:
    return left + right & WORD


def minus(left: int, right: int) -> int:
    return left - right & WORD


def times(left: int, right: int) -> int:
    return left * right & WORD


def halved(value: int, count: int) -> int:
    """A number that is not negative, halved `count` times."""
    return value >> count


def mix(value: int) -> int:
    """A one-to-one scramble."""
    value = times(value ^ value >> 32, _ODD)
    value = times(value ^ value >> 32, _ODD)
    return value ^ value >> 32


def splitmix(value: int) -> int:
    """The scramble that `model.shuffle` draws on."""
    value = times(value ^ value >> 30, _SPLITMIX_FIRST)
    value = times(value ^ value >> 27, _SPLITMIX_SECOND)
    return value ^ value >> 31


def quick_hash(value: int) -> int:
    """A weaker scramble, whose top bits are the best."""
    return times(value ^ value >> 29, GOLDEN)


def top_bits(key: int, bits: int) -> int:
    return key >> 64 - bits


def middle_bits(key: int) -> int:
    """A part that fits an int, and has nothing in common with the top 20 bits."""
    return key >> 16 & 0xFFFFFFF
