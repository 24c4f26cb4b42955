"""Ways to name piles, and the cards in them."""

from enum import Enum

from patiencekit.model import limits
from patiencekit.model.cards import DOWN
from patiencekit.model.frozen import frozen
from patiencekit.primitives.base import Selector, Test
from patiencekit.primitives.footprint import (
    HAND_PILE,
    Footprint,
    PileSet,
    Primitive,
    Scope,
    Unsound,
)
from patiencekit.primitives.frame import Frame

_NEEDS_PICK = "An action has one only if it picks piles, as with pick: 2."
_UNBOUND = {
    "here": "a word here, such as this, left or size, needs a pile to start from. "
    "Name one, or put it under a key such as every or each.",
    "source": f"there is no move here, and so no source and no moving card. {_NEEDS_PICK}",
    "target": f"there is no move here, and so no target. {_NEEDS_PICK}",
    "picked": "nothing is picked here: only an action with pick has picked piles.",
}


@frozen
class Fixed(Selector):
    """These piles, by index."""

    piles: tuple[int, ...]

    def select(self, frame: Frame) -> tuple[int, ...]:
        return self.piles

    def resolve(self, here: int | None = None) -> tuple[int, ...]:
        return self.piles

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        if not all(
            type(pile) is int and HAND_PILE <= pile < footprint.piles for pile in self.piles
        ):
            raise TypeError(f"{self.piles!r} are not all indexes of piles")
        footprint.alike.add(frozenset(self.piles))
        return frozenset(self.piles)


@frozen
class Role(Selector):
    """`SOURCE`, `TARGET`, `HERE` or `PICKED`."""

    name: str

    def select(self, frame: Frame) -> tuple[int, ...]:
        return frame.picked if self.name == "picked" else (getattr(frame, self.name),)

    def resolve(self, here: int | None = None) -> tuple[int, ...] | None:
        return (here,) if self.name == "here" and here is not None else None

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        if self.name not in scope:
            raise Unsound(_UNBOUND[self.name])
        footprint.features.add(self.name)
        return scope[self.name]


SOURCE, TARGET, PICKED = Role("source"), Role("target"), Role("picked")
HERE = Role("here")
"""The pile that a rule belongs to, or that a loop over piles has come to."""
HAND = Fixed((HAND_PILE,))


@frozen
class Related(Selector):
    """The neighbours or partners of some piles: `table` has those of each pile of the game."""

    of: Selector
    table: tuple[tuple[int, ...], ...]

    def select(self, frame: Frame) -> tuple[int, ...]:
        return self._of(self.of.select(frame))

    def resolve(self, here: int | None = None) -> tuple[int, ...] | None:
        piles = self.of.resolve(here)
        return None if piles is None else self._of(piles)

    def _of(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        if len(piles) == 1 and piles[0] != HAND_PILE:
            return self.table[piles[0]]
        related = (other for pile in piles if pile != HAND_PILE for other in self.table[pile])
        return tuple(dict.fromkeys(related))

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        piles = footprint.visit(self.of, scope) - {HAND_PILE}
        related = frozenset(self._of(tuple(piles)))
        footprint.told_apart |= related | {pile for pile in piles if self.table[pile]}
        return related


@frozen
class Where(Selector):
    """Those of some piles that pass a test, each as `HERE`."""

    of: Selector
    test: Test

    def select(self, frame: Frame) -> tuple[int, ...]:
        test = self.test
        if (sizes := test.sizes_here()) is not None:
            piles = frame.piles
            return tuple([pile for pile in self.of.select(frame) if len(piles[pile]) in sizes])
        outer, found = frame.here, []
        for pile in self.of.select(frame):
            frame.here = pile
            if test.holds(frame):
                found.append(pile)
        frame.here = outer
        return tuple(found)

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        return trace_each(self.of, (self.test,), footprint, scope)


@frozen
class Nth(Selector):
    """The pile at a place among some piles, if there is one: 0 is the first and -1 the last."""

    of: Selector
    place: int = 0

    def select(self, frame: Frame) -> tuple[int, ...]:
        return self._of(self.of.select(frame))

    def resolve(self, here: int | None = None) -> tuple[int, ...] | None:
        piles = self.of.resolve(here)
        return None if piles is None else self._of(piles)

    def _of(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        return (piles[self.place],) if -len(piles) <= self.place < len(piles) else ()

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        return trace_in_order(self.of, footprint, scope)


@frozen
class Join(Selector):
    """The piles of several selectors, one after another."""

    parts: tuple[Selector, ...]

    def select(self, frame: Frame) -> tuple[int, ...]:
        return tuple(dict.fromkeys(pile for part in self.parts for pile in part.select(frame)))

    def resolve(self, here: int | None = None) -> tuple[int, ...] | None:
        found = [part.resolve(here) for part in self.parts]
        if None in found:
            return None
        return tuple(dict.fromkeys(pile for piles in found for pile in piles or ()))

    def trace(self, footprint: Footprint, scope: Scope) -> PileSet:
        return frozenset().union(*[footprint.visit(part, scope) for part in self.parts])


class Place(Enum):
    """Where in a pile a card lies."""

    TOP = "top"
    BOTTOM = "bottom"
    MOVING = "moving"
    """As deep as the lowest card of the move, or the card picked for the action."""
    ANY = "any"


_TOP, _MOVING = Place.TOP, Place.MOVING  # Looking a member up is slow.


@frozen
class CardAt(Primitive):
    """The cards at a place in some piles. Only an effect may `peek` at those that lie face down."""

    piles: Selector
    place: Place = Place.TOP
    peek: bool = False

    def cards(self, frame: Frame) -> int:
        found, place = 0, self.place
        for pile in self.piles.select(frame):
            cards = frame.piles[pile]
            if place is _TOP:
                cards = cards[-1:]
            elif place is _MOVING:
                cards = cards[-frame.count :][:1] if frame.count <= len(cards) else b""
            elif place is Place.BOTTOM:
                cards = cards[:1]
            for code in cards:
                if code < DOWN or self.peek:
                    found |= 1 << code % DOWN
        return found

    def trace(self, footprint: Footprint, scope: Scope) -> None:
        if self == MOVING and "moving" in scope:
            # That card is in sight wherever it lies, so nothing is learnt about its pile.
            footprint.features.add("moving")
            return
        piles = footprint.visit(self.piles, scope)
        read = {Place.TOP: footprint.tops, Place.ANY: footprint.contents}
        read.get(self.place, footprint.orders).update(piles)
        if self.place is Place.MOVING:
            footprint.features.add("count")
        if self.peek:
            footprint.features.add("peek")
        else:
            footprint.shown |= piles


MOVING = CardAt(SOURCE, Place.MOVING)


def trace_in_order(selector: Selector, footprint: Footprint, scope: Scope) -> PileSet:
    """For a use that goes by the order of the piles."""
    piles = footprint.visit(selector, scope)
    if selector not in (SOURCE, TARGET, HERE):
        footprint.told_apart |= piles
    return piles


def trace_each(
    selector: Selector, body: tuple[Primitive, ...], footprint: Footprint, scope: Scope
) -> PileSet:
    """For a loop that has each of the piles as `HERE`."""
    piles = footprint.visit(selector, scope)
    rounds = len(piles)
    if isinstance(selector, Role):
        rounds = min(rounds, limits.PICKS if selector == PICKED else 1)
    footprint.visit_all(body, {**scope, "here": piles}, max(rounds, 1))
    return piles
