"""Plugins made on the spot."""

import types

import patiencekit as pk


def plugin(name="mine", **hooks):
    """A module whose hooks return the given values, or call them if they are functions."""
    module = types.ModuleType(name)
    for hook, value in hooks.items():
        function = value if isinstance(value, types.FunctionType) else _returning(value)
        setattr(module, f"patiencekit_{hook}", pk.hookimpl(function))
    return module


def _returning(value):
    return lambda: value


def catalog_of(*plugins):
    return pk.Catalog(plugins, discover=False)


def part(base, key="mine", **members):
    """A subclass of `base` with the given methods."""
    members = {"key": key, "describe": lambda self: "it must be so", **members}
    return type(base)("Mine", (base,), {"__module__": __name__, **members})


def game_with(made, **rules):
    """Chessboard, or the game that `rules` extend, in a catalog that has one more part."""
    hook = "deals" if issubclass(made, pk.Deal) else "predicates"
    return catalog_of(plugin(**{hook: [made]})).from_data({"extends": "chessboard"} | rules)


def by_rows(self, table):
    for pile in table.rows():
        table.piles[pile].append(table.deck.pop(0))


def crash(*arguments):
    raise KeyError("oops")
