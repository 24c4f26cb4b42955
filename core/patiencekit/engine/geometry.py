"""Where piles sit and how they fan, worked out from the rules.

Lengths across are in card widths and lengths down in card heights, from the top left corner.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from math import ceil
from statistics import fmean
from typing import Any, NamedTuple

from patiencekit.engine.rules import Rules
from patiencekit.model.moves import Kind
from patiencekit.primitives.effects import Face
from patiencekit.primitives.records import UNLIMITED, Lift, Pile
from patiencekit.spec.display import Display
from patiencekit.spec.plan import PileGroup

_CARD_SHAPE = 1.4
_LANDSCAPE, _PORTRAIT = 1.7, 0.6
"""The tables that are planned for, as width over height."""
_GAP_X, _GAP_Y, _GROUP_GAP = 0.12, 0.14, 0.36
_STEP_DOWN, _STEP_RIGHT = 0.26, 0.36
_TIGHTENED = 0.75
"""The share of those steps that is left to the cards of a pile at its expected longest."""
_OVERLAP = 0.5
_GROWTH = 6
"""The cards that a pile which is built on is expected to gain. Past that, its fan is tightened."""
_UNBROKEN, _LONG_ROW = 8, 13
"""A tableau of so few piles is never broken into rows, and one of more is expected to be."""
_COSTLY = 4
"""A break in the tableau counts as this many in the other piles."""
_TOP_ROW = (Kind.STOCK, Kind.WASTE, Kind.RESERVE, Kind.CELL, Kind.FOUNDATION)


class Fan(StrEnum):
    """The way that a pile's cards are spread."""

    NONE = "none"
    DOWN = "down"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Spot:
    """The place of one pile. Its bottom card has its top left corner at `x`, `y`."""

    pile: str
    x: float
    y: float
    fan: Fan
    room: float
    """How far the top card may lie from the bottom one without reaching another pile."""
    spread: int | None
    """How many cards from the top are fanned, the rest lying squared. None is all."""
    under: tuple[str, ...]
    """The piles that are meant to lie over this one. They come later in the Geometry."""


@dataclass(frozen=True, slots=True)
class Geometry:
    """A table: `x` and `width` in card widths, `y` and `height` in card heights."""

    width: float
    height: float
    spots: tuple[Spot, ...]
    """In the order of a View, which is also the order to draw them in."""

    def __getitem__(self, pile: str) -> Spot:
        for spot in self.spots:
            if spot.pile == pile:
                return spot
        raise KeyError(pile)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        spots = [asdict(s) | {"fan": s.fan.value, "under": list(s.under)} for s in self.spots]
        return {"width": self.width, "height": self.height, "spots": spots}


class _Block(NamedTuple):
    """The spots of one group, from its own corner."""

    kind: Kind
    spots: list[Spot]
    width: float
    height: float
    breaks: int = 0
    """What it costs that its row had to be broken."""


def geometry(rules: Rules, *, portrait: bool = False) -> Geometry:
    """The arrangement with the largest cards on a wide table, or on an upright one."""
    shape = _PORTRAIT if portrait else _LANDSCAPE
    tried = (_arranged(rules, columns) for columns in range(24, 3, -1))

    def merit(arrangement: tuple[Geometry, int]) -> float:
        table, breaks = arrangement
        # Players know these games with like piles side by side: a break has to earn its place.
        return min(shape / table.width, 1 / (table.height * _CARD_SHAPE)) * 0.94**breaks

    return max(tried, key=merit)[0]


