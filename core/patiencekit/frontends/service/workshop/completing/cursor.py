"""Where the cursor is in a rule file, even one so half-typed that a YAML parser gives up."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import patiencekit as pk

Path = tuple[str | None, ...]
"""Keys from the top of the file, with None for an entry of a list."""

_CURSOR = "\0"
_DEEPEST = 32
"""Past what a rule file may nest, so that a file of brackets is given up quickly."""
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"?|'[^']*'?)"""
_COMMENT = re.compile(r"(?:^|\s)#")
_DASH = re.compile(r"-(?:\s+|$)")
_KEY = re.compile(rf"""({_QUOTED}|[^\s"'{{\[#][^:#]*):(?:\s+|$)""")
_FLOW_TOKEN = re.compile(rf"(?<!\S)#.*|{_QUOTED}|[{{}}\[\],:]|[^\s{{}}\[\],:]+")


class Place(NamedTuple):
    path: Path
    """Of the mapping that a key would join, or of the value."""
    takes_key: bool
    takes_value: bool
    in_flow: bool
    column: int
    siblings: set[str]
    """The keys that the mapping has already."""


@dataclass
class _Open:
    """A mapping or a list that has not ended."""

    path: Path
    is_list: bool
    column: int | None
    """None between brackets."""
    key: str | None = None
    keys: set[str] = field(default_factory=set)

    @property
    def inner(self) -> Path:
        return (*self.path, None if self.is_list else self.key or "")


def place_of(text: str, start: int, end: int) -> Place | None:
    """The place of the word between two offsets. None in a comment, in quotes or in prose."""
    reader = _Reader()
    before, after = (part.replace(_CURSOR, " ") for part in (text[:start], text[end:]))
    for line in f"{before}{_CURSOR}{after}".removeprefix("\ufeff").splitlines():
        reader.read(line)
    return reader.place


class _Reader:
    def __init__(self) -> None:
        self.place: Place | None = None
        self._open: list[_Open] = []
        self._prose_from: int | None = None

    def read(self, line: str) -> None:
        rest = line.lstrip()
        column = len(line) - len(rest)
        if not rest or rest.startswith(("#", "---", "```")):
            return
        if self._prose_from is not None and column > self._prose_from:
            return
        self._prose_from = None
        if self._continues_flow(column, rest):
            self._flow(rest)
        else:
            self._block(column, rest)

    def _continues_flow(self, column: int, rest: str) -> bool:
        """A bracket that was never closed ends where the indentation says that it must."""
        blocks = [node.column for node in self._open if node.column is not None]
        if len(blocks) < len(self._open) and (not blocks or column > blocks[-1] or rest[0] in "]}"):
            return True
        del self._open[len(blocks) :]
        return False

    def _block(self, column: int, rest: str) -> None:
        after_dash = False
        while (dash := _DASH.match(rest)) and len(self._open) < _DEEPEST:
            self._enter(column, is_list=True)
            column, rest, after_dash = column + dash.end(), rest[dash.end() :], True
        key = _KEY.match(rest)
        if key or rest.startswith(_CURSOR):
            mapping = self._enter(column, is_list=False)
            name = key[1].strip() if key else _CURSOR
            self._name(mapping, name, column, or_value=after_dash and not key)
            rest = rest[key.end() :] if key else ""
        if rest.startswith(("{", "[")):
            self._flow(rest)
        elif rest.startswith(("|", ">")):
            self._prose_from = self._open[-1].column if self._open else None
        elif _COMMENT.split(rest)[0].strip() == _CURSOR:
            self._value(in_flow=False)

    def _enter(self, column: int, *, is_list: bool) -> _Open:
        """The list or mapping at a column. A list may stand level with the key that holds it."""
        while self._open and (self._open[-1].column, self._open[-1].is_list) > (column, is_list):
            self._open.pop()
        if not self._open or (self._open[-1].column, self._open[-1].is_list) != (column, is_list):
            self._open.append(_Open(self._inner(), is_list, column))
        return self._open[-1]

    def _flow(self, rest: str) -> None:
        for token in _FLOW_TOKEN.findall(rest):
            if token in ("{", "["):
                if len(self._open) >= _DEEPEST:
                    return
                self._open.append(_Open(self._inner(), token == "[", None))
            elif not self._open or (node := self._open[-1]).column is not None:
                return
            elif token in ("}", "]"):
                self._open.pop()
            elif token == ",":
                node.key = None
            elif not node.is_list and node.key is None and not token.startswith("#"):
                self._name(node, token, 0)
            elif token == _CURSOR:
                self._value(in_flow=True)

    def _name(self, mapping: _Open, name: str, column: int, *, or_value: bool = False) -> None:
        mapping.key = pk.word(name.strip("\"'"))
        mapping.keys.add(mapping.key)
        if name == _CURSOR:
            in_flow = mapping.column is None
            self.place = Place(mapping.path, True, or_value, in_flow, column, mapping.keys)

    def _value(self, *, in_flow: bool) -> None:
        self.place = Place(self._inner(), False, True, in_flow, 0, set())

    def _inner(self) -> Path:
        return self._open[-1].inner if self._open else ()
