"""Grids of games: every combination of some values for some rule keys."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from patiencekit.game.variant import Variant
from patiencekit.model import limits
from patiencekit.model.errors import RuleError, quote
from patiencekit.model.text import native
from patiencekit.spec.writing.diff import show
from patiencekit.study.errors import StudyError
from patiencekit.study.results.findings import Axis, Skipped

MOST_GAMES = 256
_RANGE = re.compile(r"(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})(?:\s*\.\.\s*([0-9]{1,9}))?")


class Entrant(NamedTuple):
    """A game in a study, under an id that no other has."""

    id: str
    variant: Variant
    game: str
    changes: dict[str, Any]
    origin: str | None


def read_axes(vary: Mapping[str, Any]) -> tuple[Axis, ...]:
    axes = []
    for key, given in vary.items():
        if not isinstance(key, str) or not key.strip() or key.strip() == "id":
            raise StudyError(f"{quote(key)} is not a rule key, such as tableau.count.")
        if isinstance(given, str):
            values = _read_values(key, given)
        elif isinstance(given, Iterable) and not isinstance(given, Mapping):
            values = list(itertools.islice(given, MOST_GAMES + 1))
        else:
            values = [given]
        if not values:
            raise StudyError(f"{key}: there is no value to try. Write 8..12, or true,false.")
        axes.append(Axis(key.strip(), tuple({show(v): native(v) for v in values}.values())))
    return tuple(axes)


def _read_values(key: str, text: str) -> list[Any]:
    """Values as in a YAML list. `8..12` is a range, and `8..12..2` one with a step."""
    try:
        if text.count("[") + text.count("{") > limits.NESTING * 16 or re.search("[&*!]", text):
            raise yaml.YAMLError
        entries = yaml.load(f"[{text}]", Loader=yaml.BaseLoader)
        if not isinstance(entries, list):
            raise yaml.YAMLError
    except (yaml.YAMLError, RecursionError):
        raise StudyError(
            f"{key}: {quote(text)} is not a list of values. Write 8..12, or true,false."
        ) from None
    values: list[Any] = []
    for entry in entries:
        if isinstance(entry, str) and (".." in entry or re.fullmatch("[0-9]+-[0-9]+", entry)):
            found = _RANGE.fullmatch(entry)
            if not found or int(found[1]) > int(found[2]) or int(found[3] or 1) < 1:
                raise StudyError(
                    f"{key}: {quote(entry)} is not a range. Write 8..12, or 8..12..2 with a step."
                )
            values += range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))[: MOST_GAMES + 1]
        else:
            values.append(_typed(entry))
    return values


def _typed(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value) if isinstance(value, str) else value


def expand(bases: Sequence[Entrant], axes: Sequence[Axis]) -> tuple[list[Entrant], list[Skipped]]:
    if len(bases) * math.prod(len(axis.values) for axis in axes) > MOST_GAMES:
        raise StudyError(
            f"one study takes at most {MOST_GAMES} games. Split it; the parts can share a store."
        )
    if not axes:
        return list(bases), []
    entrants, skipped = [], []
    for base, *values in itertools.product(bases, *(axis.values for axis in axes)):
        changes = {axis.key: value for axis, value in zip(axes, values, strict=True)}
        id = f"{base.id}[{', '.join(f'{key}={show(value)}' for key, value in changes.items())}]"
        try:
            variant = base.variant.with_rules(changes, id=id)
            entrants.append(Entrant(id, variant, base.id, changes, base.origin))
        except RuleError as error:
            skipped.append(Skipped(id, changes, reason(error)))
    if not entrants:
        reasons = list(dict.fromkeys(game.reason for game in skipped))
        raise StudyError("\n".join(["no combination makes a valid game:", *reasons[:5]]))
    return entrants, skipped


def reason(error: RuleError) -> str:
    """What is wrong, without a file and line: the fault lies in the combination."""
    return " ".join(f"{p.key}: {p.message}" if p.key else p.message for p in error.problems)
