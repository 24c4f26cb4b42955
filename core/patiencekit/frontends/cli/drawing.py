"""Any game's table as lines of text, no wider than the terminal.

A pile is a column under its id. `[5]` is five face-down cards, `+5` is five more under the top
one, and `--` is an empty pile. Nothing is told by colour alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, zip_longest
from math import ceil

from rich.text import Text

import patiencekit as pk

_ABOVE = (pk.Kind.STOCK, pk.Kind.WASTE, pk.Kind.RESERVE, pk.Kind.CELL, pk.Kind.FOUNDATION)
_COLOURS = {"red": "red3", "black": "black", "joker": "magenta"}
_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_INKS = {name: f"{colour} on bright_white" for name, colour in _COLOURS.items()}
_COVERED_INKS = {name: f"{colour} on white" for name, colour in _COLOURS.items()}
_GAP = 3

Lines = list[Text]


class Painter:
    def __init__(self, variant: pk.Variant, *, symbols: bool) -> None:
        self.geometry = variant.geometry()
        self.symbols = symbols

    def face(self, card: pk.Card) -> str:
        """`10♥`, or `10H` where the terminal has no suit symbols. A joker is `JK`."""
        if card.is_joker:
            return str(card)
        return _RANKS[card.rank - 1] + self._suit(card.suit)

    def table(self, view: pk.View, width: int) -> Lines:
        grids = {g: lines for g in self.geometry.grids if (lines := self._grid(g, view, width))}
        drawn = {pile for grid in grids for row in grid for pile in row}
        rest = {kind: [p for p in view.of_kind(kind) if p.id not in drawn] for kind in pk.Kind}
        above = [self._block(rest[kind], width) for kind in _ABOVE if rest[kind]]
        tableau = self._block(rest[pk.Kind.TABLEAU], width)
        bands = [*_side_by_side(above, width), *grids.values(), tableau]
        lines = [line for band in bands if band for line in (Text(), *band)]
        for line in lines:
            line.rstrip()
        return lines

    def _suit(self, suit: pk.Suit | None) -> str:
        return "" if suit is None else suit.symbol if self.symbols else suit[0].upper()

    def _grid(self, grid: Sequence[Sequence[str | None]], view: pk.View, width: int) -> Lines:
        """Piles in the rows and columns that the rule file gives them, or nothing if too wide."""
        rows = [[(n, self._column(view[id])) for n, id in enumerate(row) if id] for row in grid]
        cell = max(_width(column) for row in rows for _, column in row) + 1
        for step in (cell + 1, cell):
            placed = ([(n * step, column) for n, column in row] for row in rows)
            lines = [line for row in placed for line in _joined(row) or [Text()]]
            if _width(lines) <= width:
                return lines
        return []

    def _block(self, piles: Sequence[pk.PileView], width: int) -> Lines:
        if not piles:
            return []
        columns = {pile.id: self._column(pile) for pile in piles}
        cell = max(len(text) for column in columns.values() for text in column) + 1
        if any(self.geometry[pile.id].under for pile in piles):
            for step in (cell + 2, cell + 1, cell):
                lines = list(self._overlapping(piles, columns, step))
                if _width(lines) <= width:
                    return lines
        rows = [
            [columns[pile.id] for pile in row]
            for _, row in groupby(piles, lambda pile: self.geometry[pile.id].y)
        ]
        # A terminal is short of lines, so only a grid of single cards keeps its rows.
        if any(len(pile.cards) > 1 or self.geometry[pile.id].fan != "none" for pile in piles):
            rows = [list(columns.values())]
        step = cell + ((cell + 1) * max(map(len, rows)) <= width)
        lines = []
        for row in rows:
            each = ceil(len(row) / ceil(len(row) / max((width + 1) // step, 1)))
            for first in range(0, len(row), each):
                lines += [Text()] * (bool(lines) and len(rows) == 1)
                lines += _joined([(n * step, c) for n, c in enumerate(row[first : first + each])])
        return lines

    def _overlapping(
        self, piles: Sequence[pk.PileView], columns: dict[str, Lines], step: int
    ) -> Iterator[Text]:
        spots = sorted((self.geometry[pile.id] for pile in piles), key=lambda s: (s.y, s.x))
        rows = [list(row) for _, row in groupby(spots, lambda spot: spot.y)]
        gaps = [b.x - a.x for row in rows for a, b in pairwise(row)]
        left, pitch = min(spot.x for spot in spots), min(gaps, default=1)
        covering = {pile for spot in spots if spot.under for pile in (spot.pile, *spot.under)}
        gone = {pile.id for pile in piles if not pile.cards} & covering
        for row in rows:
            placed = [
                (int((spot.x - left) / pitch * step + 0.01), columns[spot.pile])
                for spot in row
                if spot.pile not in gone
            ]
            yield from _joined(placed)

    def _column(self, pile: pk.PileView) -> Lines:
        spot, cards = self.geometry[pile.id], pile.cards
        label = Text(pile.id.rjust(3), "dim" if pile.covered else "bold")
        if not cards:
            wanted = (_RANKS[pile.rank - 1] if pile.rank else "") + self._suit(pile.suit)
            return [label, Text(f"({wanted})" if wanted else " --", "dim")]
        shown = len(cards) if pile.top is None and not any(cards) else 1
        if spot.fan != "none":
            shown = spot.spread or len(cards)
        inks = _COVERED_INKS if pile.covered else _INKS
        lines = [label]
        for card, alike in groupby(cards[-shown:]):
            count = len(list(alike))
            if card is None:
                lines.append(Text(f"[{count}]", "bright_white on blue"))
            else:
                lines += [Text(self.face(card).rjust(3), _ink(card, inks))] * count
        if shown < len(cards):
            lines.append(Text(f"+{len(cards) - shown}".rjust(3), "dim"))
        return lines


def _ink(card: pk.Card, inks: Mapping[str, str]) -> str:
    return inks["joker" if card.is_joker else card.colour]


def _width(lines: Lines) -> int:
    return max(map(len, lines), default=0)


def _joined(placed: Sequence[tuple[int, Lines]]) -> Lines:
    """Columns beside one another, each starting at its own place across."""
    lines = []
    for cells in zip_longest(*(column for _, column in placed)):
        line = Text()
        for (x, _), cell in zip(placed, cells, strict=True):
            if cell:
                line.append(" " * (x - len(line))).append_text(cell)
        lines.append(line)
    return lines


def _side_by_side(blocks: Sequence[Lines], width: int) -> Iterator[Lines]:
    row: list[tuple[int, Lines]] = []
    x = 0
    for block in blocks:
        if row and x + _width(block) > width:
            yield _joined(row)
            row, x = [], 0
        row.append((x, block))
        x += _width(block) + _GAP
    yield _joined(row)
