"""Rule files in JSON: our own keys, or those of the solver Solvitaire, translated."""

import json
from collections.abc import Callable
from typing import Any

from patiencekit.model import limits
from patiencekit.model.errors import Problem, RuleError, quote, suggest
from patiencekit.model.text import OPEN_A_SAVE, is_save
from patiencekit.parts.fields import read_flag, read_pattern, read_whole
from patiencekit.parts.section import Path
from patiencekit.spec.reading.document import Document, from_data
from patiencekit.spec.reading.reader import read_yaml

_SUITS = {"any-suit": "any", "red-black": "alternate", "same-suit": "same"}
_MOVES = {
    "no": "one",
    "yes": "runs",
    "partial-if-card-above-buildable": "runs",  # Only a shortcut for its search.
    "whole-pile": "pile",
    "maximal-group": "longest-run",
}
_SPACES: dict[str, dict[str, Any]] = {
    "any": {},
    "no-build": {"spaces": "none"},
    "kings": {"spaces": "king"},
    "auto-reserve-then-any": {"refill": "reserve"},
    "auto-reserve-then-waste": {"refill": "reserve", "spaces": {"from": "waste"}},
    "auto-waste-then-stock": {"refill": ["waste", "stock"]},
}
_KEYS = {
    "tableau-piles": (
        *("count", "build-policy", "spaces-policy", "diagonal-deal"),
        *("move-built-group", "move-built-group-policy", "face-up-cards"),
    ),
    "foundations": (
        "present",
        "initial-cards",
        "base-card",
        "removable",
        "only-complete-pile-moves",
    ),
    "hole": ("present", "base-card", "build-loops"),
    "cells": ("count", "pre-filled"),
    "stock": ("size", "deal-type", "deal-count", "redeal"),
    "reserve": ("size", "stacked"),
    "accordion": ("size", "moves", "build-policies"),
    "sequences": ("count", "direction", "build-policy", "fixed-suit"),
    "max-rank": (),
    "two-decks": (),
}
_OURS_ALONE = {"tableau", "foundation", "extends", "name", "waste", "cell", "deck"}
# An imported game has to be the one that Solvitaire's verdicts and published figures are for.
_FOUNDED_SINGLY = (
    'Its file says "only complete pile moves", which Solvitaire accepts but does not apply. '
    "Here as there, cards go to the foundations one at a time."
)


def read_json(text: str, source: str) -> Document:
    # JSON is YAML, and reading it as such keeps the lines and the limits.
    try:
        data = json.loads(text.lstrip("\ufeff"), parse_int=str)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg})."
        raise RuleError([Problem(source, error.lineno, "", message)]) from None
    except RecursionError:
        message = f"this is nested more than {limits.NESTING} deep."
        raise RuleError([Problem(source, None, "", message)]) from None
    if is_save(data):
        message = f"this is a saved game, not a rule file. {OPEN_A_SAVE}"
        raise RuleError([Problem(source, None, "", message)])
    document = read_yaml(text, source)
    return document if _OURS_ALONE & document.data.keys() else _Translation(document).result()


