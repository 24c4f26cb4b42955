"""Finding a game: by words that may be misspelt, by its chances, or by its likeness to another."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, SupportsFloat

from patiencekit.game.summary import Summary
from patiencekit.model.text import slug
from patiencekit.spec.spec import ABOUT_KEYS

_MOST_WORDS = 12


class _Text(NamedTuple):
    """A summary as it is searched: without case, accents or punctuation."""

    titles: tuple[str, ...]
    names: tuple[str, ...]
    """The titles, and then the aliases."""
    in_names: str
    in_all: str
    words: frozenset[str]


def search(
    games: Iterable[Summary],
    words: str = "",
    *,
    winnable: tuple[SupportsFloat, SupportsFloat] | None = None,
    sort: Literal["easiest", "hardest"] | None = None,
) -> list[Summary]:
    """The games that answer to some words, the best first.

    A game of that very name leads. Then come names that begin with the words, names that hold
    them, and families and descriptions that do. What matches nothing is taken to be misspelt.

    `winnable` keeps the games whose measured share lies in a range such as `(0.4, 0.6)`, whichever
    way their unknown deals go. `sort` orders by the share that is proved won, or proved lost.
    """
    if sort not in (None, "easiest", "hardest"):
        raise ValueError(f'sort is "easiest" or "hardest", not {sort!r}')
    found = _answering(games, words)
    if winnable is not None:
        low, high = map(float, winnable)
        if not 0 <= low <= high <= 1:
            raise ValueError(f"winnable is a range within 0 to 1, not {low:g} to {high:g}")
        found = [game for game in found if _is_within(game, low, high)]
    return sorted(found, key=lambda game: _rank(game, sort)) if sort else found


def _is_within(game: Summary, low: float, high: float) -> bool:
    if (seen := game.winnability) is None:
        return False
    return low <= seen.winnable / seen.deals and (seen.winnable + seen.unknown) / seen.deals <= high


def _rank(game: Summary, sort: str) -> tuple[float, float]:
    """Games without a figure come last."""
    if (seen := game.winnability) is None:
        return 1, 0
    proved = seen.winnable if sort == "easiest" else seen.unwinnable
    return -proved / seen.deals, -seen.unknown / seen.deals


def _answering(games: Iterable[Summary], words: str) -> list[Summary]:
    whole, typed = slug(words), _words(words)
    if not whole:
        return list(games)
    texts = {game: _text(game) for game in games}
    meant = {whole}
    if not any(whole in t.in_names or all(w in t.in_all for w in typed) for t in texts.values()):
        meant = _nearest(whole, {name for text in texts.values() for name in text.names})
    spellings = [{word} for word in typed]
    for place, word in enumerate(typed[:_MOST_WORDS]):
        if not any(word in text.in_all for text in texts.values()):
            known = {other for text in texts.values() for other in text.words}
            spellings[place] = _nearest(word, known)

    def holds(text: str) -> bool:
        return all(any(word in text for word in either) for either in spellings)

    def matches(text: _Text) -> tuple[bool, ...]:
        return (
            not meant.isdisjoint(text.titles),
            not meant.isdisjoint(text.names),
            any(name.startswith(tuple(meant)) for name in text.names),
            any(name in text.in_names for name in meant),
            holds(text.in_names),
            holds(text.in_all),
        )

    ways = {game: matches(text) for game, text in texts.items()}
    found = [game for game in ways if any(ways[game])]
    return sorted(found, key=lambda game: (ways[game].index(True), len(game.name)))


def _words(text: str) -> list[str]:
    return [word for word in map(slug, re.split(r"[\s-]+", text)) if word]


@lru_cache(maxsize=4096)
def _text(game: Summary) -> _Text:
    titles = slug(game.id), slug(game.name)
    names = (*titles, *map(slug, game.aliases))
    about = _words(game.family), _words(game.description)
    words = frozenset(_words(" ".join((game.name, *game.aliases)))).union(*about)
    return _Text(titles, names, " ".join(names), " ".join((*names, *map("".join, about))), words)


def _nearest(typed: str, known: Iterable[str]) -> set[str]:
    """The words that are the fewest slips away. A short word is allowed none, a long one two."""
    most, letters = (len(typed) > 3) + (len(typed) > 7), set(typed)
    slips = {
        word: _slips(typed, word)
        for word in known
        if abs(len(word) - len(typed)) <= most and len(letters.difference(word)) <= most
    }
    fewest = min([most, *slips.values()])
    return {word for word, count in slips.items() if count == fewest}


def _slips(left: str, right: str) -> int:
    """The edit distance: letters added, dropped, changed, or swapped with a neighbour."""
    rows = [list(range(len(right) + 1))]
    for i, ours in enumerate(left):
        row = [i + 1]
        for j, theirs in enumerate(right):
            cost = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (ours != theirs))
            if i and j and (ours, left[i - 1]) == (right[j - 1], theirs):
                cost = min(cost, rows[i - 1][j - 1] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def distance(left: Mapping[str, Any], right: Mapping[str, Any]) -> int:
    """In how many keys the data of two rule files differ."""
    ours, theirs = (
        dict(_leaves({key: data[key] for key in data if key not in ABOUT_KEYS}, ""))
        for data in (left, right)
    )
    return sum(ours.get(key) != theirs.get(key) for key in ours.keys() | theirs.keys())


def _leaves(data: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, Mapping):
        yield key, "given"
        for name, value in data.items():
            yield from _leaves(value, f"{key}.{name}")
    elif isinstance(data, list) and any(isinstance(entry, Mapping) for entry in data):
        # The first entry of a list is compared with a lone one.
        for place, entry in enumerate(data):
            yield from _leaves(entry, f"{key}.{place}" if place else key)
    elif data not in (None, "none"):
        yield key, str(data).lower().replace("'", "")
