"""An example plugin. The entry point in pyproject.toml names this module."""

from pathlib import Path
from typing import Any

import patiencekit as pk

from .abilities import Beam, Moored, SuitsDone, Tide
from .parts import LAMP, CourtCard, DownByUpTo, Zigzag


@pk.hookimpl
def patiencekit_pile_types() -> list[pk.PileType]:
    return [LAMP]


@pk.hookimpl
def patiencekit_predicates() -> list[type[pk.Part]]:
    return [CourtCard, DownByUpTo]


@pk.hookimpl
def patiencekit_deals() -> list[type[pk.Deal]]:
    return [Zigzag]


@pk.hookimpl
def patiencekit_abilities() -> list[type[pk.Ability]]:
    return [Moored, Beam, Tide, SuitsDone]


@pk.hookimpl
def patiencekit_rule_folders() -> list[Path]:
    return [Path(__file__).parent / "rules"]


@pk.hookimpl
def patiencekit_variants() -> dict[str, dict[str, Any]]:
    return {"little-lighthouse": {"extends": "lighthouse", "deck": {"suits": 2}}}
