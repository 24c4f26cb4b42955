"""Where piles sit and how they fan, worked out from the rules.

Lengths across are in card widths and lengths down in card heights, from the top left corner.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import accumulate, zip_longest
from math import ceil
from typing import Any, NamedTuple

from patiencekit.engine.captions import caption, takes
from patiencekit.engine.fans import LONG_ROW, STEP_DOWN, Fan, Fanning, fannings
from patiencekit.engine.layers import layered
from patiencekit.engine.rules import Rules
from patiencekit.model.moves import Kind
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.table_plan import Grid, in_rows, overlaps, planned_grid

_CARD_SHAPE = 1.4
_LANDSCAPE, _PORTRAIT = 1.7, 0.6
"""The tables that are planned for, as width over height."""
_GAP_X, _GAP_Y, _GROUP_GAP = 0.12, 0.14, 0.36
_OVERLAP = 0.5
_UNBROKEN = 8
"""A tableau of so few piles is never broken into rows."""
_WIDEST_UPRIGHT = 16
"""On a phone, the cards of a wider plan would be too small to read."""
_COSTLY = 4
"""A break in the tableau counts as this many in the other piles."""
_TOP_ROW = (Kind.STOCK, Kind.WASTE, Kind.RESERVE, Kind.CELL, Kind.FOUNDATION)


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
    caption: str = ""
    """What its group is called on the table, such as `cells`. Empty where that is obvious."""
    takes: str = ""
    """What starts it: a rank such as `king`, one set by the `base`, `any` card, a `run`, the
    `pairs` that are removed, or `none`. Empty where no one word says it."""


@dataclass(frozen=True, slots=True)
class Geometry:
    """A table: `x` and `width` in card widths, `y` and `height` in card heights."""

    width: float
    height: float
    spots: tuple[Spot, ...]
    """In the order of a View, which is also the order to draw them in."""
    grids: tuple[Grid, ...] = ()
    """The rows that the rule file fixes, by a plan or a `grid`: pile ids, and None for a gap."""

    def __getitem__(self, pile: str) -> Spot:
        for spot in self.spots:
            if spot.pile == pile:
                return spot
        raise KeyError(pile)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON, without `grids`."""
        spots = [asdict(s) | {"fan": s.fan.value, "under": list(s.under)} for s in self.spots]
        return {"width": self.width, "height": self.height, "spots": spots}


class _Block(NamedTuple):
    """The spots of one group or of the plan, from its own corner."""

    kind: Kind
    spots: list[Spot]
    width: float
    height: float
    breaks: int = 0
    """What it costs that its row had to be broken."""


def geometry(rules: Rules, *, portrait: bool = False) -> Geometry:
    """The arrangement with the largest cards on a wide table, or on an upright one."""
    shape, plan = _PORTRAIT if portrait else _LANDSCAPE, planned_grid(rules.plan)
    table = _best(rules, shape, plan)
    if plan and portrait and table.width > _WIDEST_UPRIGHT:
        table = _best(rules, shape, ())
    captions = {group: caption(rules, group) for group in rules.plan.groups}
    spots = (
        replace(spot, caption=captions[rules.plan.group_of(pile.index)], takes=takes(rules, pile))
        for spot, pile in zip(table.spots, rules.piles, strict=True)
    )
    return replace(table, spots=tuple(spots))


def _best(rules: Rules, shape: float, plan: Grid) -> Geometry:
    fans = _fannings(rules, plan)
    planned = {pile for row in plan for pile in row}
    left_out = {
        group: piles
        for group in rules.plan.groups
        if (piles := [pile for pile in group.ids if pile not in planned])
    }
    grids = [in_rows(piles, group.columns) for group, piles in left_out.items() if group.columns]

    def blocks(columns: int) -> list[_Block]:
        usual = [_block(rules, g, piles, fans[g], columns) for g, piles in left_out.items()]
        return [_planned(rules, plan, fans), *usual] if plan else usual

    tried = [_arranged(rules, blocks(columns), columns) for columns in range(24, 3, -1)]
    if grids and not plan:
        tried += _beside(rules, blocks(_UNBROKEN))

    def merit(arrangement: tuple[Geometry, int]) -> float:
        table, breaks = arrangement
        # Players know these games with like piles side by side: a break has to earn its place.
        return min(shape / table.width, 1 / (table.height * _CARD_SHAPE)) * 0.94**breaks

    return replace(max(tried, key=merit)[0], grids=(plan, *grids) if plan else tuple(grids))


def _fannings(rules: Rules, plan: Grid) -> dict[PileGroup, Fanning]:
    fans = fannings(rules)
    fanned = {pile for group in fans if fans[group].fan == Fan.DOWN for pile in group.ids}
    cramped = sum(not fanned.isdisjoint(row) for row in plan) > 1
    return fannings(rules, cramped=True) if cramped else fans


def _arranged(rules: Rules, blocks: Sequence[_Block], columns: int) -> tuple[Geometry, int]:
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
                placed[spot.pile] = _moved(replace(spot, room=room), x, y)
        y += height + _GAP_Y
    spots = tuple(placed[pile] for pile in rules.ids)
    breaks = sum(block.breaks for block in blocks) + len(heads[1:])
    # One fan in a row of its own looks like a mistake.
    breaks += sum(_COSTLY for row in rows[len(heads) : -1] if len(row[0].spots) == len(row) == 1)
    return Geometry(round(width, 4), round(y - _GAP_Y, 4), spots), breaks


