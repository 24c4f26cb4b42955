"""The completions at a cursor."""

import re
from collections.abc import Iterable
from functools import cached_property

import patiencekit as pk
from patiencekit.frontends.service.workshop.completing.cursor import Place, place_of
from patiencekit.frontends.service.workshop.completing.outline import Outline
from patiencekit.frontends.service.workshop.messages import Completion, Completions

_MOST = 60
_WORD = re.compile(r"[\w-]*")


class Completer:
    def __init__(self, catalog: pk.Catalog) -> None:
        self._catalog = catalog

    def at(self, text: str, cursor: int) -> Completions:
        start, end = (
            cursor - _word_length(text[:cursor][::-1]),
            cursor + _word_length(text[cursor:]),
        )
        typed, place = pk.word(text[start:cursor]), place_of(text, start, end)
        found: list[Completion] = []
        if place and place.takes_value:
            found += (
                self._games(typed) if place.path == ("extends",) else self._values(place, typed)
            )
        if place and place.takes_key:
            found += self._keys(place, typed, has_colon=text[end:].lstrip(" ").startswith(":"))
        return {"start": start, "end": end, "completions": found[:_MOST]}

    def _games(self, typed: str) -> list[Completion]:
        games = {game.id: game for game in self._catalog.summaries() if not game.error}
        return [
            _plain(id, games[id].description or games[id].name) for id in _fitting(games, typed)
        ]

    def _values(self, place: Place, typed: str) -> list[Completion]:
        values, help = self._outline.values(place.path), self._outline.help(place.path)
        # A word that may also be written as a key has help of its own.
        keys = self._outline.keys(place.path)
        return [
            _plain(value, self._outline.help((*place.path, value)) if value in keys else help)
            for value in _fitting(values, typed)
        ]

    def _keys(self, place: Place, typed: str, *, has_colon: bool) -> list[Completion]:
        outline, found = self._outline, []
        given = place.siblings | {key.removesuffix("s") for key in place.siblings if not place.path}
        for key in _fitting((key for key in outline.keys(place.path) if key not in given), typed):
            path = (*place.path, key)
            if has_colon:
                before, after = key, ""
            elif not outline.wants_keys(path):
                before, after = f"{key}: ", ""
            elif place.in_flow:
                before, after = f"{key}: {{", "}"
            else:
                before, after = f"{key}:\n{' ' * (place.column + 2)}", ""
            help = outline.help(path)
            found.append(Completion(label=f"{key}:", before=before, after=after, help=help))
        return found

    @cached_property
    def _outline(self) -> Outline:
        return Outline(pk.schema(self._catalog), self._catalog.registry.pile_types)


def _word_length(text: str) -> int:
    found = _WORD.match(text)
    return found.end() if found else 0


def _fitting(words: Iterable[str], typed: str) -> list[str]:
    """Those that begin with what is typed, then those with a later part that does."""
    spelt = {word: pk.word(word) for word in words}
    found = [word for word in spelt if f"-{typed}" in f"-{spelt[word]}"]
    return sorted(found, key=lambda word: not spelt[word].startswith(typed))


def _plain(value: str, help: str) -> Completion:
    return {"label": value, "before": value, "after": "", "help": help.strip()}
