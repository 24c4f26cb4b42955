"""How a rule file names piles: by kind, type, group or id, or through a selector."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.base import described
from patiencekit.parts.fields import ReadsWith, keyword, read_name
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import read_entries
from patiencekit.spec.ability import SelectorAbility, read_inline

Entry = str | SelectorAbility


def read_piles(value: Any, registry: Registry) -> tuple[Entry, ...]:
    known: dict[str, type[SelectorAbility]] = registry.of(SelectorAbility)

    def read(entry: Any) -> Entry:
        if isinstance(entry, Mapping) or keyword(entry) in known:
            return read_inline(known, "a way to name piles", entry, registry)
        return read_name(entry)

    return read_entries(read, value)


def _read_limit(value: Any, registry: Registry) -> tuple[Entry, ...] | None:
    return None if keyword(value) == "any" else read_piles(value, registry)


Piles = Annotated[tuple[Any, ...], ReadsWith(read_piles, "piles")]
"""A field that names piles. `Rulebook.select` lowers it, and `name_piles` puts it in words."""
PileLimit = Annotated[tuple[Any, ...] | None, ReadsWith(_read_limit, "piles")]
"""The same, with None for `any`."""


def name_piles(piles: Iterable[Entry], last: str = "and") -> str:
    """`the stock and the cells`."""
    runs: list[list[str]] = []
    for name in map(_name_pile, piles):
        if runs and _is_next(runs[-1][-1], name):
            runs[-1].append(name)
        else:
            runs.append([name])
    any_ = "any of " * (last == "or")
    spans = ([f"{any_}{run[0]} to {run[-1]}"] if run[2:] else run for run in runs)
    return listing((name for names in spans for name in names), last)


def _is_next(before: str, after: str) -> bool:
    found = re.fullmatch(r"([tfrcsw])([0-9]{1,4})", before)
    return found is not None and after == f"{found[1]}{int(found[2]) + 1}"


def _name_pile(entry: Entry) -> str:
    if not isinstance(entry, str):
        return described(entry)
    if re.fullmatch(r"[tfrcsw][0-9]+", entry):
        return entry
    return (
        f"the {entry}s"
        if entry in (Kind.CELL, Kind.FOUNDATION)
        else f"the {entry.replace('-', ' ')}"
    )


def names_in(piles: Iterable[Entry] | None) -> tuple[str, ...]:
    """The entries that are plain names."""
    return tuple(entry for entry in piles or () if isinstance(entry, str))
