"""The built-in conditions. All of them count cards, so the compiled solver can hold them too."""

from abc import abstractmethod
from typing import NamedTuple

from pydantic import Field

from patiencekit.model import limits
from patiencekit.model.moves import Kind
from patiencekit.model.text import counted, listing
from patiencekit.parts.base import Condition, WinCondition
from patiencekit.parts.context import Position
from patiencekit.parts.fields import PileNames, Whole


class Bounds(NamedTuple):
    """The named piles hold from `low` to `high` cards: `each` of them, or all together."""

    names: tuple[str, ...]
    low: int
    high: int
    each: bool = False


class Count(Condition):
    """A condition that is fully told by its `bounds`."""

    @abstractmethod
    def bounds(self) -> Bounds: ...

    def holds(self, position: Position) -> bool:
        names, low, high, each = self.bounds()
        sizes = [len(position[pile]) for pile in position.ids(*names)]
        return all(low <= size <= high for size in (sizes if each else [sum(sizes)]))


def name_piles(names: tuple[str, ...], last: str = "and") -> str:
    """`the stock and the cells`."""
    plural = (Kind.CELL, Kind.FOUNDATION)
    spoken = (f"{name}s" if name in plural else name.replace("-", " ") for name in names)
    return listing((f"the {name}" for name in spoken), last)


class Empty(Count):
    """The named piles hold no card."""

    key = "empty"
    piles: PileNames = Field(description="The piles that must all be empty.")

    def bounds(self) -> Bounds:
        return Bounds(self.piles, 0, 0)

    def describe(self) -> str:
        return f"no card is left in {name_piles(self.piles, 'or')}"


class Filled(Count):
    """None of the named piles is empty."""

    key = "filled"
    piles: PileNames = Field(description="The piles that must each hold a card.")

    def bounds(self) -> Bounds:
        return Bounds(self.piles, 1, limits.DECK_CARDS, each=True)

    def describe(self) -> str:
        return f"there is no space in {name_piles(self.piles, 'or')}"


class AtMost(Count):
    """The named piles hold no more than so many cards between them."""

    key = "at-most"
    cards: Whole = Field(description="The most cards allowed.")
    in_: PileNames = Field(description="The piles whose cards are counted.")

    def bounds(self) -> Bounds:
        return Bounds(self.in_, 0, self.cards)

    def describe(self) -> str:
        return f"at most {counted(self.cards, 'card')} can be found in {name_piles(self.in_)}"


class AllFounded(Count, WinCondition):
    """Every card is on a foundation."""

    key = "all-founded"

    def bounds(self) -> Bounds:
        return Bounds(tuple(kind.value for kind in Kind if kind != Kind.FOUNDATION), 0, 0)

    def describe(self) -> str:
        return "every card is on a foundation"
