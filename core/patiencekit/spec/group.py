"""A group of like piles. Every pile type takes the same keys and differs only in its defaults."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema, field_validator

from patiencekit.model import limits
from patiencekit.model.cards import SUITS, parse_suit
from patiencekit.model.moves import Kind
from patiencekit.parts.base import PileType
from patiencekit.parts.fields import (
    PATTERN,
    WHOLE,
    Flag,
    Off,
    Patterns,
    PileLimit,
    PileNames,
    each,
    is_none,
    one_or_list,
    per_pile,
    read_choice,
    read_name,
    read_pattern,
    read_whole,
)
from patiencekit.parts.piles import PILE_TYPES
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Section, read_entries
from patiencekit.spec.clauses import Build, Gate, Run, When
from patiencekit.spec.document import from_data, merged

MOVES = ("one", "runs", "longest-run", "pile", "any")
FACES = ("all", "top", "none", "alternate", "last")
RECEIVES = ("one", "many", "complete")
SLOTS = ("in-order", "by-suit", "any")
BASES = ("chosen", "dealt", "lowest")
_MOVE_SYNONYMS = {"run": "runs", "single": "one", "top": "one", "whole-pile": "pile"}


def _read_cards(value: Any, *words: str) -> Any:
    if isinstance(value, list | tuple):
        return per_pile(lambda item: read_whole(item, 0, limits.DECK_CARDS))(value)
    return read_whole(value, 0, limits.DECK_CARDS, *words)


def _read_slots(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return read_choice(value, "a way to assign foundations", SLOTS)
    suits = tuple(map(str, SUITS))
    return per_pile(lambda v: str(parse_suit(str(v)) or read_choice(v, "a suit", suits)))(value)


def _read_base(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return per_pile(read_pattern)(value)
    return read_pattern(value, *BASES)


def _read_draw(value: Any) -> Any:
    return 0 if is_none(value) else _read_cards(value)


def _read_covers(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        raise ValueError("this needs a list with an entry for each pile, such as [[2, 3], [], []].")
    return tuple(map(each(lambda item: read_whole(item, 1, limits.PILES)), value))


Positive = Annotated[
    int,
    PlainValidator(lambda value: read_whole(value, 1, limits.PILES)),
    WithJsonSchema({"type": "integer", "minimum": 1, "maximum": limits.PILES}),
]
Covers = Annotated[
    tuple[tuple[int, ...], ...],
    PlainValidator(_read_covers),
    WithJsonSchema({"type": "array", "items": {"type": ["array", "integer"]}}),
]
Numbers = int | tuple[int, ...]


class Group(Section):
    """Piles that follow the same rules."""

    name: Annotated[str, PlainValidator(read_name), WithJsonSchema({"type": "string"})] | None = (
        Field(None, description="A word by which other keys can name this group alone.")
    )
    count: Positive | None = Field(None, description="How many piles there are.")
    deal: Annotated[
        Numbers | Literal["rest", "rising"],
        PlainValidator(lambda value: _read_cards(value, "rest", "rising")),
        one_or_list(WHOLE, "rest", "rising"),
    ] = Field(
        0,
        description="Cards dealt to each pile: a number, a list, `rising` (1, 2, 3, ...) or "
        "`rest`. A foundation is dealt the first cards of the shuffle that fit it.",
    )
    start: Patterns = Field(
        (),
        description="Cards taken out before the deal, one for the bottom of each pile in turn. "
        "They count towards `deal`.",
    )
    sink: Patterns = Field((), description="Cards moved to the bottom of their pile once dealt.")
    face_up: Annotated[
        str,
        PlainValidator(lambda value: read_choice(value, "a choice of cards to show", FACES)),
        WithJsonSchema({"enum": list(FACES)}),
    ] = Field(
        "all",
        description="Which dealt cards show. A card turns up once exposed, but never with `none`, "
        "and with `last` only when it is alone in its pile.",
    )
    face_down: Annotated[Numbers, PlainValidator(lambda v: _read_cards(v)), one_or_list(WHOLE)] = (
        Field(0, description="How many cards at the bottom of each pile are dealt face down.")
    )
    capacity: (
        Annotated[
            Numbers | Literal["unlimited"],
            PlainValidator(lambda value: _read_cards(value, "unlimited")),
            one_or_list(WHOLE, "unlimited"),
        ]
        | None
    ) = Field(None, description="The most cards a pile takes. For a foundation, one of each rank.")
    build: tuple[Build, ...] = Field(
        (), description="Which card may go on a pile's top card. Any one entry is enough."
    )
    move: Annotated[
        tuple[str, ...],
        PlainValidator(each(lambda v: read_choice(v, "a way to move", MOVES, _MOVE_SYNONYMS))),
        one_or_list({"enum": list(MOVES)}, "none"),
    ] = Field(
        ("one",),
        description="What may leave a pile. Unless it is `none`, the top card may always go to "
        "a foundation or a cell.",
    )
    run: tuple[Run, ...] = Field(
        (), description="What makes a run, where that differs from `build`. It follows one entry."
    )
    to: PileLimit = Field(None, description="The only piles that its cards may go to, or `any`.")
    takes: tuple[Gate, ...] = Field(
        (Gate.model_construct(),),
        description="Limits on every card that arrives. Any one entry is enough.",
    )
    spaces: tuple[Gate, ...] = Field(
        (), description="What may go to an empty pile. Any one entry is enough."
    )
    receive: Annotated[
        str,
        PlainValidator(lambda value: read_choice(value, "a number of cards to receive", RECEIVES)),
        WithJsonSchema({"enum": list(RECEIVES)}),
    ] = Field(
        "one", description="How many cards arrive at once; `complete` fills the pile in one move."
    )
    refill: PileNames = Field(
        (),
        description="An empty pile at once takes the top card of the first of these to have one.",
    )
    peaks: Annotated[Positive | None, Off] = Field(
        None, description="Lays the piles out as so many pyramids, each pile covered by two."
    )
    covered_by: Annotated[Covers | None, Off] = Field(
        None, description="For each pile, the later piles that must be emptied to free it."
    )
    base: (
        Annotated[str | tuple[str, ...], PlainValidator(_read_base), one_or_list(PATTERN, *BASES)]
        | None
    ) = Field(
        None,
        description="Foundations: the card each starts with. A rank, `any`, `lowest`, `dealt` "
        "(the shuffle's first card sets the rank), `chosen` (the first card played sets it), "
        "or a list.",
    )
    slots: (
        Annotated[
            str | tuple[str, ...],
            PlainValidator(_read_slots),
            one_or_list({"enum": [*SLOTS, *map(str, SUITS)]}),
        ]
        | None
    ) = Field(
        None,
        description="Foundations: which empty one a card starts. `in-order`, `by-suit`, `any`, "
        "or a list of suits.",
    )
    draw: Annotated[Numbers, PlainValidator(_read_draw), one_or_list(WHOLE, "none")] | None = Field(
        None, description="Stock: cards that `deal` gives each pile; a list has one for each pass."
    )
    draw_to: PileNames | None = Field(
        None, description="Stock: the piles it deals to. The waste, unless told otherwise."
    )
    draw_when: Annotated[When | None, Off] = Field(
        None, description="Stock: conditions on drawing."
    )
    skip_spaces: Flag | None = Field(
        None, description="Stock: whether empty piles are passed by, bar the first if all are."
    )

    @field_validator("build", "run", "takes", "spaces", mode="plain")
    @classmethod
    def _read_entries(cls, value: Any, info: ValidationInfo) -> tuple[Section, ...]:
        model = ENTRY_MODELS[str(info.field_name)]
        return read_entries(lambda entry: model.model_validate(entry, context=info.context), value)

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return key in ("build", "run")

    def to_data(self) -> Any:
        data = super().to_data()
        for key, value in data.items():
            if value == []:
                data[key] = "none"
            elif value == ["any"] and key in ("takes", "spaces"):
                data[key] = "any"
            elif key in ("build", "run", "move", "to", "refill", "draw-to") and len(value) == 1:
                data[key] = value[0]
        return data

    def run_rules(self) -> tuple[Build, ...]:
        """The rules of which a run must follow one from end to end."""
        build = self.build[0] if self.build else Build.model_construct()
        return tuple(run.over(build) for run in self.run) or self.build or (build,)


ENTRY_MODELS: dict[str, type[Section]] = {"build": Build, "run": Run, "takes": Gate, "spaces": Gate}
KIND_KEYS = {
    Kind.FOUNDATION: ("base", "slots"),
    Kind.STOCK: ("draw", "draw-to", "draw-when", "skip-spaces"),
}
"""The keys that mean something for one kind of pile only."""


def type_defaults(pile_type: PileType) -> dict[str, Any]:
    """A type's defaults, over those of the built-in type of its kind."""
    (plain_type,) = (known for known in PILE_TYPES if known.kind == pile_type.kind)
    own = from_data(pile_type.defaults, f"pile type {pile_type.key}").data
    defaults: dict[str, Any] = merged(plain_type.defaults, own)
    return defaults


def read_group(pile_type: PileType, registry: Registry, value: Any) -> Group:
    if not isinstance(value, Mapping | None):
        return Group.model_validate(value, context=registry)
    defaults = type_defaults(pile_type)
    data = merged(defaults, value)
    if isinstance(data.get("build"), list):
        data["build"] = [merged(defaults.get("build"), entry) for entry in data["build"]]
    return Group.model_validate(data, context=registry)
