"""Winnable shares, as the options of `patience list` give them."""

import re
from enum import StrEnum
from fractions import Fraction

import patiencekit as pk
from patiencekit.frontends.cli.common import UsageError

_END = r"\s*(?:([0-9]{1,3}(?:\.[0-9]{1,6})?)\s*(%?))?\s*"
_RANGE = re.compile(rf"{_END}(?:\.\.|(?<=[0-9%])-(?=[0-9])){_END}")

Range = tuple[Fraction, Fraction]


class Order(StrEnum):
    EASIEST = "easiest"
    HARDEST = "hardest"


def read_range(text: str) -> Range:
    """In percent if it has the sign or a number above 1, and otherwise in fractions."""
    if (found := _RANGE.fullmatch(text)) and (found[1] or found[3]):
        ends = [Fraction(end) if end else None for end in (found[1], found[3])]
        whole = 100 if "%" in text or any(end and end > 1 for end in ends) else 1
        low, high = ends[0] or Fraction(0), Fraction(whole) if ends[1] is None else ends[1]
        if low <= high <= whole:
            return low / whole, high / whole
    raise UsageError(f"--winnable: {text!r} is not a range. Write 40..60%, 90%.. or ..10%.")


def label(game: pk.Summary) -> str:
    return game.winnability.label if game.winnability else ""
