"""The Catalog: every variant that can be loaded, and the plugins that they are made from."""

import importlib
import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from patiencekit.game.files import FilePath, read_text
from patiencekit.game.index import Entry, Index, Tier
from patiencekit.game.meanings import Meanings
from patiencekit.game.variant import Variant
from patiencekit.model import limits
from patiencekit.model.errors import (
    PatienceError,
    PluginError,
    Problem,
    RuleError,
    UnknownVariant,
)
from patiencekit.parts.registry import Registry
from patiencekit.plugins.host import PluginHost
from patiencekit.spec.reading.document import Document, from_data, merged
from patiencekit.spec.reading.reader import read_yaml
from patiencekit.spec.validate import respelt

if TYPE_CHECKING:
    from patiencekit.game.summary import Summary

_NOT_INHERITED = ("name", "aliases", "description", "source")
_INHERITED = ("family", "deck")
_SHORTLIST = 6
"""For each relative that is wanted, how many games are built and compared in full."""


class PluginWarning(UserWarning):
    """A plugin is broken and was left out."""


class _Chain(NamedTuple):
    """The files on the way to the one being read, to find an `extends` cycle."""

    entries: tuple[Entry, ...]
    paths_allowed: bool


class Catalog:
    """The built-in games, those of `plugins`, and the rule files in `folders`.

    With `discover`, also the installed plugins and the folders named in `PATIENCEKIT_PATH`.
    A rule file is read when it is first needed. The nearer name wins: a game in a folder over a
    plugin's, and a plugin's over a shipped one.
    """

    def __init__(
        self,
        plugins: Iterable[object] = (),
        folders: Iterable[FilePath] | FilePath = (),
        *,
        discover: bool = True,
    ) -> None:
        if isinstance(folders, str | os.PathLike):
            folders = [folders]  # Taken letter by letter, a path would name the root folder.
        folders = [os.path.expanduser(folder) for folder in folders]
        self._given = tuple(plugins), tuple(map(os.path.abspath, folders)), discover
        self._host = PluginHost(self._given[0], discover)
        named = os.environ.get("PATIENCEKIT_PATH", "").split(os.pathsep) if discover else []
        self._folders = [
            Path(folder).expanduser() for folder in (*self._given[1], *named) if folder
        ]
        self._index = Index(self._host.offers, self._folders, self._names_of)
        self._meanings = Meanings(
            self._host.vocabulary, lambda source: self._index.tier_of(source) is Tier.SHIPPED
        )
        self._documents: dict[str, tuple[object, Document]] = {}
        self._variants: dict[str, tuple[Document, Variant]] = {}
        self._abouts: dict[str, dict[str, Any]] = {}
        self._summaries: dict[str, Summary] = {}
        self.errors: tuple[PatienceError, ...] = (
            *self._host.errors,
            *(
                PluginError(f"the rule folder {folder} does not exist")
                for folder in self._folders
                if not folder.is_dir()
            ),
        )
        """What went wrong with plugins and folders. Everything else works regardless."""

    @property
    def registry(self) -> Registry:
        """The registered pile types and parts. A contested key is the plugin's."""
        return self._meanings.registry()

    @property
    def players(self) -> Mapping[str, type[Any]]:
        """The players that plugins register, by key."""
        return self._host.players

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process builds the same catalog; a module travels as its name."""
        plugins, folders, discover = self._given
        named = tuple(p.__name__ if isinstance(p, type(os)) else p for p in plugins)
        return _rebuild, (named, folders, discover)

    def ids(self) -> list[str]:
        return self._index.ids()

    def summaries(self) -> "list[Summary]":
        """What a list shows of each game, in the order of `ids`.

        Shipped games are not built for this. The others are, since only that shows an error.
        """
        return [self._summary(id) for id in self.ids()]

    def collections(self) -> dict[str, list[str]]:
        """The ids of the games to show first: `headline`, `best-known` and `own`.

        `own` has the games of folders and plugins. One that takes a shipped id is only there.
        """
        from patiencekit.game.summary import featured

        ids, shipped = self.ids(), set()
        for id in ids:
            with suppress(UnknownVariant):  # Two of the user's files claim it.
                if self._index.find(id, None, False).tier is Tier.SHIPPED:
                    shipped.add(id)
        found = {key: [id for id in known if id in shipped] for key, known in featured().items()}
        return found | {"own": [id for id in ids if id not in shipped]}

    def relatives(
        self, variant: Variant, *, among: Iterable[str] | None = None, count: int = 10
    ) -> list[Variant]:
        """The games whose rules are most like a variant's, the nearest first.

        `among` has the ids to choose from. `variant.diff(relative)` tells what differs.
        """
        from patiencekit.game.finding import distance

        rules, apart = variant.to_dict(), {}
        for id in self.ids() if among is None else among:
            with suppress(PatienceError):
                data = self._resolved(self._index.find(id, None, False), _Chain((), True)).data
                apart[id] = min(distance(data, rules), distance(data, variant._document.data))
        found = []
        for id in sorted(apart, key=apart.__getitem__)[: _SHORTLIST * (count + 1)]:
            with suppress(PatienceError):
                other = self.load(id, paths=False)
                if (other.id, other.fingerprint) != (variant.id, variant.fingerprint):
                    found.append(other)
        found.sort(key=lambda o: (distance(rules, o.to_dict()), o.family != variant.family, o.id))
        return found[:count]

    def _summary(self, id: str) -> "Summary":
        from patiencekit.game.atlas import of_shipped
        from patiencekit.game.summary import Summary, summary_of

        if id in self._summaries:
            return self._summaries[id]
        try:
            entry = self._index.find(id, None, False)
            about = self._about(entry)
            if about is None:
                return Summary.of(self._loaded(entry))
            measured = of_shipped(id, about["stamp"], lambda: self._loaded(entry).fingerprint)
        except PatienceError as error:
            return Summary(id, id, error=str(error))
        self._summaries[id] = summary_of(id, about, measured)
        return self._summaries[id]

    def _about(self, entry: Entry) -> dict[str, Any] | None:
        """The keys of a shipped file that tell about its game, and the `stamp` of its text.

        None where only loading can tell.
        """
        from patiencekit.game.atlas import stamp
        from patiencekit.game.summary import read_about

        if entry.tier is not Tier.SHIPPED or entry.path is None:
            return None
        if entry.origin not in self._abouts:
            text = _text_of(entry.path, Tier.SHIPPED)
            about: dict[str, Any] = read_about(text) | {"stamp": stamp(text)}
            self._abouts[entry.origin] = {}  # So that a cycle ends.
            if "extends" in about:
                try:
                    parent = self._about(self._index.shipped(about["extends"]))
                except UnknownVariant:
                    parent = None
                kept = {key: value for key, value in (parent or {}).items() if key in _INHERITED}
                about = (
                    merged(kept, about) | {"stamp": stamp(text, parent["stamp"])} if parent else {}
                )
            self._abouts[entry.origin] = about
        return self._abouts[entry.origin] if "name" in self._abouts[entry.origin] else None

    def load(self, name: FilePath | Mapping[str, Any], *, paths: bool = True) -> Variant:
        """A variant by id, name, alias or path, or from the data of a rule file.

        With `paths` off, no name is taken as a path.
        """
        if isinstance(name, Mapping):
            return self.from_data(name, paths=paths)
        return self._loaded(self._index.find(name, None, paths))

    def _shipped(self, id: str) -> Variant:
        """The shipped game of an id, whoever else has that name."""
        return self._loaded(self._index.shipped(id))

    def _loaded(self, entry: Entry) -> Variant:
        document = self._resolved(entry, _Chain((), True))
        known = self._variants.get(entry.origin)
        if known is None or known[0] != document:
            known = self._variants[entry.origin] = document, Variant(entry.id, document, self)
        return known[1]

    def from_text(self, text: str, id: str = "custom", *, paths: bool = True) -> Variant:
        """A variant from the text of a rule file. With `paths` off, `extends` reads no path."""
        return self._from_document(read_yaml(text, f"{id}.yaml"), id, paths)

    def from_data(
        self, data: Mapping[str, Any], id: str = "custom", *, paths: bool = True
    ) -> Variant:
        """A variant from the same data as a rule file holds."""
        return self._from_document(from_data(data, id), id, paths)

    def _as_written_to(self, text: str, path: FilePath) -> Variant:
        """What `load` would give once the text was in the file."""
        entry = self._index.find(Path(path), None, True)
        document = self._extended(read_yaml(text, os.fspath(path)), entry, _Chain((entry,), True))
        return Variant(entry.id, document, self)

    def _from_document(self, document: Document, id: str, paths: bool) -> Variant:
        return Variant(id, self._extended(document, None, _Chain((), paths)), self)

    def _names_of(self, entry: Entry) -> list[str]:
        try:
            if entry.tier is Tier.SHIPPED and entry.path:
                data = _about_in(entry.path)
            else:
                data = respelt(self._read(entry), self.registry).data
        except RuleError:
            return []  # It is reported when it is loaded, and must not hide the others.
        aliases = data.get("aliases")
        names = [data.get("name"), *(aliases if isinstance(aliases, list) else [aliases])]
        return [name for name in names if isinstance(name, str)]

    def _read(self, entry: Entry) -> Document:
        """A file is read again once it has changed, so that a long-lived program sees edits."""
        if entry.path is None:
            return from_data(entry.data, entry.origin)
        source, text = str(entry.path), _text_of(entry.path, entry.tier)
        known = self._documents.get(source)
        if known is None or known[0] != text:
            read = _read_json if entry.path.suffix.lower() == ".json" else read_yaml
            known = self._documents[source] = text, read(text, source)
        return known[1]

    def _resolved(self, entry: Entry, chain: _Chain) -> Document:
        chain = chain._replace(entries=(*chain.entries, entry))
        return self._extended(self._read(entry), entry, chain)

    def _extended(self, document: Document, entry: Entry | None, chain: _Chain) -> Document:
        shipped = entry is not None and entry.tier is Tier.SHIPPED
        read = self._meanings.of_shipped if shipped else self._meanings.of_other
        if "extends" not in document.data:
            return read(document, None)
        return read(document.without("extends"), self._inherited(document, entry, chain))

    def _inherited(self, document: Document, entry: Entry | None, chain: _Chain) -> Document:
        def refuse(message: str) -> RuleError:
            return RuleError([*document.problems, document.problem(("extends",), message)])

        name = document.data["extends"]
        if not isinstance(name, str | os.PathLike):
            raise refuse("name the one game that this one is a change to.")
        try:
            parent = self._index.find(name, entry, chain.paths_allowed)
        except UnknownVariant as error:
            raise refuse(str(error)) from None
        if parent.path and not os.path.isfile(parent.path):
            raise refuse(f"there is no file {parent.path}.")
        origins = [link.origin for link in chain.entries]
        if parent.origin in origins:
            circle = [link.id for link in (*chain.entries[origins.index(parent.origin) :], parent)]
            raise refuse(f"this goes round in a cycle: {' extends '.join(circle)}.")
        if len(chain.entries) > limits.EXTENDS_DEPTH:
            raise refuse(f"more than {limits.EXTENDS_DEPTH} games extend one another.")
        # A file that the catalog itself lists is trusted to name its neighbours.
        inherited = self._resolved(parent, chain._replace(paths_allowed=True))
        return inherited.without(*_NOT_INHERITED)


def _text_of(path: Path, tier: Tier) -> str:
    def error(why: str) -> RuleError:
        return RuleError([Problem(str(path), None, "", why)])

    return read_text(path, limits.FILE_BYTES, error, shipped=tier is Tier.SHIPPED)


def _about_in(path: Path) -> dict[str, Any]:
    from patiencekit.game.summary import read_about

    return read_about(_text_of(path, Tier.SHIPPED))


def _read_json(text: str, source: str) -> Document:
    from patiencekit.spec.reading.json_files import read_json

    return read_json(text, source)


def _rebuild(plugins: tuple[object, ...], folders: tuple[str, ...], discover: bool) -> Catalog:
    if not plugins and not folders and discover:
        return default_catalog()
    loaded = (importlib.import_module(p) if isinstance(p, str) else p for p in plugins)
    return Catalog(loaded, folders, discover=discover)


def default_catalog() -> Catalog:
    """The catalog behind `load` and `variants`: installed plugins and `PATIENCEKIT_PATH`."""
    return _catalog_for(os.environ.get("PATIENCEKIT_PATH", ""))


@lru_cache(maxsize=1)
def _catalog_for(search_path: str) -> Catalog:
    catalog = Catalog()
    for error in catalog.errors:
        warnings.warn(str(error), PluginWarning, stacklevel=4)
    return catalog


def variants() -> list[str]:
    """The ids of all variants."""
    return default_catalog().ids()


def load(name: FilePath | Mapping[str, Any]) -> Variant:
    """A variant by id, name, alias or path, or from the data of a rule file."""
    return default_catalog().load(name)