class _Translation:
    """A key left out takes Solvitaire's default."""

    def __init__(self, given: Document) -> None:
        self.given = given
        self.problems = list(given.problems)
        self.check_keys()
        self.ranks: int = self.number(("max-rank",), 13, 1, 13)
        self.copies = 2 if self.flag(("two-decks",), False) else 1
        self.left = 4 * self.ranks * self.copies
        """The cards that the tableau is left with."""
        self.rules: dict[str, Any] = {}

    def result(self) -> Document:
        for section, key, game in (
            ("accordion", "size", "accordion"),
            ("sequences", "count", "montana"),
        ):
            if self.number((section, key), 0):
                self.refuse((section,), f"rule files cannot say this. See the game {game}.")
        if (self.ranks, self.copies) != (13, 1):
            self.rules["deck"] = {"copies": self.copies, "ranks": self.ranks}
        base = self.foundations()
        self.side_piles()
        self.stock()
        self.tableau(base)
        if self.problems:
            raise RuleError(self.problems)
        return from_data(self.rules, self.given.source)

    def refuse(self, path: Path, message: str) -> None:
        found = self.given.problem(path, message)
        self.problems.append(
            Problem(found.source, found.line, found.key.replace("-", " "), message)
        )

    def check_keys(self) -> None:
        def unknown(path: Path, known: Any) -> None:
            typed = str(path[-1]).replace("-", " ")
            advice = suggest(typed, (key.replace("-", " ") for key in known))
            self.refuse(path, f"{quote(typed)} is not a key of Solvitaire's. {advice}")

        for section, value in self.given.data.items():
            if section not in _KEYS:
                unknown((section,), _KEYS)
            elif _KEYS[section] and not isinstance(value, dict):
                self.refuse((section,), f"this needs an object, not {quote(value)}.")
            elif _KEYS[section]:
                for key in value.keys() - _KEYS[section]:
                    unknown((section, key), _KEYS[section])

    def read(self, path: Path, default: Any, read: Callable[[Any], Any]) -> Any:
        value: Any = self.given.data
        for step in path:
            if not isinstance(value, dict) or step not in value:
                return default
            value = value[step]
        try:
            return read(value)
        except ValueError as error:
            self.refuse(path, str(error))
            return default

    def number(self, path: Path, default: int, low: int = 0, high: int = limits.PILES) -> Any:
        return self.read(path, default, lambda value: read_whole(value, low, high))

    def flag(self, path: Path, default: bool) -> Any:
        return self.read(path, default, read_flag)

    def choice(self, path: Path, default: str, *others: str) -> Any:
        def read(value: Any) -> Any:
            if value not in (default, *others):
                advice = suggest(value, (default, *others))
                raise ValueError(f"{quote(value)} cannot be imported. {advice}")
            return value

        return self.read(path, default, read)

    def foundations(self) -> str:
        """Add the foundations or the hole, and return the base."""
        present = self.flag(("foundations", "present"), True)
        if self.flag(("hole", "present"), False):
            if present:
                self.refuse(("hole",), "a hole and foundations in one game cannot be imported.")
            self.hole()
            return "ace"
        path = ("foundations", "base-card")
        base: str = self.read(path, "ace", lambda value: read_pattern(value, "random"))
        dealt = self.choice(("foundations", "initial-cards"), "none", "one", "all")
        group = {"base": "dealt" if base == "random" else base, "slots": "by-suit"}
        slots = 4 * self.copies
        self.left -= {"none": 0, "one": 1, "all": slots}[dealt]
        extra: dict[str, Any] = {}
        if dealt == "all":
            extra["deal"] = 1
        elif dealt == "one" and base != "random":
            extra["deal"] = [1] + [0] * (slots - 1)
        elif dealt == "none" and base == "random":
            self.refuse(path, "a random base with no card dealt to show it cannot be imported.")
        if self.flag(("foundations", "removable"), False):
            extra["move"] = "one"
        if self.flag(("foundations", "only-complete-pile-moves"), False):
            self.rules["description"] = _FOUNDED_SINGLY
        if present:
            self.rules["foundation"] = group | extra
        return base

    def hole(self) -> None:
        card = self.read(("hole", "base-card"), "AS", lambda value: read_pattern(value, "random"))
        wrap = self.flag(("hole", "build-loops"), True)
        self.left -= 1
        self.rules["foundation"] = {
            "count": 1,
            "base": "any",
            **({"deal": 1} if card == "random" else {"start": card}),
            "capacity": "unlimited",
            "build": {"direction": "up-or-down", "suit": "any", "wrap": wrap},
        }

    def side_piles(self) -> None:
        cells = self.number(("cells", "count"), 0)
        filled = self.number(("cells", "pre-filled"), 0, 0, cells)
        size = self.number(("reserve", "size"), 0)
        self.left -= filled + size
        if cells:
            dealt = {"deal": [1] * filled + [0] * (cells - filled)} if filled else {}
            self.rules["cell"] = {"count": cells, **dealt}
        if size:
            stacked = self.flag(("reserve", "stacked"), False)
            self.rules["reserve"] = {"deal": size} if stacked else {"count": size, "deal": 1}

    def stock(self) -> None:
        size = self.number(("stock", "size"), 0)
        onto = self.choice(("stock", "deal-type"), "waste", "tableau piles", "hole")
        draw = self.number(("stock", "deal-count"), 1, 1)
        redeal = self.flag(("stock", "redeal"), False)
        if not size:
            return
        self.left -= size
        if onto == "waste":
            self.rules |= {"stock": {"deal": size, "draw": draw}, "waste": {}}
            self.rules |= {"redeal": {"times": "unlimited"}} if redeal else {}
        else:
            self.rules["stock"] = {
                "deal": size,
                "draw-to": "foundation" if onto == "hole" else "tableau",
            }
            if redeal:
                self.refuse(("stock", "redeal"), "only a stock with a waste can be redealt.")

    def tableau(self, base: str) -> None:
        def path(key: str) -> Path:
            return "tableau-piles", key

        count = self.number(path("count"), 8)
        policy = self.choice(path("build-policy"), "any-suit", "red-black", "same-suit", "no-build")
        spaces = self.choice(path("spaces-policy"), *_SPACES)
        move = _MOVES[self.choice(path("move-built-group"), *_MOVES)]
        run = self.choice(path("move-built-group-policy"), "same-as-build", *_SUITS)
        group: dict[str, Any] = {"count": count, "deal": "rest"}
        if count and self.flag(path("diagonal-deal"), False):
            group["deal"] = _diagonal(count, self.left)
        if self.choice(path("face-up-cards"), "all", "top") == "top":
            group["face-up"] = "top"
        group |= _SPACES[spaces]
        if policy == "no-build":
            group |= {"build": "none", "spaces": "none"}
        else:
            # Solvitaire counts ranks from the base, so the break in them moves with it.
            wrap = {} if base == "ace" else {"wrap": "from-base"}
            group["build"] = {"direction": "down", "suit": _SUITS[policy], **wrap}
            group |= {"move": move} if move != "one" else {}
            group |= {"run": {"suit": _SUITS[run]}} if run in _SUITS and move != "one" else {}
        if count:
            self.rules = {"tableau": group} | self.rules


def _diagonal(count: int, cards: int) -> list[int]:
    """Each row is one shorter and starts from the right; what is left goes on in full rows."""
    sizes = [0] * count
    order = [pile for row in range(count) for pile in range(count - 1, row - 1, -1)]
    for dealt in range(max(cards, 0)):
        sizes[order[dealt] if dealt < len(order) else (dealt - len(order)) % count] += 1
    return sizes
