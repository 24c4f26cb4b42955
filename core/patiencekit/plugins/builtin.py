"""The built-in abilities, parts and games, which come through the same hooks as anybody's."""

import importlib
import inspect
import pkgutil
from collections.abc import Iterable
from pathlib import Path

from patiencekit import abilities
from patiencekit.parts import deals, predicates
from patiencekit.parts.base import Deal, Part, PileType
from patiencekit.parts.piles import PILE_TYPES
from patiencekit.plugins import first_release
from patiencekit.plugins.hooks import hookimpl
from patiencekit.spec.ability import Ability


@hookimpl
def patiencekit_pile_types() -> Iterable[PileType]:
    return PILE_TYPES


@hookimpl
def patiencekit_abilities() -> Iterable[type[Ability]]:
    """Every ability with a key that a module of `patiencekit.abilities` defines."""
    modules = pkgutil.walk_packages(abilities.__path__, f"{abilities.__name__}.")
    found = [
        known
        for module in (importlib.import_module(found.name) for found in modules)
        for known in vars(module).values()
        if inspect.isclass(known) and known.__module__ == module.__name__
        if issubclass(known, Ability) and "key" in vars(known)
    ]
    return sorted(found, key=first_release.place)


@hookimpl
def patiencekit_predicates() -> Iterable[type[Part]]:
    return (predicates.Sum, predicates.NotOnto)


@hookimpl
def patiencekit_deals() -> Iterable[type[Deal]]:
    return (deals.ByRows, deals.ByPiles)


@hookimpl
def patiencekit_rule_folders() -> Iterable[Path]:
    package = Path(__file__).parents[1]
    installed = package / "rulesets"
    # A wheel has the games inside the package; a checkout has them at its top.
    return [installed if installed.is_dir() else package.parents[1] / "rulesets"]
