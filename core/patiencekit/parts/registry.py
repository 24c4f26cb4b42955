"""The parts that rule files may name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from patiencekit.parts.base import Part, PileType


@dataclass(frozen=True)
class Registry:
    pile_types: Mapping[str, PileType] = field(default_factory=dict)
    parts: Mapping[str, type[Part]] = field(default_factory=dict)

    def of(self, *bases: type[Part]) -> dict[str, type[Part]]:
        """The parts that derive from any of `bases`, by key."""
        return {key: part for key, part in self.parts.items() if issubclass(part, bases)}
