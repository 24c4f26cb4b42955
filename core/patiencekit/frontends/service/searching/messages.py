"""The requests that search, and their replies."""

from typing import Literal

from pydantic import Field
from typing_extensions import TypedDict

from patiencekit.frontends.service.requests import (
    OfGame,
    OfVariant,
    Seconds,
)


class Solve(OfGame):
    seconds: Seconds = None


class FindHint(Solve):
    fair: bool = Field(True, description="Whether to go by the cards in sight alone.")


class FindDeal(OfVariant):
    start: int | None = Field(
        None, ge=1, le=2**52, description="The first deal to try. Random if left out."
    )
    seconds: Seconds = None


class Hint(TypedDict):
    move: str | None


class Solution(TypedDict):
    """`limit` names the limit that left the verdict unknown."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: list[str]
    limit: str | None


class Winnable(TypedDict):
    """A deal that is proved winnable, or null if none was found in time."""

    deal: str | None


class Rewind(TypedDict):
    """How many `moves` to undo for a position that is proved winnable, or null if none was found.

    With `proved`, every later position is proved lost: with no `moves`, the deal itself is.
    """

    moves: int | None
    proved: bool
