"""The games that an argument of a command stands for."""

import os
from pathlib import Path

import patiencekit as pk

RULE_SUFFIXES = (".yaml", ".yml")


def games_in(name: str) -> list[str]:
    """A folder's rule files, or else the name itself. Empty for a folder that is no game either."""
    if not os.path.isdir(name):
        return [name]
    inside = (path.relative_to(name) for path in sorted(Path(name).rglob("*")) if path.is_file())
    found = [
        os.path.join(name, path)
        for path in inside
        if path.suffix.lower() in RULE_SUFFIXES and not any(part[0] == "." for part in path.parts)
    ]
    return found or ([name] if name in pk.variants() else [])
