"""The small mappings that groups and games are put together from."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, PlainValidator, SkipValidation, WithJsonSchema

from patiencekit.parts.base import (
    CardPredicate,
    Condition,
    Deal,
    MovePredicate,
    PairPredicate,
    Part,
    WinCondition,
    blaming,
)
from patiencekit.parts.fields import (
    Flag,
    Off,
    Patterns,
    PileLimit,
    keyword,
    read_choice,
    read_flag,
    read_pattern,
    read_whole,
)
from patiencekit.parts.predicates import DIRECTIONS, SUIT_RULES, RankOrder, SuitRule
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Reader, Section

_DIRECTION_SYNONYMS = {
    "down-or-up": "up-or-down",
    "both": "up-or-down",
    "ascending": "up",
    "descending": "down",
    "same": "same-rank",
}
_SUIT_SYNONYMS = {
    **dict.fromkeys(("alternating", "alternate-colour", "alternate-colours"), "alternate"),
    **dict.fromkeys(("alternating-colour", "alternating-colours", "red-black"), "alternate"),
    **{f"{rule}-suit": rule for rule in ("same", "different", "any")},
    "colour": "same-colour",
}


def _read_step(value: Any) -> Any:
    return read_whole(
        value["by"] if isinstance(value, Mapping) and [*value] == ["by"] else value, 1, 12
    )


_STEP = {"type": "integer", "minimum": 1, "maximum": 12}
Direction = Annotated[
    str,
    PlainValidator(lambda v: read_choice(v, "a direction", DIRECTIONS, _DIRECTION_SYNONYMS)),
    WithJsonSchema({"enum": list(DIRECTIONS)}),
]
SuitChoice = Annotated[
    str,
    PlainValidator(lambda v: read_choice(v, "a suit rule", tuple(SUIT_RULES), _SUIT_SYNONYMS)),
    WithJsonSchema({"enum": list(SUIT_RULES)}),
]
Wrap = Annotated[
    bool | Literal["from-base"],
    PlainValidator(lambda value: read_flag(value, "from-base")),
    WithJsonSchema({"enum": [True, False, "from-base"]}),
]
Step = Annotated[
    int,
    PlainValidator(_read_step),
    WithJsonSchema({"anyOf": [_STEP, {"type": "object", "properties": {"by": _STEP}}]}),
]


def _read_part(part: type[Part], registry: Registry, value: Any) -> Part:
    try:
        return part.model_validate(value, context=registry)
    except ValueError:
        # A fault of the rule file, which is reported at its line.
        raise
    except Exception:
        with blaming(part):
            raise


class Clause(Section):
    """A mapping that also takes, as keys, the registered parts that derive from `part_bases`."""

    part_bases: ClassVar[tuple[type[Part], ...]]
    parts: SkipValidation[tuple[Part, ...]] = ()

    @classmethod
    def part_classes(cls, registry: Registry) -> dict[str, type[Part]]:
        return registry.of(*cls.part_bases)

    @classmethod
    def open_keys(cls, registry: Registry) -> Mapping[str, Reader]:
        return {
            key: partial(_read_part, part, registry)
            for key, part in cls.part_classes(registry).items()
        }

    def to_data(self) -> Any:
        return super().to_data() | {part.key: part.to_data() for part in self.parts}


class Build(Clause):
    """Which card may lie on which. All its keys must hold."""

    part_bases = (PairPredicate, CardPredicate)
    direction: Direction = Field("down", description="Which way the ranks go.")
    suit: SuitChoice = Field("any", description="How the suits must relate.")
    wrap: Wrap = Field(
        False,
        description="Whether king and ace are neighbours; with `from-base`, the break in the "
        "ranks lies just below the base rank instead.",
    )
    step: Step = Field(1, description="How many ranks apart the two cards are.")

    def predicates(self) -> tuple[Part, ...]:
        order = RankOrder(direction=self.direction, step=self.step, wrap=self.wrap)
        return (order, SuitRule(rule=self.suit), *self.parts)


class Run(Clause):
    """Which cards may move together. A key left out is as in the group's `build`."""

    part_bases = Build.part_bases
    direction: Direction | None = Field(None, description="Which way the ranks go.")
    suit: SuitChoice | None = Field(None, description="How the suits must relate.")
    wrap: Wrap | None = Field(None, description="Whether king and ace are neighbours.")
    step: Step | None = Field(None, description="How many ranks apart the cards are.")

    def over(self, build: Build) -> Build:
        given = {name: getattr(self, name) for name in self.own_keys().values()}
        parts = {part.key: part for part in (*build.parts, *self.parts)}
        changes = {name: value for name, value in given.items() if value is not None}
        return build.model_copy(update={**changes, "parts": tuple(parts.values())})


class Pairs(Build):
    """Two exposed cards that match are removed together to the first foundation."""

    direction: Direction = Field("any", description="How the ranks must relate.")


class When(Clause):
    """Conditions on the position. All must hold."""

    part_bases = (Condition,)

    @classmethod
    def part_classes(cls, registry: Registry) -> dict[str, type[Part]]:
        found = super().part_classes(registry).items()
        return {key: part for key, part in found if not issubclass(part, WinCondition)}


class NamedParts(Clause):
    """A clause of parts alone, where a part with no settings may be given by its bare key."""

    @classmethod
    def expand(cls, value: Any) -> Any:
        return {keyword(value): None} if keyword(value) else value


class Win(NamedParts):
    """What wins the game. All conditions must hold."""

    part_bases = (Condition,)


class Dealing(NamedParts):
    """How the shuffled deck is laid out."""

    part_bases = (Deal,)


class Gate(Clause):
    """One way for cards to arrive. All its keys must hold."""

    part_bases = (CardPredicate, MovePredicate)
    from_: PileLimit = Field(None, description="The piles that the cards may come from, or `any`.")
    cards: Patterns | None = Field(None, description="What the lowest moving card must be.")
    single: Flag | None = Field(None, description="Whether only one card may arrive at a time.")
    when: Annotated[When | None, Off] = Field(
        None, description="Conditions on the position before the move."
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        if isinstance(value, Mapping):
            return value
        if value is True or keyword(value) in ("any", "yes", "true"):
            return {}
        return {"cards": read_pattern(value, "none")}

    def to_data(self) -> Any:
        return super().to_data() or "any"
