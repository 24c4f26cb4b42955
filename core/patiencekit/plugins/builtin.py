"""The built-in parts and games, which come through the same hooks as anybody's."""

from collections.abc import Iterable
from pathlib import Path

from patiencekit.parts import conditions, deals, predicates
from patiencekit.parts.base import Deal, Part, PileType, WinCondition
from patiencekit.parts.piles import PILE_TYPES
from patiencekit.plugins.hooks import hookimpl


@hookimpl
def patiencekit_pile_types() -> Iterable[PileType]:
    return PILE_TYPES


@hookimpl
def patiencekit_predicates() -> Iterable[type[Part]]:
    counts = (conditions.Empty, conditions.Filled, conditions.AtMost)
    return (predicates.Sum, predicates.NotOnto, *counts)


@hookimpl
def patiencekit_deals() -> Iterable[type[Deal]]:
    return (deals.ByRows, deals.ByPiles)


@hookimpl
def patiencekit_win_conditions() -> Iterable[type[WinCondition]]:
    return (conditions.AllFounded,)


@hookimpl
def patiencekit_rule_folders() -> Iterable[Path]:
    package = Path(__file__).parents[1]
    installed = package / "rulesets"
    # A wheel has the games inside the package; a checkout has them at its top.
    return [installed if installed.is_dir() else package.parents[1] / "rulesets"]
