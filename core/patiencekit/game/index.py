"""Which game a name means. The nearer name wins: a user's, then a plugin's, then a shipped one."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from patiencekit.game.files import FilePath
from patiencekit.model.errors import UnknownVariant, quote, suggest
from patiencekit.model.text import slug
from patiencekit.plugins import first_release
from patiencekit.plugins.host import Offer

RULE_SUFFIXES = (".yaml", ".yml")


class Tier(IntEnum):
    """Whose a game is, from the nearest to the farthest."""

    USER = 0
    PLUGIN = 1
    SHIPPED = 2


class Entry(NamedTuple):
    """Where a variant's rules are, before anything has been read."""

    id: str
    origin: str
    tier: Tier
    file: str | None = None
    data: Any = None
    home: object = None
    """The plugin or the folder that lists it."""

    @property
    def path(self) -> Path | None:
        """Made when asked for, since most of the hundreds of entries are never read."""
        return None if self.file is None else Path(self.file)

    def is_same(self, other: "Entry") -> bool:
        if self.path and other.path:
            return os.path.realpath(self.path) == os.path.realpath(other.path)
        return self.origin == other.origin


Claims = Mapping[str, list[Entry]]
_Listed = tuple[str, str, Tier, str | None, Any, object]


class Index:
    """`names_of` reads a game's name and aliases, which is put off for as long as it can be."""

    def __init__(
        self,
        offers: Sequence[Offer],
        folders: Sequence[Path],
        names_of: Callable[[Entry], Iterable[str]],
    ) -> None:
        self._offers, self._user_folders, self._names_of = offers, folders, names_of
        self._named: dict[Tier, Claims] = {}

    def ids(self) -> list[str]:
        """The id of each game that its id loads."""
        nearest = {
            key: found[0] for tier in reversed(Tier) for key, found in self._ids[tier].items()
        }
        return sorted(
            entry.id
            for entry in nearest.values()
            if not (_is_later(entry) and any(self._nearer_names(entry.id, Tier.USER)))
        )

    def find(self, name: FilePath, child: Entry | None, paths: bool) -> Entry:
        """The game that `name` means to a user, or to the `child` that extends it."""
        if not isinstance(name, str | os.PathLike):
            raise UnknownVariant(f"{quote(name)} is not the name or the path of a variant")
        text = os.fspath(name)
        is_path = not isinstance(name, str) or text.lower().endswith((*RULE_SUFFIXES, ".json"))
        if is_path and paths:
            return self._file(_folder_of(child) / os.path.expanduser(text), child)
        if is_path:
            id = slug(Path(text).stem)
            advice = f' Did you mean "{id}"?' * (id in self.ids())
            raise UnknownVariant(
                f"there is no variant {quote(text)}. Files cannot be named here.{advice}"
            )
        names_itself = False
        for claims in self._claims(text, child, paths):
            others = [entry for entry in claims if not (child and entry.is_same(child))]
            if others:
                return _only(others, text, child)
            names_itself |= bool(claims)
        if child and names_itself:
            return child  # With no other game of that name, this is a cycle.
        raise UnknownVariant(f"there is no variant {quote(text)}. {self._hint(text, child, paths)}")

    def shipped(self, id: str) -> Entry:
        if not (claims := self._with_id(Tier.SHIPPED, slug(id))):
            raise UnknownVariant(f"no shipped game has the id {quote(id)}")
        return claims[0]

    def tier_of(self, path: FilePath) -> Tier:
        """The tier of a file, by the folder that it lies in."""
        real = Path(os.path.realpath(path))
        tiers = (tier for tier, _, folder in self._folders if real.is_relative_to(folder))
        return max(tiers, default=Tier.USER)

    def _claims(self, text: str, child: Entry | None, paths: bool) -> Iterator[list[Entry]]:
        """The games that a name could mean, the strongest claims first.

        An id beats a file and a file beats a name. A shipped id that is newer than the first
        release waits for both, since they may have been in use before it came. For the same
        reason, a plugin's game may extend a user's that has a name which was free then.
        """
        nearest, key = child.tier if child else Tier.USER, slug(text) or text
        yield from (self._with_id(tier, key) for tier in Tier if nearest <= tier < Tier.SHIPPED)
        shipped = self._with_id(Tier.SHIPPED, key)
        yield [entry for entry in shipped if nearest is Tier.SHIPPED or not _is_later(entry)]
        borrows = child is not None and nearest is Tier.PLUGIN and slug(child.id) != key
        if borrows:
            yield self._with_id(Tier.USER, key)
        for suffix in ((*RULE_SUFFIXES, "") if child and child.path else ("",)) if paths else ():
            if os.path.isfile(file := _folder_of(child) / (text + suffix)):
                yield [self._file(file, child)]
        yield from self._nearer_names(text, nearest)
        if borrows and (users := self._names(Tier.USER).get(slug(text))):
            yield self._first_named(text) or users
        yield shipped
        yield self._first_named(text)
        yield self._names(Tier.SHIPPED).get(slug(text), [])

    def _first_named(self, text: str) -> list[Entry]:
        """The games of the first release that have a name or an alias."""
        return [e for e in self._names(Tier.SHIPPED).get(slug(text), []) if not _is_later(e)]

    def _nearer_names(self, text: str, nearest: Tier) -> Iterator[list[Entry]]:
        tiers = (tier for tier in Tier if nearest <= tier < Tier.SHIPPED)
        return (self._names(tier).get(slug(text), []) for tier in tiers)

    def _hint(self, text: str, child: Entry | None, paths: bool) -> str:
        files = [text + end for end in RULE_SUFFIXES if paths and os.path.isfile(text + end)]
        if files and not (child and child.path):
            return f"Did you mean the file {quote(files[0])}?"
        return suggest(text, self.ids()) or "Run patience list to see them all."

    def _file(self, path: Path, child: Entry | None) -> Entry:
        try:
            origin = os.path.realpath(path)
        except ValueError:
            raise UnknownVariant(f"{quote(path)} is not a path") from None
        tier = max(self.tier_of(origin), child.tier if child else Tier.USER)
        return Entry(path.stem, origin, tier, str(path))

    @cached_property
    def _folders(self) -> list[tuple[Tier, object, Path]]:
        """Each with its tier and its home, the farthest first."""
        found: list[tuple[Tier, object, Path]] = [
            (_tier(offer), offer.plugin, folder.resolve())
            for offer in self._offers
            for folder in offer.folders
        ]
        found += [(Tier.USER, folder, folder.resolve()) for folder in self._user_folders]
        return sorted(found, key=lambda listed: -listed[0])

    @cached_property
    def _listed(self) -> dict[str, list[_Listed]]:
        """The fields of every entry, by its id as that is looked up."""
        found: dict[str, list[_Listed]] = {}
        for offer in self._offers:
            for id, data in offer.variants.items():
                origin = f'"{id}" of the plugin "{offer.plugin}"'
                fields: _Listed = str(id), origin, _tier(offer), None, data, offer.plugin
                found.setdefault(slug(str(id)), []).append(fields)
        for tier, home, folder in self._folders:
            for id, file in _rule_files(folder):
                found.setdefault(slug(id) or id, []).append((id, file, tier, file, None, home))
        return found

    def _with_id(self, tier: Tier, key: str) -> list[Entry]:
        """A file that lies in folders of several tiers belongs to the farthest."""
        entries: dict[str, Entry] = {}
        for entry in map(Entry._make, self._listed.get(key, ())):
            if entries.get(entry.origin, entry).tier is entry.tier:
                entries[entry.origin] = entry
        return [entry for _, entry in sorted(entries.items()) if entry.tier is tier]

    @cached_property
    def _ids(self) -> dict[Tier, Claims]:
        """Every entry. Loading a game by its id does without this."""
        found: dict[Tier, dict[str, list[Entry]]] = {tier: {} for tier in Tier}
        for key in self._listed:
            for tier in Tier:
                if entries := self._with_id(tier, key):
                    found[tier][key] = entries
        return dict(found)

    def _names(self, tier: Tier) -> Claims:
        if tier not in self._named:
            found: dict[str, list[Entry]] = defaultdict(list)
            entries = (entry for claims in self._ids[tier].values() for entry in claims)
            for entry in sorted(entries, key=lambda entry: entry.origin):
                for name in set(map(slug, self._names_of(entry))):
                    found[name].append(entry)
            self._named[tier] = found
        return self._named[tier]


def _tier(offer: Offer) -> Tier:
    return Tier.SHIPPED if offer.shipped else Tier.PLUGIN


def _is_later(entry: Entry) -> bool:
    """Whether it is shipped, and newer than the first release."""
    return entry.tier is Tier.SHIPPED and entry.id not in first_release.games()


def _folder_of(child: Entry | None) -> Path:
    return child.path.parent if child and child.path else Path()


def _rule_files(folder: Path) -> Iterator[tuple[str, str]]:
    """The id and the path of each."""
    for root, subfolders, names in os.walk(folder):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        prefix = os.path.join(root, "")
        for name in names:
            if name.lower().endswith(RULE_SUFFIXES) and not name.startswith("."):
                yield name.rpartition(".")[0], prefix + name


def _only(claims: list[Entry], text: str, child: Entry | None) -> Entry:
    if child:
        # Somebody else's game of the same id must not break a family that was whole.
        claims = [entry for entry in claims if entry.home == child.home] or claims
    if len(claims) > 1:
        both = " and ".join(entry.origin for entry in claims)
        raise UnknownVariant(f"{quote(text)} is claimed by both {both}. Rename one, or use a path.")
    return claims[0]