def _arranged(rules: Rules, columns: int) -> tuple[Geometry, int]:
    blocks = [_block(rules, group, columns) for group in rules.plan.groups]
    top: list[_Block] = []
    main: list[_Block] = []
    for block in blocks:
        flat = block.height == 1 or block.kind == Kind.FOUNDATION
        (top if flat and block.kind != Kind.TABLEAU else main).append(block)
    top.sort(key=lambda block: _TOP_ROW.index(block.kind))
    main.sort(key=lambda block: block.kind == Kind.TABLEAU)
    limit = max(columns * (1 + _GAP_X) + _GROUP_GAP, *(block.width for block in blocks))
    heads = list(_rows(top, limit))
    rows = heads + list(_rows(main, limit))
    width = max(map(_row_width, rows))
    placed, y = {}, 0.0
    for number, row in enumerate(rows):
        height = max(block.height for block in row)
        for block, x in zip(row, _lefts(row, width, number < len(heads)), strict=True):
            for spot in block.spots:
                alone = spot.fan == Fan.DOWN and all(other.y == 0 for other in block.spots)
                room = height - 1 if alone else spot.room
                placed[spot.pile] = replace(
                    spot, x=round(x + spot.x, 4), y=round(y + spot.y, 4), room=round(room, 4)
                )
        y += height + _GAP_Y
    spots = tuple(placed[pile] for pile in rules.ids)
    breaks = sum(block.breaks for block in blocks) + len(heads[1:])
    # One fan in a row of its own looks like a mistake.
    breaks += sum(_COSTLY for row in rows[len(heads) : -1] if len(row[0].spots) == len(row) == 1)
    return Geometry(round(width, 4), round(y - _GAP_Y, 4), spots), breaks


def _gap(before: _Block, after: _Block) -> float:
    together = Kind.WASTE in (before.kind, after.kind) or before.kind == after.kind
    return _GAP_X if together else _GROUP_GAP


def _row_width(row: Sequence[_Block]) -> float:
    return sum(block.width for block in row) + sum(map(_gap, row, row[1:]))


def _rows(blocks: Sequence[_Block], limit: float) -> Iterator[list[_Block]]:
    row: list[_Block] = []
    for block in blocks:
        if row and _row_width([*row, block]) > limit:
            yield row
            row = []
        row.append(block)
    if row:
        yield row


def _lefts(row: Sequence[_Block], width: float, head: bool) -> Iterator[float]:
    """A row is centred, but for one that has foundations to keep right and others to keep left."""
    spare = width - _row_width(row)
    founded = sum(len(block.spots) for block in row if block.kind == Kind.FOUNDATION)
    split = head and row[0].kind != Kind.FOUNDATION and founded > 1
    x = 0.0 if split else spare / 2
    for place, block in enumerate(row):
        x += _gap(row[place - 1], block) if place else 0
        yield x + (spare if split and block.kind == Kind.FOUNDATION else 0)
        x += block.width


