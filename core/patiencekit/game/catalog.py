"""The Catalog: every variant that can be loaded, and the plugins that they are made from."""

import importlib
import os
import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from patiencekit.game.files import FilePath, read_text
from patiencekit.game.variant import Variant
from patiencekit.model import limits
from patiencekit.model.errors import (
    PatienceError,
    PluginError,
    Problem,
    RuleError,
    UnknownVariant,
    quote,
    suggest,
)
from patiencekit.model.text import slug
from patiencekit.parts.registry import Registry
from patiencekit.plugins.host import PluginHost
from patiencekit.spec.reading.document import Document, from_data
from patiencekit.spec.reading.reader import read_yaml
from patiencekit.spec.reading.solvitaire import read_json
from patiencekit.spec.validate import respelt

RULE_SUFFIXES = (".yaml", ".yml")
_NOT_INHERITED = ("name", "aliases", "description", "source")


class PluginWarning(UserWarning):
    """A plugin is broken and was left out."""


@dataclass(frozen=True)
class _Entry:
    """Where a variant's rules are, before anything has been read."""

    id: str
    origin: str
    path: Path | None = None
    data: Any = None
    home: object = None
    """The plugin or the folder that lists it."""


class _Chain(NamedTuple):
    """The files on the way to the one being read, to find an `extends` cycle."""

    entries: tuple[_Entry, ...]
    paths_allowed: bool


class Catalog:
    """The built-in games, those of `plugins`, and the rule files in `folders`.

    With `discover`, also the installed plugins and the folders named in `PATIENCEKIT_PATH`.
    A rule file is read when it is first needed.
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
        self._documents: dict[str, tuple[object, Document]] = {}
        self._variants: dict[str, tuple[Document, Variant]] = {}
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
        """The registered pile types and parts."""
        return self._host.registry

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
        return sorted(entries[0].id for entries in self._entries.values())

    def load(self, name: FilePath, *, paths: bool = True) -> Variant:
        """A variant by id, name, alias or path. With `paths` off, no name is taken as a path."""
        entry = self._find(name, None, paths)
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

    def _from_document(self, document: Document, id: str, paths: bool) -> Variant:
        return Variant(id, self._extended(document, None, _Chain((), paths)), self)

    @cached_property
    def _entries(self) -> dict[str, list[_Entry]]:
        found: dict[str, dict[str, _Entry]] = defaultdict(dict)
        for offer in self._host.offers:
            for id, data in offer.variants.items():
                origin = f'"{id}" of the plugin "{offer.plugin}"'
                found[slug(str(id))][origin] = _Entry(str(id), origin, data=data, home=offer.plugin)
        offered = [(offer.plugin, f) for offer in self._host.offers for f in offer.folders]
        for home, folder in (*offered, *((folder, folder) for folder in self._folders)):
            for root, subfolders, names in os.walk(folder.resolve()):
                subfolders[:] = [name for name in subfolders if not name.startswith(".")]
                for name in names:
                    if name.lower().endswith(RULE_SUFFIXES) and not name.startswith("."):
                        path = Path(root, name)
                        entry = _Entry(path.stem, str(path), path, home=home)
                        found[slug(path.stem) or path.stem][entry.origin] = entry
        return {key: [claims[origin] for origin in sorted(claims)] for key, claims in found.items()}

    @cached_property
    def _names(self) -> dict[str, list[_Entry]]:
        found: dict[str, list[_Entry]] = defaultdict(list)
        for entry in (entry for entries in self._entries.values() for entry in entries):
            try:
                data = self._read(entry).data
            except RuleError:
                continue  # It is reported when it is loaded, and must not hide the others.
            aliases = data.get("aliases")
            names = [data.get("name"), *(aliases if isinstance(aliases, list) else [aliases])]
            for name in {slug(name) for name in names if isinstance(name, str)}:
                found[name].append(entry)
        return found

    def _find(self, name: FilePath, child: _Entry | None, paths: bool) -> _Entry:
        if not isinstance(name, str | os.PathLike):
            raise UnknownVariant(f"{quote(name)} is not the name or the path of a variant")
        text = os.fspath(name)
        beside = child.path if child else None
        folder = beside.parent if beside else Path()
        is_path = not isinstance(name, str) or text.lower().endswith((*RULE_SUFFIXES, ".json"))
        if is_path and paths:
            return _file_entry(folder / os.path.expanduser(text))
        entries = None if is_path else self._entries.get(slug(text) or text)
        if not entries and paths:
            for candidate in (text + suffix for suffix in (*RULE_SUFFIXES, "")):
                if (beside or candidate == text) and os.path.isfile(folder / candidate):
                    return _file_entry(folder / candidate)
        entries = entries or (None if is_path else self._names.get(slug(text)))
        if not entries:
            hint = suggest(text, self.ids()) or "Run patience list to see them all."
            hint = "Files cannot be named here." if is_path else hint
            files = [text + end for end in RULE_SUFFIXES if paths and os.path.isfile(text + end)]
            hint = f"Did you mean the file {quote(files[0])}?" if files and not beside else hint
            raise UnknownVariant(f"there is no variant {quote(text)}. {hint}")
        if child and len(entries) > 1:
            # Somebody else's game of the same id must not break a family that was whole.
            entries = [e for e in entries if e.home == child.home and e != child] or entries
        if len(entries) > 1:
            both = " and ".join(entry.origin for entry in entries)
            raise UnknownVariant(
                f"{quote(text)} is claimed by both {both}. Rename one, or use a path."
            )
        return entries[0]

    def _read(self, entry: _Entry) -> Document:
        """A file is read again once it has changed, so that a long-lived program sees edits."""
        if entry.path is None:
            return respelt(from_data(entry.data, entry.origin), self.registry)
        source = str(entry.path)
        text = read_text(
            source, limits.FILE_BYTES, lambda why: RuleError([Problem(source, None, "", why)])
        )
        known = self._documents.get(source)
        if known is None or known[0] != text:
            read = read_json if entry.path.suffix.lower() == ".json" else read_yaml
            known = self._documents[source] = text, respelt(read(text, source), self.registry)
        return known[1]

    def _resolved(self, entry: _Entry, chain: _Chain) -> Document:
        chain = chain._replace(entries=(*chain.entries, entry))
        return self._extended(self._read(entry), entry, chain)

    def _extended(self, document: Document, entry: _Entry | None, chain: _Chain) -> Document:
        document = respelt(document, self.registry)
        if "extends" not in document.data:
            return document

        def refuse(message: str) -> RuleError:
            return RuleError([*document.problems, document.problem(("extends",), message)])

        name = document.data["extends"]
        if not isinstance(name, str | os.PathLike):
            raise refuse("name the one game that this one is a change to.")
        try:
            parent = self._find(name, entry, chain.paths_allowed)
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
        return document.without("extends").over(inherited.without(*_NOT_INHERITED))


def _file_entry(path: Path) -> _Entry:
    try:
        origin = os.path.realpath(path)
    except ValueError:
        raise UnknownVariant(f"{quote(path)} is not a path") from None
    return _Entry(path.stem, origin, path)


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
    catalog = default_catalog()
    return catalog.from_data(name) if isinstance(name, Mapping) else catalog.load(name)
