"""Loads plugins one by one and collects what they register. A broken one is left out whole."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from os import PathLike
from pathlib import Path
from typing import Any

import pluggy

from patiencekit.model.errors import PLUGIN_FAULTS, PluginError, quote, suggest
from patiencekit.model.frozen import frozen
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing, word
from patiencekit.parts import base
from patiencekit.parts.deferred import Deferred, is_same, loaded, outline
from patiencekit.plugins import builtin, first_release, hooks
from patiencekit.plugins.installed import entry_points
from patiencekit.plugins.vocabulary import SHIPPED_KEYS, Claim, Sort, Vocabulary
from patiencekit.spec.ability import (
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
_BUNDLED = "patiencekit_variants"
_PART_HOOKS = {
    "predicates": (base.CardPredicate, base.PairPredicate, base.MovePredicate, base.Condition),
    "deals": (base.Deal,),
    "win_conditions": (base.WinCondition,),
}
_TOP_LEVEL_KEYS = (*first_release.GAME_KEYS, SHIPPED_KEYS)
_PILE_WORDS = (
    *(kind + plural for kind in first_release.PILE_TYPES for plural in ("", "s")),
    *("any", "none", "by-deal"),
)
_SORTS: dict[type[Any], tuple[Sort, tuple[str, ...]]] = {
    GroupAbility: (Sort.GROUP, first_release.GROUP_KEYS),
    GameAbility: (Sort.TOP_LEVEL, _TOP_LEVEL_KEYS),
    StepAbility: (Sort.STEP, ()),
    SelectorAbility: (Sort.SELECTOR, _PILE_WORDS),
    **dict.fromkeys(
        (ConditionAbility, GateAbility, DealAbility), (Sort.PART, first_release.CLAUSE_KEYS)
    ),
}
"""For each sort of ability, the set of keys that it shares, and those that plugins cannot have."""
_KEPT = {
    Sort.PART: (*first_release.PART_KEYS, *first_release.BUNDLED_KEYS),
    Sort.TOP_LEVEL: first_release.PILE_TYPES,
}
"""The keys that stay as shipped, whatever plugin claims them."""


@frozen
class Offer:
    """All that one plugin registers."""

    plugin: str
    shipped: bool
    """Whether it comes with patiencekit."""
    variants: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    folders: list[Path] = field(default_factory=list)
    keyed: list[tuple[Sort, str, Any]] = field(default_factory=list)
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
            except PLUGIN_FAULTS as error:
                self._fail(point.name, error)
        for plugin in plugins:
            if not self._manager.is_registered(plugin):
                self._add(getattr(plugin, "__name__", type(plugin).__name__), plugin)
        self.offers = [offer for offer in self.offers if self._imports_contested(offer)]
        claims = self._unique()
        self.vocabulary = Vocabulary(claim for claim in claims if claim.sort is not Sort.PLAYER)
        self.players: dict[str, type[Any]] = {
            claim.key: claim.thing for claim in claims if claim.sort is Sort.PLAYER
        }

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
        except PLUGIN_FAULTS as error:
            self._manager.unregister(plugin, slot)
            self._fail(name, error)

    def _imports_contested(self, offer: Offer) -> bool:
        """Shipped games read a contested key in both meanings, so its faults must show now."""
        deferred = [keyed for keyed in offer.keyed if isinstance(keyed[2], Deferred)]
        if offer.shipped or not deferred:
            return True
        claims = [Claim(offer.plugin, False, *keyed) for keyed in deferred]
        claims += (Claim(o.plugin, True, *k) for o in self.offers if o.shipped for k in o.keyed)
        try:
            for contest in Vocabulary(claims).contests.values():
                for claim in contest.plugins:
                    loaded(claim.thing)
        except PluginError as error:
            self._fail(offer.plugin, error)
            return False
        return True

    def _check_hook_names(self, plugin: object) -> None:
        known = [name for name in vars(hooks) if name.startswith(f"{hooks.PROJECT}_")]
        callers = self._manager.get_hookcallers(plugin) or []
        for caller in callers:
            ours = (impl for impl in caller.get_hookimpls() if impl.plugin is plugin)
            if caller.name not in known and not all(impl.optionalhook for impl in ours):
                raise PluginError(f"{caller.name} is not a hook. {suggest(caller.name, known)}")
        if not callers:
            raise PluginError("it implements no hook. Mark its functions with @hookimpl.")

    def _collect(self, name: str, plugin: object) -> Offer:
        others = [other for other in self._manager.get_plugins() if other is not plugin]

        def call(hook: str) -> list[Any]:
            """A result for each function of the plugin that implements the hook."""
            return [*self._manager.subset_hook_caller(f"{hooks.PROJECT}_{hook}", others)()]

        def listed(hook: str) -> list[Any]:
            alone = str, PathLike, type, base.PileType, Deferred
            lists = ([result] if isinstance(result, alone) else result for result in call(hook))
            return [thing for things in lists for thing in things]

        shipped = plugin is builtin or getattr(plugin, "__name__", None) == _BUNDLED
        offer = Offer(name, shipped, folders=[*dict.fromkeys(map(Path, listed("rule_folders")))])
        for id, data in (game for games in call("variants") for game in dict(games).items()):
            if offer.variants.setdefault(id, data) != data:
                raise PluginError(f"it gives two games the id {quote(id)}")
        for folder in offer.folders:
            if not folder.is_dir():
                raise PluginError(f"its rule folder {folder} does not exist")
        for ability in listed("abilities"):
            known = outline(ability)
            sorts = [
                sort
                for kind, sort in _SORTS.items()
                if isinstance(known, type) and issubclass(known, kind)
            ]
            if not sorts:
                wanted = listing((kind.__name__ for kind in _SORTS), "or")
                raise _wrong_class(known, wanted)
            sort, taken = sorts[0]
            if any(other is not sort for other, _ in sorts):
                raise PluginError(f"{known.__name__} is both a {sort} and a {sorts[-1][0]}")
            if sort is Sort.SELECTOR and re.fullmatch(r"[tfrcsw][0-9]+", _key(ability, ())):
                raise PluginError(f'the key "{ability.key}" of {_name(ability)} is a pile\'s id')
            offer.keyed.append((sort, _key(ability, () if plugin is builtin else taken), ability))
        offers = (*self.offers, offer)
        group_keys = [
            *Group.own_keys(),
            *(key for o in offers for sort, key, _ in o.keyed if sort is Sort.GROUP),
        ]
        for pile_type in listed("pile_types"):
            if not isinstance(pile_type, base.PileType):
                raise PluginError(f"{quote(pile_type)} is not a PileType")
            typed = replace(pile_type, kind=Kind(pile_type.kind))
            for key in from_data(typed.defaults, f"the pile type {typed.key}").data:
                if key not in group_keys:
                    advice = suggest(key, group_keys)
                    raise PluginError(f"{typed.key}: {quote(key)} is not a key of piles. {advice}")
            offer.keyed.append((Sort.TOP_LEVEL, _key(typed, _TOP_LEVEL_KEYS), typed))
        for hook, bases in _PART_HOOKS.items():
            for part in listed(hook):
                known = outline(part)
                if not (isinstance(known, type) and issubclass(known, bases)):
                    wanted = " or ".join(kind.__name__ for kind in bases)
                    raise _wrong_class(known, wanted)
                offer.keyed.append((Sort.PART, _key(part, first_release.CLAUSE_KEYS), part))
        offer.keyed.extend((Sort.PLAYER, _key(player, ()), player) for player in listed("players"))
        return offer

    def _unique(self) -> list[Claim]:
        """The claims that stand, the shipped ones first.

        A key that two plugins claim goes to neither, so that load order never decides.
        """
        by_key: dict[tuple[Sort, str], list[Claim]] = defaultdict(list)
        claims: list[Claim] = []
        for offer in sorted(self.offers, key=lambda offer: not offer.shipped):
            for sort, key, thing in offer.keyed:
                if not any(is_same(thing, other.thing) for other in by_key[sort, key]):
                    claims.append(Claim(offer.plugin, offer.shipped, sort, key, thing))
                    by_key[sort, key].append(claims[-1])
        lost: set[int] = set()
        for (sort, key), found in by_key.items():
            may_yield = found[0].shipped and key not in _KEPT.get(sort, ())
            if may_yield and not any(claim.shipped for claim in found[1:]):
                found = found[1:]
            if len(found) > 1:
                noun = "pile type" if isinstance(found[1].thing, base.PileType) else sort
                both = f'"{found[0].plugin}" and "{found[1].plugin}"'
                self.errors.append(PluginError(f'the {noun} "{key}" is registered by both {both}'))
                lost.update(map(id, found[found[0].shipped :]))
        return [claim for claim in claims if id(claim) not in lost]


def _name(thing: Any) -> str:
    if isinstance(thing, Deferred):
        return f"a part in {thing.module}"
    return getattr(thing, "__name__", "a pile type")


def _wrong_class(given: object, wanted: str) -> PluginError:
    hooks = {"abilities": tuple(_SORTS), **_PART_HOOKS}
    right = [hook for hook in hooks if isinstance(given, type) and issubclass(given, hooks[hook])]
    advice = f". Return it from patiencekit_{right[-1]}" if right else ""
    return PluginError(f"{quote(given)} is not a subclass of {wanted}{advice}")


def _key(thing: Any, taken: tuple[str, ...]) -> str:
    key, name = getattr(thing, "key", None), _name(thing)
    if not isinstance(key, str) or not key or key != word(key):
        example = (isinstance(key, str) and word(key)) or "my-rule"
        raise PluginError(f'{name} needs a key as rule files spell them, such as "{example}"')
    if key in taken:
        raise PluginError(f'the key "{key}" of {name} is already a key of rule files')
    if inspect.isabstract(thing):
        raise PluginError(f"{name} must define {', '.join(sorted(thing.__abstractmethods__))}")
    return key
