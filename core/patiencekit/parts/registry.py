"""The parts and abilities that rule files may name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from patiencekit.parts.base import Part, PileType


@dataclass(frozen=True)
class Registry:
    pile_types: Mapping[str, PileType] = field(default_factory=dict)
    parts: Mapping[str, type[Part]] = field(default_factory=dict)
    """Predicates, conditions, gates and deals, which share one set of keys."""
    abilities: tuple[type[Part], ...] = ()
    """The keys of games and groups, the steps and the selectors, each sort with keys of its own."""
    _found: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def of(self, *bases: type[Any]) -> dict[str, type[Any]]:
        """The parts and abilities that derive from any of `bases`, by key."""
        if bases not in self._found:
            known = (*self.parts.values(), *self.abilities)
            self._found[bases] = {part.key: part for part in known if issubclass(part, bases)}
        return dict(self._found[bases])

    def without(self, abilities: Iterable[type[Part]]) -> "Registry":
        if not (gone := set(abilities)):
            return self
        return replace(self, abilities=tuple(a for a in self.abilities if a not in gone))

    def replacing(
        self, classes: Iterable[type[Part]], change: Callable[[type[Part]], type[Part]]
    ) -> "Registry":
        """With each of `classes` changed for another, in its place."""
        new = {part: change(part) for part in classes}
        parts = {key: new.get(part, part) for key, part in self.parts.items()}
        return replace(self, parts=parts, abilities=tuple(new.get(a, a) for a in self.abilities))
