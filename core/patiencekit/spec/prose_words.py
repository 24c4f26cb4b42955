"""The small phrases that the rules text is put together from."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from patiencekit.model.cards import RANK_NAMES, SUITS
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts import base
from patiencekit.parts.context import describe_pattern
from patiencekit.spec.plan import PlannedGroup

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)


def number(value: int) -> str:
    return _NUMBERS[value] if value < len(_NUMBERS) else str(value)


def so_many(value: int, noun: str = "card") -> str:
    """`one card`, `three cards`, `24 cards`."""
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraph(clauses: Iterable[str]) -> str:
    """Each clause as a sentence."""
    return " ".join(f"{capital(clause)}." for clause in clauses)


def an(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def described(parts: Iterable[base.Part]) -> str:
    """The parts' own clauses, all of which hold."""
    return listing(base.described(part).strip().rstrip(".") for part in parts)


def any_of(patterns: Sequence[str]) -> str:
    """`a king or a queen`."""
    return listing(map(describe_pattern, patterns), "or") if patterns else "no card"


def all_of(patterns: Sequence[str]) -> str:
    """`kings and red cards`."""

    def every(pattern: str) -> str:
        if pattern in RANK_NAMES:
            return "sixes" if pattern == "six" else f"{pattern}s"
        if pattern in SUITS:
            return pattern
        text = describe_pattern(pattern)
        return text[2:].replace("card", "cards") if text.startswith("a ") else text

    return listing(map(every, patterns))


def in_turn(patterns: Sequence[str]) -> str:
    """`four aces and a two`: the cards in order, with repeats counted."""
    phrases = []
    for pattern, alike in groupby(patterns):
        count = len(list(alike))
        many = all_of([pattern]).replace("any card", "cards")
        many = f"copies of {many}" if many.startswith("the ") else many
        phrases.append(describe_pattern(pattern) if count == 1 else f"{number(count)} {many}")
    return listing(phrases)


def amounts(values: Sequence[int]) -> str:
    """A number of cards for each pile of a row: `six cards in the first two and five in ...`."""
    stretches = [(value, len(list(alike))) for value, alike in groupby(values)]
    if len(stretches) == 1:
        return so_many(values[0]) + (" each" if values[1:] else "")
    first_pile = so_many(values[0]) if values[0] else "none"
    for step, way in ((1, "more"), (-1, "fewer")):
        if values[2:] and all(after - before == step for before, after in pairwise(values)):
            return f"{first_pile} in the first and one {way} in each pile after that"
    if len(stretches) == 2:
        (_, early), (last, late) = stretches
        before = f"each of the first {number(early)}" if early > 1 else "the first"
        after = f"each of the other {number(late)}" if late > 1 else "the last"
        return f"{first_pile} in {before} and {number(last) if last else 'none'} in {after}"
    return f"{listing(map(str, values))} cards from left to right"


def pile_noun(group: PlannedGroup) -> str:
    """What one pile of a group is called within its own paragraph."""
    if group.kind in (Kind.FOUNDATION, Kind.CELL) or len(group.piles) == 1:
        return group.type.key.replace("-", " ")
    return "pile"


def a_pile(group: PlannedGroup) -> str:
    """`a pile`, `a cell`, `the waste`."""
    return an(pile_noun(group)) if group.piles[1:] else f"the {pile_noun(group)}"


def each_pile(group: PlannedGroup) -> str:
    return f"{'each' if group.piles[1:] else 'the'} {pile_noun(group)}"


def span(group: PlannedGroup) -> str:
    """`t1 to t4`."""
    return f" {'to' if group.ids[2:] else 'and'} ".join(
        dict.fromkeys((group.ids[0], group.ids[-1]))
    )
