"""The requests about games on offer, and their replies."""

from typing import Annotated, Literal

from pydantic import Field, field_validator
from typing_extensions import TypedDict

from patiencekit.frontends.service.requests import (
    Name,
    OfVariant,
    Request,
    Save,
)


class Search(Request):
    words: Name = Field("", description="Words of a name, an alias, a family or a description.")
    winnable: list[Annotated[float, Field(ge=0, le=1)]] | None = Field(
        None,
        min_length=2,
        max_length=2,
        description="The least and the most winnable share, whichever way unknown deals go.",
    )
    sort: Literal["easiest", "hardest"] | None = Field(
        None, description="By the share of deals that are proved winnable, or proved lost."
    )

    @field_validator("winnable")
    @classmethod
    def _is_a_range(cls, ends: list[float] | None) -> list[float] | None:
        if ends and ends[0] > ends[1]:
            raise ValueError("give the lower end first")
        return ends


class Preview(Request):
    variants: list[Name] = Field(max_length=16, description="Ids, names or aliases. Never paths.")


class Describe(OfVariant):
    game: Save | None = None


class Winnability(TypedDict):
    """How often a game can be won with every card known. `label` and `text` say it in words."""

    deals: int
    winnable: int
    unwinnable: int
    unknown: int
    max_states: int
    interval: list[float]
    label: str
    text: str


class Listed(TypedDict):
    """A game. One whose rules cannot be loaded has an `error`."""

    id: str
    name: str
    aliases: list[str]
    family: str
    description: str
    error: str | None
    winnability: Winnability | None


class Listing(TypedDict):
    variants: list[Listed]


class Offered(Listing):
    """`collections` has the ids of the games to show first: `headline`, `best-known` and `own`."""

    collections: dict[str, list[str]]


class Place(TypedDict):
    """A top left corner."""

    x: float
    y: float


class LaidCard(Place):
    """A face-down `card` is null."""

    card: str | None


class Picture(TypedDict):
    """A dealt table, in the lengths of a Geometry: its empty places, then the cards in sight."""

    width: float
    height: float
    places: list[Place]
    cards: list[LaidCard]


class Previewed(TypedDict):
    """A game has a `picture`, or the `error` that keeps it from being dealt."""

    variant: str
    picture: Picture | None
    error: str | None


class Previews(TypedDict):
    previews: list[Previewed]


class Spot(TypedDict):
    """A pile's place. `room` is how far it may fan; `spread` how many cards do, null for all.

    `caption` names its group, and `takes` tells what starts it when empty. Either may be empty.
    """

    pile: str
    x: float
    y: float
    fan: Literal["none", "down", "right"]
    room: float
    spread: int | None
    under: list[str]
    caption: str
    takes: str


class Geometry(TypedDict):
    """A table: lengths across are in card widths, lengths down in card heights."""

    width: float
    height: float
    spots: list[Spot]


class Paragraph(TypedDict):
    heading: str
    text: str


class Action(TypedDict):
    """A move with a name. `picks` has, for each pile that is picked, those that it may be.

    With `buried`, a card below the top of the first pile is picked, as in `dig(t3:2,f1)`.
    """

    name: str
    description: str
    picks: list[list[str]]
    buried: bool


class Description(TypedDict):
    """A game's rules.

    `has_base` is whether all foundations start from the view's base rank, and `base_choice` says
    how that is set. `template` is a rule file to start a change to the game from.
    """

    id: str
    name: str
    family: str
    description: str
    winnability: Winnability | None
    base_choice: str
    has_base: bool
    explanation: list[Paragraph]
    yaml: str
    template: str
    landscape: Geometry
    portrait: Geometry
    actions: list[Action]
