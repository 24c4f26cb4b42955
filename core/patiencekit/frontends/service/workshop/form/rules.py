"""A game's rules as data to reason about and change, without the cost of building the game."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import patiencekit as pk

Path = tuple[str | int, ...]
"""Keys, and places in a list of groups."""

MOST_PILES = 200

_ABOUT = ("name", "aliases", "family", "description", "source")
_BY_PILE = ("deal", "face-down", "capacity", "base", "slots", "covered-by")


class Unfit(Exception):
    """A change that these rules cannot take. Its text is a sentence that says why."""


@cache
def defaults() -> dict[str, Any]:
    """The keys of each pile type, of the deck and of a redeal, where a file gives none."""
    bare: dict[str, Any] = {key: {} for key in (*(kind.value for kind in pk.Kind), "redeal")}
    game = pk.Catalog(discover=False).from_data(bare | {"tableau": {"count": 1}})
    rules = game.to_dict(defaults=True)
    del rules["tableau"]["count"], rules["redeal"]["times"]  # These are always worth writing.
    return rules | {"display": {"squared": [], "fanned": [], "sideways": []}}


def listed(value: Any) -> list[Any]:
    """The entries of a value that may be `none`, one entry or a list."""
    return [] if value in (None, "none") else value if isinstance(value, list) else [value]


def copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: copied(inner) for key, inner in value.items()}
    return list(map(copied, value)) if isinstance(value, list) else value


def words_in(value: Any) -> Iterator[str]:
    """Every key and every word, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from words_in(inner)


def are_like_groups(ours: Any, theirs: Any) -> bool:
    """Whether two values are lists of as many mappings, to be compared one by one."""
    return (
        isinstance(ours, list)
        and isinstance(theirs, list)
        and len(ours) == len(theirs)
        and all(isinstance(entry, dict) for entry in (*ours, *theirs))
    )


def changes(ours: "Rules", theirs: "Rules") -> dict[str, Any]:
    """What `with_rules` takes to go from one to the other. Unlike `diff`, it covers `display`."""
    return dict(_changes(ours.data, theirs.data, ()))


