"""Loads plugins one by one and collects what they register. A broken one is left out whole."""

import inspect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from typing import Any

import pluggy

from patiencekit.model.errors import PluginError, quote, suggest
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing, word
from patiencekit.parts import base
from patiencekit.parts.registry import Registry
from patiencekit.plugins import builtin, first_release, hooks
from patiencekit.spec.ability import (
    Ability,
    ConditionAbility,
    DealAbility,
    GameAbility,
    GateAbility,
    GroupAbility,
    SelectorAbility,
)
from patiencekit.spec.group import Group
from patiencekit.spec.reading.document import from_data
from patiencekit.spec.steps import StepAbility

BUILT_IN = "patiencekit"
_PART_HOOKS = {
    "predicates": (base.CardPredicate, base.PairPredicate, base.MovePredicate, base.Condition),
    "deals": (base.Deal,),
    "win_conditions": (base.WinCondition,),
}
_SORTS: dict[type[Ability], tuple[str, tuple[str, ...]]] = {
    GroupAbility: ("group key", first_release.GROUP_KEYS),
    GameAbility: ("pile type", first_release.GAME_KEYS),
    StepAbility: ("step", ()),
    SelectorAbility: ("selector", ()),
    **dict.fromkeys(
        (ConditionAbility, GateAbility, DealAbility), ("part", first_release.CLAUSE_KEYS)
    ),
}
"""For each sort of ability, the set of keys that it shares, and those that plugins cannot have."""


@dataclass
class Offer:
    """All that one plugin registers."""

    plugin: str
    variants: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    folders: list[Path] = field(default_factory=list)
    keyed: list[tuple[str, str, Any]] = field(default_factory=list)
    """Pile types, parts and players, each with its sort and its key."""


