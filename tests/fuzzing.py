"""Seeded mutations of good input, for tests that a reader only ever raises our own errors."""

import copy
import re

SCRAPS = [
    *"{}[]:,-#&*!|>'\"%@`?<\t\n\0\x1b\x85\u2028\ud800\u00a0\u00b2\u0663\u2665",
    *(": ", "- ", "\n  ", "---\n", "!!set ", "<<: ", "\\u0000", "9" * 5000),
]
WORDS = [
    *("none", "any", "rest", "rising", "chosen", "dealt", "unlimited", "yes", "default", "all"),
    *("tableau", "foundation", "reserve", "cell", "stock", "waste", "by-deal", "top", "complete"),
    *("king", "base", "below-base", "red", "AS", "<KH>", "H-5", "deal", "t1-t2", "ms:1", "", "²"),
    *("0", "1", "2", "3", "13", "52", "200", "416", "-1", "1e9"),
]
ODDITIES = [None, True, False, 0, -1, 7, 10**30, 1.5, float("nan"), [], {}, [[]], [None], "\x1b[2J"]


def mutate_text(text, chance):
    """Text with a few characters, words or lines changed."""
    for _ in range(chance.choice((1, 1, 2, 4))):
        pieces = re.split(chance.choice((r"(\W)", r"(\W)", r"(?<=\n)")), text) or [""]
        place = chance.randrange(len(pieces))
        pieces[place] = chance.choice(
            (
                "",
                pieces[place] * 2,
                pieces[place] + chance.choice(SCRAPS),
                chance.choice(pieces),
                chance.choice(WORDS),
            )
        )
        text = "".join(pieces)
    return text


def mutate_data(data, chance, donors=()):
    """A copy of nested data with a few values changed, dropped, or grafted from `donors`."""
    data = copy.deepcopy(data)
    for _ in range(chance.choice((1, 1, 2, 3))):
        if not (spots := list(_spots(data))):
            break
        holder, key = chance.choice(spots)
        donor, donor_key = chance.choice(list(_spots(chance.choice(donors))) if donors else spots)
        graft, roll = copy.deepcopy(donor[donor_key]), chance.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.55 and isinstance(holder, dict) and isinstance(donor_key, str):
            holder[donor_key] = graft
        else:
            oddity = copy.deepcopy(chance.choice(ODDITIES))
            holder[key] = chance.choice((graft, chance.choice(WORDS), oddity, [holder[key]]))
    return data


def _spots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _spots(data[key])
