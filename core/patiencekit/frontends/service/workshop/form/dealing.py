"""How the deal follows a change in the number of piles or of cards."""

from itertools import cycle
from math import perm

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.rules import (
    MOST_PILES,
    Group,
    Rules,
    Unfit,
    listed,
    words_in,
)

_MOST_PICKS = 10_000
_STEPS = 4
"""So many different sizes, in order, make a staircase."""


def resize(group: Group, count: int) -> None:
    """Give a group so many piles, and each of its lists as many values."""
    data, lists, started = group.data, group.pile_lists, listed(group.data["start"])
    if len(started) == group.count and len(set(started)) == 1:
        data["start"] = started[:1] * count
    elif len(started) > count:
        raise Unfit(f"The deal starts {len(started)} of these piles with cards that it names.")
    for key in lists:
        data[key] = _stretched(data[key], count)
    if "count" in data or not lists:
        data["count"] = count


def balance(rules: Rules, before: Rules) -> None:
    """Deal the tableau more cards or fewer, if a change has left some over or missing."""
    if _sizes(rules) == _sizes(before) and rules.spare == before.spare:
        return
    resting = [group for group in rules.groups() if group.takes_rest]
    if not resting:
        _redeal_tableau(rules, before, rules.spare)
    elif rules.spare < min(resting[0].count, before.spare):
        if resting[0].kind == pk.Kind.TABLEAU:
            raise Unfit("The deck has too few cards to give one to each pile.")
        kept = max(1, before.spare * len(rules.deck) // len(before.deck))
        _redeal_tableau(rules, before, rules.spare - kept)
    _check_room(rules)
    _check_end(rules, before)
    _check_picks(rules, before)
    _keep_tops_showing(rules, before)


def _sizes(rules: Rules) -> list[list[int]]:
    return [group.fixed_shares for group in rules.groups()]


def _redeal_tableau(rules: Rules, before: Rules, more: int) -> None:
    if not more:
        return
    tableau, old = rules.tableau, before.tableau.shares
    data, shares = tableau.data, tableau.shares
    total, has_rest = sum(shares) + more, any(group.takes_rest for group in rules.groups())
    is_longer_staircase = has_rest and data["deal"] == "rising" and len(shares) > len(old)
    if not any(shares) or total < sum(map(bool, shares)) or is_longer_staircase:
        raise Unfit(f"The deck's {len(rules.deck)} cards do not fit such a deal.")
    if not _is_even(old) or (has_rest and len(set(old)) > 1):
        data["deal"] = _fitted(shares, total)
        return
    data["count"] = len(shares)
    data["deal"] = total // len(shares) if has_rest else "rest"


def _is_even(shares: list[int]) -> bool:
    """Also where like piles are dealt until the cards run out, and the last is short."""
    is_cut_short = len(shares) > 2 and set(shares[:-1]) == {max(shares)}
    return all(shares) and (max(shares) - min(shares) <= 1 or is_cut_short)


def _stretched(values: list[int], count: int) -> list[int]:
    """A staircase gains or loses steps at its high end. Another pattern keeps its proportions."""
    if len(set(values)) >= _STEPS and all(isinstance(value, int) for value in values):
        if values == sorted(values):
            step = min(values[-1] - values[-2], max(values[-2] - values[-3], 1))
            return (values + [values[-1] + step * n for n in range(1, count + 1)])[:count]
        if values == sorted(values, reverse=True):
            return _stretched(values[::-1], count)[::-1]
    return [values[(2 * place + 1) * len(values) // (2 * count)] for place in range(count)]


def _fitted(shares: list[int], total: int) -> list[int]:
    """The same outline with so many cards in all. Empty piles and single cards stay as they are."""
    shares, step = list(shares), 1 if total > sum(shares) else -1
    places = [place for place, share in enumerate(shares) if share >= min(2, max(shares))]
    # Long piles grow first and short ones shrink first, so that no step of a staircase is lost.
    turns = cycle(sorted(places, key=lambda place: -step * shares[place]))
    while sum(shares) != total:
        place = next(turns)
        shares[place] = max(1, shares[place] + step)
    return shares


def _check_end(rules: Rules, before: Rules) -> None:
    """A game without foundations ends with its cards on the tableau, which must hold them."""
    if rules.groups(pk.Kind.FOUNDATION):
        return
    runs = rules.deck.copies * len(rules.deck.suits)
    ends_in_runs = {"run", "sorted-piles"} & set(words_in(rules.data.get("win")))
    if ends_in_runs and rules.piles(pk.Kind.TABLEAU) < runs:
        raise Unfit(f"The game is won with {runs} runs on the tableau, and each needs a pile.")
    if _holds_the_deck(before) and not _holds_the_deck(rules):
        raise Unfit("The game ends with all its cards on the tableau, which could not hold them.")


def _check_picks(rules: Rules, before: Rules) -> None:
    """The ways for actions to pick piles have a limit. This counts the most that there can be."""
    piles, actions = rules.piles(), rules.data.get("actions", {}).values()
    ways = sum(perm(piles, action.get("pick", 0)) for action in actions)
    if piles > before.piles() and ways > _MOST_PICKS:
        raise Unfit("With more piles, the game's moves could be made in too many ways.")


def _holds_the_deck(rules: Rules) -> bool:
    sizes = [size for group in rules.groups(pk.Kind.TABLEAU) for size in group.each("capacity")]
    return not all(isinstance(size, int) for size in sizes) or sum(sizes) >= len(rules.deck)


def _check_room(rules: Rules) -> None:
    if rules.piles() > MOST_PILES:
        raise Unfit(f"A game has at most {MOST_PILES} piles.")
    for group in rules.groups():
        for share, capacity in zip(group.shares, group.each("capacity"), strict=True):
            if isinstance(capacity, int) and share > capacity:
                raise Unfit(f"The {group.key} would be dealt more cards than its piles hold.")


def _keep_tops_showing(rules: Rules, before: Rules) -> None:
    """A pile that has become shorter must not be left with all its cards face down."""
    pairs = zip(rules.groups(pk.Kind.TABLEAU), before.groups(pk.Kind.TABLEAU), strict=True)
    for group, old in pairs:
        hidden, shares = group.each("face-down"), group.shares
        fewer = [min(down, max(share - 1, 0)) for down, share in zip(hidden, shares, strict=True)]
        if fewer != hidden and shares != old.shares:
            is_one_number = len(set(fewer)) == 1 and "face-down" not in group.pile_lists
            group.data["face-down"] = fewer[0] if is_one_number else fewer