class PluginHost:
    def __init__(self, plugins: Iterable[object], discover: bool) -> None:
        self.errors: list[PluginError] = []
        self.offers: list[Offer] = []
        self._manager = pluggy.PluginManager(hooks.PROJECT)
        self._manager.add_hookspecs(hooks)
        self._add(BUILT_IN, builtin)
        for point in sorted(entry_points(group=hooks.PROJECT)) if discover else ():
            try:
                if not self._manager.is_registered(plugin := point.load()):
                    self._add(point.name, plugin)
            except (Exception, SystemExit) as error:
                self._fail(point.name, error)
        for plugin in plugins:
            if not self._manager.is_registered(plugin):
                self._add(getattr(plugin, "__name__", type(plugin).__name__), plugin)
        found = self._unique()
        self.registry = _registry(found)
        self.players: dict[str, type[Any]] = found["player"]

    def _fail(self, name: str, error: BaseException) -> None:
        cause = error if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
        self.errors.append(PluginError(f'the plugin "{name}" was left out: {cause}'))

    def _add(self, name: str, plugin: object) -> None:
        slot = f"{name}#{len(self.offers) + len(self.errors)}"
        if any(offer.plugin == name for offer in self.offers):
            name = slot
        try:
            plugin = plugin() if isinstance(plugin, type) else plugin
            self._manager.register(plugin, slot)
            self._check_hook_names(plugin)
            self._manager.check_pending()
            self.offers.append(self._collect(name, plugin))
        except (Exception, SystemExit) as error:
            self._manager.unregister(plugin, slot)
            self._fail(name, error)

    def _check_hook_names(self, plugin: object) -> None:
        known = [name for name in vars(hooks) if name.startswith(f"{hooks.PROJECT}_")]
        callers = self._manager.get_hookcallers(plugin) or []
        for caller in callers:
            if caller.name not in known:
                raise PluginError(f"{caller.name} is not a hook. {suggest(caller.name, known)}")
        if not callers:
            raise PluginError("it implements no hook. Mark its functions with @hookimpl.")

    def _collect(self, name: str, plugin: object) -> Offer:
        others = [other for other in self._manager.get_plugins() if other is not plugin]

        def call(hook: str) -> Any:
            results = self._manager.subset_hook_caller(f"{hooks.PROJECT}_{hook}", others)()
            return results[0] if results else ()

        def listed(hook: str) -> list[Any]:
            result = call(hook)
            alone = isinstance(result, str | PathLike | type | base.PileType)
            return [result] if alone else list(result)

        offer = Offer(name, dict(call("variants")), [Path(path) for path in listed("rule_folders")])
        for folder in offer.folders:
            if not folder.is_dir():
                raise PluginError(f"its rule folder {folder} does not exist")
        for ability in listed("abilities"):
            sorts = [
                sort
                for kind, sort in _SORTS.items()
                if isinstance(ability, type) and issubclass(ability, kind)
            ]
            if not sorts:
                wanted = listing((kind.__name__ for kind in _SORTS), "or")
                raise PluginError(f"{quote(ability)} is not a subclass of {wanted}")
            sort, taken = sorts[0]
            offer.keyed.append((sort, _key(ability, () if name == BUILT_IN else taken), ability))
        offers = (*self.offers, offer)
        group_keys = [
            *Group.own_keys(),
            *(key for o in offers for sort, key, _ in o.keyed if sort == "group key"),
        ]
        for pile_type in listed("pile_types"):
            if not isinstance(pile_type, base.PileType):
                raise PluginError(f"{quote(pile_type)} is not a PileType")
            typed = replace(pile_type, kind=Kind(pile_type.kind))
            for key in from_data(typed.defaults, f"the pile type {typed.key}").data:
                if key not in group_keys:
                    advice = suggest(key, group_keys)
                    raise PluginError(f"{typed.key}: {quote(key)} is not a key of piles. {advice}")
            offer.keyed.append(("pile type", _key(typed, first_release.GAME_KEYS), typed))
        for hook, bases in _PART_HOOKS.items():
            for part in listed(hook):
                if not (isinstance(part, type) and issubclass(part, bases)):
                    wanted = " or ".join(known.__name__ for known in bases)
                    raise PluginError(f"{quote(part)} is not a subclass of {wanted}")
                offer.keyed.append(("part", _key(part, first_release.CLAUSE_KEYS), part))
        offer.keyed += [("player", _key(player, ()), player) for player in listed("players")]
        return offer

    def _unique(self) -> dict[str, dict[str, Any]]:
        """A key claimed twice goes to neither plugin, so that load order never decides."""
        claims: dict[tuple[str, str], list[tuple[str, Any]]] = defaultdict(list)
        for offer in self.offers:
            for sort, key, thing in offer.keyed:
                if all(thing is not other for _, other in claims[sort, key]):
                    claims[sort, key].append((offer.plugin, thing))
        found: dict[str, dict[str, Any]] = defaultdict(dict)
        for (sort, key), ((plugin, thing), *rivals) in claims.items():
            if rivals:
                both = f'"{plugin}" and "{rivals[0][0]}"'
                self.errors.append(PluginError(f'the {sort} "{key}" is registered by both {both}'))
            if not rivals or plugin == BUILT_IN:
                found[sort][key] = thing
        return found


def _registry(found: dict[str, dict[str, Any]]) -> Registry:
    top = found["pile type"]
    pile_types = {key: known for key, known in top.items() if isinstance(known, base.PileType)}
    abilities = (
        known
        for sort in ("pile type", "group key", "step", "selector")
        for known in found[sort].values()
        if isinstance(known, type)
    )
    return Registry(pile_types, found["part"], tuple(abilities))


def _key(thing: Any, taken: tuple[str, ...]) -> str:
    key, name = getattr(thing, "key", None), getattr(thing, "__name__", "a pile type")
    if not isinstance(key, str) or not key or key != word(key):
        example = (isinstance(key, str) and word(key)) or "my-rule"
        raise PluginError(f'{name} needs a key as rule files spell them, such as "{example}"')
    if key in taken:
        raise PluginError(f'the key "{key}" of {name} is already a key of rule files')
    if inspect.isabstract(thing):
        raise PluginError(f"{name} must define {', '.join(sorted(thing.__abstractmethods__))}")
    return key