def _changes(ours: Any, theirs: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours | theirs:
            yield from _changes(ours.get(key), theirs.get(key), (*path, key))
    elif len(path) == 1 and are_like_groups(ours, theirs):
        for number, (our, their) in enumerate(zip(ours, theirs, strict=True), 1):
            yield from _changes(our, their, (*path, str(number)))
    elif ours != theirs:
        absent = "default" if path[1:] else "none"
        yield ".".join(path), absent if theirs is None else theirs


class Group:
    """A group of piles. To change `data` is to change its rules."""

    def __init__(self, rules: "Rules", key: str, data: dict[str, Any]) -> None:
        self._rules, self.key, self.kind, self.data = rules, key, rules.kinds[key], data

    @property
    def names(self) -> set[str]:
        """The words by which other rules can name it."""
        words = {self.key, self.kind.value, self.data.get("name", self.key)}
        return words | {f"{word}s" for word in words}

    @property
    def pile_lists(self) -> list[str]:
        """The keys that have a value for each pile."""
        return [key for key in _BY_PILE if isinstance(self.data.get(key), list)]

    @property
    def count(self) -> int:
        if "count" in self.data:
            return int(self.data["count"])
        if lists := self.pile_lists:
            return len(self.data[lists[0]])
        if self.kind != pk.Kind.FOUNDATION:
            return max(1, len(listed(self.data["start"])))
        deck, sharing = self._rules.deck, len(self._rules.groups(self.kind))
        return max(deck.copies // sharing, 1) * len(deck.suits)

    def each(self, key: str) -> list[Any]:
        """A key's value for each pile."""
        value = self.data.get(key)
        return value if isinstance(value, list) else [value] * self.count

    @property
    def takes_rest(self) -> bool:
        return bool(self.data["deal"] == "rest")

    @property
    def fixed_shares(self) -> list[int]:
        """The cards that each pile is dealt before the rest is shared out."""
        if self.data["deal"] == "rising":
            shares = list(range(1, self.count + 1))
        elif self.takes_rest or self.data.get("base") == "chosen":
            shares = [0] * self.count
        else:
            shares = self.each("deal")
        started = len(listed(self.data["start"]))
        return [max(share, int(place < started)) for place, share in enumerate(shares)]

    @property
    def shares(self) -> list[int]:
        fixed = self.fixed_shares
        if not self.takes_rest:
            return fixed
        each, longer = divmod(max(self._rules.spare, 0) + sum(fixed), self.count)
        return [each + (place < longer) for place in range(self.count)]


class Rules:
    """What `to_dict(defaults=True)` gives, without the names and descriptions."""

    def __init__(self, data: dict[str, Any], kinds: Mapping[str, pk.Kind], deck: pk.Deck) -> None:
        self.data, self.kinds, self._deck = data, kinds, deck

    @classmethod
    def of(cls, variant: pk.Variant) -> "Rules":
        kinds = {kind.value: kind for kind in pk.Kind}
        kinds |= {key: pile_type.kind for key, pile_type in variant.pile_types.items()}
        data = variant.to_dict(defaults=True)
        return cls({key: data[key] for key in data if key not in _ABOUT}, kinds, variant.deck)

    def copy(self) -> "Rules":
        return Rules(copied(self.data), self.kinds, self._deck)

    @property
    def deck(self) -> pk.Deck:
        deck, copies = self._deck, self.data["deck"]["copies"]
        if copies != deck.copies:
            self._deck = pk.Deck(copies, deck.suits, deck.ranks, deck.jokers)
        return self._deck

    def groups(self, kind: pk.Kind | None = None) -> list[Group]:
        keys = (key for key, its in self.kinds.items() if kind in (None, its))
        return [Group(self, key, data) for key in keys for data in listed(self.data.get(key))]

    def piles(self, kind: pk.Kind | None = None) -> int:
        return sum(group.count for group in self.groups(kind))

    @property
    def tableau(self) -> Group:
        """The main group: the one with more piles than the other tableau groups together."""
        groups = self.groups(pk.Kind.TABLEAU)
        if not groups:
            raise Unfit("This game has no tableau.")
        main = max(groups, key=lambda group: group.count)
        if 2 * main.count <= sum(group.count for group in groups):
            raise Unfit("The tableau has several groups of piles, and none is the main one.")
        return main

    @property
    def spare(self) -> int:
        """Cards left over, or missing, once every fixed share is dealt."""
        foundations = self.groups(pk.Kind.FOUNDATION)
        is_dealt = any(group.data["base"] == "dealt" for group in foundations)
        lone_base = is_dealt and not any(any(group.fixed_shares) for group in foundations)
        return len(self.deck) - lone_base - sum(sum(g.fixed_shares) for g in self.groups())

    @property
    def deals_by_steps(self) -> bool:
        return isinstance(self.data.get("deal"), list)

    def words(self, *, outside: str = "") -> set[str]:
        """Those that the rules of play use, below every top-level key but one."""
        told = [value for key, value in self.data.items() if key not in ("display", outside)]
        return set(words_in(told))

    def check_piles_are_alike(self, kind: pk.Kind, noun: str) -> None:
        """Piles can come and go only if no rule singles one out."""
        words = self.words()
        if named := sorted(word for word in words if re.fullmatch(rf"{kind[0]}\d+", word)):
            raise Unfit(f"The rules name single {noun}, such as {named[0]}.")
        for group in self.groups(kind):
            paired = {"partner", "nearest"}
            if paired & set(words_in(group.data)) or group.names & set(_partners(self.data)):
                raise Unfit(f"The {noun} are paired one for one with other piles.")


def _partners(value: Any) -> Iterator[str]:
    """The names under `partner`, wherever it stands."""
    if isinstance(value, dict):
        yield from words_in(value.get("partner"))
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _partners(inner)
