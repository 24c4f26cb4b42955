"""The games of a site, and the files that they need beyond patiencekit's own."""

import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from importlib.metadata import EntryPoint
from typing import NamedTuple

import patiencekit as pk
from patiencekit.frontends.arguments import games_in
from patiencekit.frontends.export import packages
from patiencekit.frontends.export.errors import ExportError
from patiencekit.frontends.export.guest import GAMES, SUMMARIES


class Games(NamedTuple):
    ids: list[str]
    files: dict[str, bytes]
    """By their paths in site-packages."""


def gather(names: Sequence[str], warn: Callable[[str], None]) -> Games:
    """The games, files and folders named, or with none every game that can be exported."""
    plugins, files = _Plugins(), dict[str, bytes]()
    shipped = {summary.id: summary for summary in plugins.shipped.summaries()}
    summaries: dict[str, pk.Summary] = {}

    def add(variant: pk.Variant) -> None:
        id, text = variant.id, variant.to_yaml()
        if id in shipped and plugins.shipped.load(id).to_yaml() == text:
            summaries[id] = shipped[id]
            return
        # In full, so that it needs none of the files that it extends.
        files.update(plugins.files_for(variant) | {f"{GAMES}/{id}.yaml": text.encode()})
        summaries[id] = pk.Summary.of(variant)

    if names:
        for variant in _named(names):
            add(variant)
    else:
        for summary in pk.default_catalog().summaries():
            try:
                if summary == shipped.get(summary.id):
                    summaries[summary.id] = summary
                else:
                    add(pk.load(summary.id))
            except pk.PatienceError as error:
                warn(f"{summary.id} is left out: {error}")
    listed = [summaries[id] for id in sorted(summaries)]
    return Games(list(summaries), files | {SUMMARIES: pickle.dumps(listed, protocol=5)})


def _named(names: Sequence[str]) -> list[pk.Variant]:
    meant = {name: games_in(name) for name in names}
    if empty := [name for name, games in meant.items() if not games]:
        raise ExportError(f"the folder {empty[0]} has no rule file")
    folders = [name for name, games in meant.items() if games != [name]]
    catalog = pk.Catalog(folders=folders) if folders else pk.default_catalog()
    found: dict[str, tuple[str, pk.Variant]] = {}
    for name in (game for games in meant.values() for game in games):
        variant = catalog.load(name)
        first, other = found.setdefault(pk.word(variant.id), (name, variant))
        if other.to_yaml() != variant.to_yaml():
            raise ExportError(f'"{variant.id}" is claimed by both {first} and {name}. Rename one')
    return [variant for _, variant in found.values()]


class _Plugins:
    """A site gets only the plugins that its games need, since it publishes their code."""

    def __init__(self) -> None:
        bundled, self._others = packages.entry_points()
        self._bundled = [point.load() for point in bundled]
        self.shipped = pk.Catalog(self._bundled, discover=False)

    def files_for(self, variant: pk.Variant) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        for point, without in self._without_each.items():
            if not _reads_alike(without, variant):
                files |= packages.plugin_files(point)
        return files

    @cached_property
    def _without_each(self) -> dict[EntryPoint, pk.Catalog]:
        loaded = {}
        for point in self._others:
            with suppress(Exception):  # The default catalog has warned of a broken one.
                loaded[point] = point.load()
        return {
            point: pk.Catalog(
                [*self._bundled, *(loaded[other] for other in loaded if other != point)],
                discover=False,
            )
            for point in loaded
        }


def _reads_alike(catalog: pk.Catalog, variant: pk.Variant) -> bool:
    try:
        return catalog.from_text(variant.to_yaml(), paths=False).fingerprint == variant.fingerprint
    except pk.PatienceError:
        return False
