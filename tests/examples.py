"""The examples of every registered ability, as games. A new ability is among them by itself."""

from functools import cache

import patiencekit as pk
from patiencekit.testing import example_games


def abilities(catalog=None):
    registry = (catalog or pk.default_catalog()).registry
    known = (*registry.parts.values(), *registry.abilities)
    return [part for part in known if issubclass(part, pk.Ability)]


def name_of(ability):
    return f"{ability.__module__.split('.')[-2]}.{ability.key}"


@cache
def games():
    """By a name such as `groups.refill-1`."""
    return {
        f"{name_of(ability)}-{number}": game
        for ability in abilities()
        for number, game in enumerate(example_games(ability), 1)
    }
