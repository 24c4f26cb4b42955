"""Values as YAML: mappings in blocks, and lists of plain values on one line."""

import json
import re
from typing import Any

_ONE_ALONE = ("gather", "to", "from", "cards", "empty", "spaces")
"""Keys under which a list of one means what its entry does."""


def shortest(key: str | int, value: Any) -> Any:
    """A value as a person would write it under a key."""
    if isinstance(value, dict):
        return {name: shortest(name, inner) for name, inner in value.items()}
    if not isinstance(value, list):
        return value
    entries = [shortest("", entry) for entry in value]
    if key not in _ONE_ALONE or len(entries) != 1 or isinstance(entries[0], int):
        return entries
    (entry,) = entries
    if key == "spaces" and isinstance(entry, dict) and set(entry) in ({"cards"}, {"from"}):
        (named,) = entry.values()
        return named if isinstance(named, str) else entry
    return entry


def needs_block(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(needs_block, value))
    return isinstance(value, dict) and bool(value)


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    is_plain = isinstance(value, str) and re.fullmatch(r"[\w.][\w. -]*", value)
    return value if is_plain else json.dumps(value)


def after_colon(value: Any, indent: int, step: int) -> str:
    """What follows a key that stands at `indent`, where each level is `step` further in."""
    if not needs_block(value):
        return f" {inline(value)}"
    return "\n" + " " * (indent + step) + _block(value, indent + step, step)


def _block(value: Any, indent: int, step: int) -> str:
    if not needs_block(value):
        return inline(value)
    if isinstance(value, list):
        lines = [f"- {_block(entry, indent + 2, step)}" for entry in value]
    else:
        lines = [f"{key}:{after_colon(inner, indent, step)}" for key, inner in value.items()]
    return ("\n" + " " * indent).join(lines)