def _beside(rules: Rules, blocks: Sequence[_Block]) -> Iterator[tuple[Geometry, int]]:
    """A grid cannot spread out to suit a wide table, so the other piles may stand to its left."""
    *others, grid = sorted(blocks, key=lambda block: block.height)
    if not others or any(block.kind == Kind.TABLEAU for block in others):
        return
    others.sort(key=lambda block: _TOP_ROW.index(block.kind))
    left = max(block.width for block in others) + _GROUP_GAP
    *tops, end = accumulate((block.height + _GAP_Y for block in others), initial=0.0)
    corners = [(grid, left, 0.0), *((b, 0.0, y) for b, y in zip(others, tops, strict=True))]
    placed = {spot.pile: _moved(spot, x, y) for block, x, y in corners for spot in block.spots}
    size = round(left + grid.width, 4), round(max(grid.height, end - _GAP_Y), 4)
    yield Geometry(*size, tuple(placed[pile] for pile in rules.ids)), 1


def _moved(spot: Spot, x: float, y: float) -> Spot:
    return replace(spot, x=round(x + spot.x, 4), y=round(y + spot.y, 4), room=round(spot.room, 4))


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


def _pitch(fanning: Fanning) -> tuple[float, float]:
    """How far a pile's neighbours to the right and below must keep from its corner."""
    fan, room, _ = fanning
    return 1 + _GAP_X + room * (fan == Fan.RIGHT), 1 + _GAP_Y + room * (fan == Fan.DOWN)


def _planned(rules: Rules, plan: Grid, fans: Mapping[PileGroup, Fanning]) -> _Block:
    """A column is as wide as its widest pile, and a row as tall as its tallest."""
    fanning = {pile: fans[group] for group in fans for pile in group.ids}
    pitches = {None: (1 + _GAP_X, 1 + _GAP_Y)} | {p: _pitch(f) for p, f in fanning.items()}
    widths = [max(pitches[pile][0] for pile in column) for column in zip_longest(*plan)]
    heights = [max(pitches[pile][1] for pile in row) for row in plan]
    xs, ys = (list(accumulate(sizes, initial=0.0)) for sizes in (widths, heights))
    spots = []
    for row, y, height in zip(plan, ys, heights, strict=False):
        for pile, x in zip(row, xs, strict=False):
            if pile:
                fan, room, spread = fanning[pile]
                room = height - 1 - _GAP_Y if fan == Fan.DOWN else room
                spots.append(Spot(pile, x, y, fan, room, spread, ()))
    kinds = {rules.plan.group_of(spot.pile).kind for spot in spots}
    kind = kinds.pop() if len(kinds) == 1 else Kind.TABLEAU
    return _Block(kind, spots, xs[-1] - _GAP_X, round(ys[-1] - _GAP_Y, 6))


def _block(
    rules: Rules, group: PileGroup, piles: Sequence[str], fanning: Fanning, columns: int
) -> _Block:
    if overlaps(group):
        return _overlapping(group, fanning)
    count, (fan, room, spread), (across, down) = len(piles), fanning, _pitch(fanning)
    fixed = _fixed_columns(rules, group)
    fitting = max(int(columns * (1 + _GAP_X) / across + 1e-9), 1)
    if group.kind == Kind.TABLEAU and fan != Fan.RIGHT and count <= _UNBROKEN:
        fitting = count
    lines = ceil(count / (fixed or fitting))
    each = min(fixed or ceil(count / lines), count)
    spots = [
        Spot(pile, place % each * across, place // each * down, fan, room, spread, ())
        for place, pile in enumerate(piles)
    ]
    breaks = 0 if fixed or count > LONG_ROW else lines - 1
    breaks *= _COSTLY if group.kind == Kind.TABLEAU else 1
    return _Block(
        group.kind, spots, each * across - _GAP_X, round(lines * down - _GAP_Y, 6), breaks
    )


def _fixed_columns(rules: Rules, group: PileGroup) -> int | None:
    if group.columns or group.kind != Kind.TABLEAU:
        return group.columns
    ranks = len(rules.deck.ranks)
    # A place for every card of the deck is a grid with a row for each suit.
    grid = len(group.ids) == len(rules.deck) and set(group.capacities) == {1}
    hinted = rules.spec.display.columns if rules.spec.display else None
    return hinted or (ranks if grid else None)


def _covers(group: PileGroup) -> list[list[int]]:
    """For each pile, the places of those of its own group that lie over it."""
    return [
        [group.piles.index(pile) for pile in over if pile in group.piles] for over in group.covers
    ]


def _overlapping(group: PileGroup, fanning: Fanning) -> _Block:
    """Piles that cover one another: each row lies half over the top cards dealt to the one before.

    A pile grows only once its covers are gone, so its fan runs down through their places.
    """
    places = group.places or layered(_covers(group))
    fan, room, spread = fanning
    fans_down, across = fan == Fan.DOWN, _pitch(fanning)[0]
    down = _OVERLAP + min(STEP_DOWN * max(max(group.shares) - 1, 0), room) * fans_down
    left, last = min(x for x, _ in places), max(y for _, y in places)
    height = last * down + 1 + room * fans_down
    spots = [
        Spot(
            pile,
            (x - left) * across,
            y * down,
            fan,
            room + (last - y) * down * fans_down,
            spread,
            tuple(
                other
                for other, (other_x, other_y) in zip(group.ids, places, strict=True)
                if (other_y > y if fans_down else other_y == y + 1)
                and abs(other_x - x) * across < across - _GAP_X
            ),
        )
        for pile, (x, y) in zip(group.ids, places, strict=True)
    ]
    return _Block(group.kind, spots, max(s.x for s in spots) + across - _GAP_X, height)