def _block(rules: Rules, group: PileGroup, columns: int) -> _Block:
    if any(_covers(group)):
        return _overlapping(group)
    count, (fan, spread) = len(group.ids), _fan(rules, group)
    steps = min(spread or _depth(rules, group), 20) - 1
    room = steps * {Fan.NONE: 0, Fan.DOWN: _STEP_DOWN, Fan.RIGHT: _STEP_RIGHT}[fan]
    room *= _TIGHTENED if _first(rules, group).builds and fan == Fan.DOWN else 1
    across = 1 + _GAP_X + (room if fan == Fan.RIGHT else 0)
    down = 1 + _GAP_Y + (room if fan == Fan.DOWN else 0)
    fixed = _fixed_columns(rules, group)
    fitting = max(int(columns * (1 + _GAP_X) / across + 1e-9), 1)
    if group.kind == Kind.TABLEAU and fan != Fan.RIGHT and count <= _UNBROKEN:
        fitting = count
    lines = ceil(count / (fixed or fitting))
    each = min(fixed or ceil(count / lines), count)
    spots = [
        Spot(pile, place % each * across, place // each * down, fan, room, spread, ())
        for place, pile in enumerate(group.ids)
    ]
    breaks = 0 if fixed or count > _LONG_ROW else lines - 1
    breaks *= _COSTLY if group.kind == Kind.TABLEAU else 1
    return _Block(
        group.kind, spots, each * across - _GAP_X, round(lines * down - _GAP_Y, 6), breaks
    )


def _hints(rules: Rules) -> Display:
    return rules.spec.display or Display.model_construct()


def _fixed_columns(rules: Rules, group: PileGroup) -> int | None:
    if group.columns or group.kind != Kind.TABLEAU:
        return group.columns
    ranks = len(rules.deck.ranks)
    # A place for every card of the deck is a grid with a row for each suit.
    grid = len(group.ids) == len(rules.deck) and set(group.capacities) == {1}
    return _hints(rules).columns or (ranks if grid else None)


def _depth(rules: Rules, group: PileGroup) -> int:
    """The cards that a pile of the group should have room for."""
    depth, pile = max(group.shares), _first(rules, group)
    if pile.builds:
        few = len(group.ids) <= _LONG_ROW
        depth = max(depth + _GROWTH, 11) if few else depth + _GROWTH // 3
        depth += _GROWTH if pile.lifts & Lift.ANY else 0
    if rules.stock is not None and pile.index in (targets := rules.footprints.drawing.forced):
        depth += min(rules.piles[rules.stock].share // len(targets), _GROWTH)
    return max(min(depth, max(group.capacities)), 1)


def _fan(rules: Rules, group: PileGroup) -> tuple[Fan, int | None]:
    hints, count = _hints(rules), len(group.ids)
    named = {Fan.NONE: hints.squared, Fan.DOWN: hints.fanned, Fan.RIGHT: hints.sideways}
    for fan, names in named.items():
        if group.piles[0] in rules.plan.piles(*names):
            return fan, None
    if _depth(rules, group) == 1 or group.kind == Kind.FOUNDATION:
        return Fan.NONE, None
    if group.kind == Kind.STOCK:
        return (Fan.RIGHT if _first(rules, group).face is Face.UP else Fan.NONE), None
    if group.kind == Kind.WASTE and count == 1:
        drawn = min(max(rules.book.draw.rounds, default=1), 5)
        return (Fan.RIGHT, drawn) if drawn > 1 else (Fan.NONE, None)
    if group.kind == Kind.TABLEAU:
        return (Fan.NONE if count > 26 and max(group.shares) <= 1 else Fan.DOWN), None
    pile = _first(rules, group)
    hides = (hidden for index, hidden in rules.book.setup.hidden if index == pile.index)
    all_down = any(len(list(hidden(UNLIMITED))) == UNLIMITED for hidden in hides)
    return (Fan.NONE if all_down and not (pile.flips_last or pile.builds) else Fan.DOWN), None


def _first(rules: Rules, group: PileGroup) -> Pile:
    return rules.piles[group.piles[0]]


def _covers(group: PileGroup) -> list[list[int]]:
    """For each pile, the places of those of its own group that lie over it."""
    return [
        [group.piles.index(pile) for pile in over if pile in group.piles] for over in group.covers
    ]


def _overlapping(group: PileGroup) -> _Block:
    """Piles that cover one another: each row lies half over the one before."""
    places = group.places or _layered(_covers(group))
    left = min(x for x, _ in places)
    spots = [
        Spot(
            pile,
            (x - left) * (1 + _GAP_X),
            y * _OVERLAP,
            Fan.NONE,
            0,
            None,
            tuple(
                other
                for other, (other_x, other_y) in zip(group.ids, places, strict=True)
                if other_y == y + 1 and abs(other_x - x) < 1
            ),
        )
        for pile, (x, y) in zip(group.ids, places, strict=True)
    ]
    return _Block(group.kind, spots, max(s.x for s in spots) + 1, max(s.y for s in spots) + 1)


def _layered(over: Sequence[Sequence[int]]) -> list[tuple[float, int]]:
    """Free piles make the last row; every other one sits behind the middle of those over it."""
    heights = [0] * len(over)
    for pile in reversed(range(len(over))):
        heights[pile] = max((heights[other] + 1 for other in over[pile]), default=0)
    xs: dict[int, float] = {}
    for height in range(max(heights) + 1):
        row = [pile for pile in range(len(over)) if heights[pile] == height]
        wanted = {pile: fmean(xs[other] for other in over[pile]) if height else 0 for pile in row}
        x = float("-inf")
        for pile in sorted(row, key=wanted.__getitem__):
            x = xs[pile] = max(wanted[pile], x + 1)
        pushed = fmean(xs[pile] - wanted[pile] for pile in row)
        xs.update({pile: xs[pile] - pushed for pile in row})
    return [(xs[pile], max(heights) - heights[pile]) for pile in range(len(over))]
