"""Ricochet: the cards lie on walls, and play must bounce from one wall to another."""

from collections.abc import Iterator

from pydantic import Field

import patiencekit as pk
from patiencekit import primitives as p

_SIDES = ("north", "east", "south", "west")


class Walls(pk.GameAbility):
    """Puts piles on four walls, and forbids two moves in a row from the same wall.

    After a draw, any wall may be used again. A pile at a corner belongs to two walls.
    """

    key = "walls"
    heading = "Walls"
    revision = "1"
    north: pk.Piles = Field(description="The piles of the north wall.")
    east: pk.Piles = Field(description="The piles of the east wall.")
    south: pk.Piles = Field(description="The piles of the south wall.")
    west: pk.Piles = Field(description="The piles of the west wall.")
    examples = ("walls: {north: t1, east: [t1, t2], south: t3, west: waste}",)

    def lower(self, rules: pk.Rulebook) -> None:
        counters = [rules.declare(p.Counter(side)) for side in sorted(_SIDES)]
        walls = [rules.select(getattr(self, side), side) for side in sorted(_SIDES)]
        tests, marks = [], []
        for side, counter, wall in zip(sorted(_SIDES), counters, walls, strict=True):
            on_it = p.Among(p.SOURCE, wall)
            free = p.AnyOf((p.Not(on_it), p.Value(counter, 0, 0)))
            tests.append(free.because("rule", f"the last card came from the {side} wall too"))
            marks.append(p.If(on_it, (p.Set(counter, 1),), (p.Set(counter, 0),)))
        for group in rules.plan.groups:
            if any(pile.is_taker for pile in rules.of(group)):
                rules.require(group, p.all_of(tests))
        rules.trigger(p.Trigger(p.On.MOVE, tuple(marks)))
        rules.trigger(p.Trigger(p.On.DRAW, tuple(p.Set(counter, 0) for counter in counters)))

    def describe(self) -> str:
        return "you may not play from the same wall twice running, unless you draw in between"

    def explain(self, rules: pk.Rulebook) -> Iterator[str]:
        yield self.describe()
        for side in _SIDES:
            yield f"the {side} wall is {pk.name_piles(getattr(self, side))}"
