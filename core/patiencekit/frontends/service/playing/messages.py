"""The requests that play a game, and their replies."""

from typing import Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from patiencekit.frontends.service.requests import (
    Name,
    OfGame,
    OfVariant,
)


class Deal(OfVariant):
    deal: int | Name | None = Field(None, description="A number or `ms:N`. Random if left out.")


class Moving(OfGame):
    autoplay: bool = Field(False, description="Follow the move with safe moves to foundations.")


class Play(Moving):
    move: Name = Field(description="Such as `r1-f1`, `t2-t4:3`, `deal` or `trio(t1,t4,t9)`.")
    expand: bool = Field(False, description="Let a run travel card by card through free places.")


class Tap(Moving):
    pile: Name
    count: int | None = Field(None, ge=1, le=1000, description="How many cards from the top.")


class OfPile(OfGame):
    pile: Name
    count: int | None = Field(
        None, ge=1, le=1000, description="How many cards from the top. If left out, any number."
    )


class Steps(OfGame):
    moves: int = Field(1, ge=1, description="How many moves; fewer if there are not so many.")


class Pile(TypedDict):
    """`cards` are bottom to top, such as `TH`; one that lies face down is null."""

    id: str
    kind: str
    label: str
    cards: list[str | None]
    covered: bool
    suit: str | None
    rank: str | None


class View(TypedDict):
    """What a player may see. `redeals_left` is null where there is no limit.

    `score` is null in a game without scoring. `counters` has it too, with every other counter.
    """

    piles: list[Pile]
    status: Literal["playing", "won", "lost"]
    base: str | None
    redeals_used: int
    redeals_left: int | None
    prompt: str | None
    score: int | None
    counters: dict[str, int]


class Event(TypedDict):
    """`laid` has the cards that each of `piles` now holds."""

    type: Literal["moved", "flipped", "base-chosen", "redealt", "relaid", "counted"]
    source: NotRequired[str]
    target: NotRequired[str]
    cards: NotRequired[list[str | None]]
    automatic: NotRequired[bool]
    pile: NotRequired[str]
    card: NotRequired[str]
    rank: NotRequired[str]
    number: NotRequired[int]
    piles: NotRequired[list[str]]
    laid: NotRequired[list[list[str | None]]]
    counter: NotRequired[str]
    value: NotRequired[int]


class Marks(TypedDict):
    """What a pile of the view says beside its cards."""

    id: str
    covered: bool
    suit: str | None
    rank: str | None


class Updated(TypedDict):
    """All of the new view that is no card and no counter. `piles` are those that have changed."""

    type: Literal["updated"]
    status: Literal["playing", "won", "lost"]
    base: str | None
    redeals_used: int
    redeals_left: int | None
    prompt: str | None
    piles: list[Marks]


class Position(TypedDict):
    """A game after a request. Send `game` with the next one.

    `moves` counts the moves made and `undone` those that can be redone. `played` and `events` tell
    of the moves that this request made. `account` has all that it changed, by undoing too, and
    leads from the view before to this one. `lost_by` is null unless the game is lost.
    `stalled` is whether a whole pass through the stock has offered no move, and the next would not.
    """

    game: str
    variant: str
    deal: str | None
    view: View
    legal: list[str]
    moves: int
    undone: int
    played: list[str]
    events: list[Event]
    account: list[Event | Updated]
    lost_by: Literal["no-moves", "rule"] | None
    stalled: bool


class Destinations(TypedDict):
    """Moves from a pile, the likeliest first. With a `count`, some may need `expand`."""

    moves: list[str]


class Finish(TypedDict):
    """The moves that end the game by themselves, or null."""

    moves: list[str] | None
