"""One position that is changed in place, and can be rolled back or packed into bytes."""

from patiencekit.solver.machine.cards import face_of
from patiencekit.solver.machine.flat import Mode, Shape
from patiencekit.solver.machine.limits import (
    COMPILED,
    COUNTERS,
    END,
    PAGE,
    PILES,
    PLACES,
    STRIDE,
    filled,
)

HEADER = 3
"""The first bytes of a packed position: the mode, the redeals and whether it is opened."""
COUNTER_BYTES = 4
COUNTER_BIAS = 2**31 - 1
"""Added to a counter as it is packed, so that it is never negative."""
_BYTE = 256


class Page:
    """Bytes that hold packed positions."""

    def __init__(self, start: bytes) -> None:
        if not COMPILED:
            self.data = bytearray(PAGE)
        for place in range(len(start)):
            self.data[place] = start[place]


class Board:
    """`cards` is the position now, and `kept` is the position at the last `commit`.

    A pile that differs between them is listed in `dirty`, and is the same below its `low`.
    Redeals are counted from the position that was loaded.
    """

    def __init__(self, shape: Shape, modes: list[Mode]) -> None:
        self.shape = shape
        self.modes = modes
        self.rules = modes[0]
        if not COMPILED:  # Compiled, these are C arrays that start as zeros.
            self.cards = filled(PLACES)
            self.kept = filled(PLACES)
        self.size = filled(PILES)
        self.kept_size = filled(PILES)
        self.low = filled(PILES, -1)
        self.dirty = filled(PILES)
        self.counters = filled(COUNTERS)
        self.kept_counters = filled(COUNTERS)
        self.dirty_count = self.mode = self.redeals = self.opened = 0
        self.kept_mode = self.kept_redeals = self.kept_opened = 0

    def card_at(self, pile: int, place: int) -> int:
        return self.cards[pile * STRIDE + place]

    def kept_at(self, pile: int, place: int) -> int:
        return self.kept[pile * STRIDE + place]

    def top(self, pile: int) -> int:
        """The top card of a pile that is not empty."""
        return self.cards[pile * STRIDE + self.size[pile] - 1]

    def read(self, pile: int) -> bytes:
        return bytes([self.card_at(pile, place) for place in range(self.size[pile])])

    def read_counters(self) -> tuple[int, ...]:
        counters = [self.counters[counter] for counter in range(self.shape.counters)]
        return tuple(counters)

    def run_length(self, pile: int, row: int) -> int:
        """How many cards at the top of a pile follow one another by this row of the table."""
        place = self.size[pile] - 1
        while place > 0 and self.rules.fits(
            row, self.card_at(pile, place - 1), self.card_at(pile, place)
        ):
            place -= 1
        return self.size[pile] - place

    def any_filled(self, piles: int) -> bool:
        """Whether some pile of the list holds a card."""
        while self.shape.lists[piles] != END:
            if self.size[self.shape.lists[piles]]:
                return True
            piles += 1
        return False

    def is_covered(self, pile: int) -> bool:
        return self.shape.covers[pile] != 0 and self.any_filled(self.shape.covers[pile])

    def is_dirty(self, pile: int) -> bool:
        return self.low[pile] >= 0

    def set_mode(self, mode: int) -> None:
        if mode != self.mode:
            self.mode = mode
            self.rules = self.modes[mode]

    def touch(self, pile: int, height: int) -> None:
        if self.low[pile] < 0:
            self.dirty[self.dirty_count] = pile
            self.dirty_count += 1
            self.low[pile] = height
        elif height < self.low[pile]:
            self.low[pile] = height

    def take(self, pile: int) -> int:
        self.size[pile] -= 1
        self.touch(pile, self.size[pile])
        return self.cards[pile * STRIDE + self.size[pile]]

    def put(self, pile: int, card: int) -> None:
        self.touch(pile, self.size[pile])
        self.cards[pile * STRIDE + self.size[pile]] = card
        self.size[pile] += 1

    def replace(self, pile: int, place: int, card: int) -> None:
        self.touch(pile, place)
        self.cards[pile * STRIDE + place] = card

    def remove(self, pile: int, start: int, count: int) -> None:
        """Take cards out of a pile, and close the gap."""
        self.touch(pile, start)
        self.size[pile] -= count
        for at in range(pile * STRIDE + start, pile * STRIDE + self.size[pile]):
            self.cards[at] = self.cards[at + count]

    def shift(self, source: int, target: int, count: int) -> None:
        """Move cards as one, keeping their order."""
        self.size[source] -= count
        self.touch(source, self.size[source])
        self.touch(target, self.size[target])
        old = source * STRIDE + self.size[source]
        new = target * STRIDE + self.size[target]
        for place in range(count):
            self.cards[new + place] = self.cards[old + place]
        self.size[target] += count

    def turn(self, source: int, target: int, count: int) -> None:
        """Move cards one by one and face up, which reverses them."""
        old = source * STRIDE + self.size[source] - 1
        new = target * STRIDE + self.size[target]
        self.size[source] -= count
        self.touch(source, self.size[source])
        self.touch(target, self.size[target])
        for place in range(count):
            self.cards[new + place] = face_of(self.cards[old - place])
        self.size[target] += count

    def rollback(self) -> None:
        for entry in range(self.dirty_count):
            pile = self.dirty[entry]
            for at in range(pile * STRIDE + self.low[pile], pile * STRIDE + self.kept_size[pile]):
                self.cards[at] = self.kept[at]
            self.size[pile] = self.kept_size[pile]
            self.low[pile] = -1
        self.dirty_count = 0
        for counter in range(self.shape.counters):
            self.counters[counter] = self.kept_counters[counter]
        self.redeals = self.kept_redeals
        self.opened = self.kept_opened
        self.set_mode(self.kept_mode)

    def commit(self) -> None:
        for entry in range(self.dirty_count):
            pile = self.dirty[entry]
            for at in range(pile * STRIDE + self.low[pile], pile * STRIDE + self.size[pile]):
                self.kept[at] = self.cards[at]
            self.kept_size[pile] = self.size[pile]
            self.low[pile] = -1
        self.dirty_count = 0
        for counter in range(self.shape.counters):
            self.kept_counters[counter] = self.counters[counter]
        self.kept_mode = self.mode
        self.kept_redeals = self.redeals
        self.kept_opened = self.opened

    def packed_size(self) -> int:
        return (
            HEADER + COUNTER_BYTES * self.shape.counters + self.shape.piles + len(self.shape.deck)
        )

    def pack(self, page: Page, at: int) -> None:
        """Write the position in `packed_size` bytes."""
        page.data[at] = self.mode
        page.data[at + 1] = self.redeals
        page.data[at + 2] = self.opened
        at += HEADER
        for counter in range(self.shape.counters):
            value = self.counters[counter]
            value += COUNTER_BIAS
            for _ in range(COUNTER_BYTES):
                page.data[at] = value % _BYTE
                value //= _BYTE
                at += 1
        for pile in range(self.shape.piles):
            for place in range(pile * STRIDE, pile * STRIDE + self.size[pile]):
                page.data[at] = self.cards[place]
                at += 1
            page.data[at] = END
            at += 1

    def unpack(self, page: Page, at: int) -> None:
        """Positions of one game have much in common, so only what differs is written."""
        self.set_mode(page.data[at])
        self.redeals = page.data[at + 1]
        self.opened = page.data[at + 2]
        at += HEADER
        for counter in range(self.shape.counters):
            value = 0
            at += COUNTER_BYTES
            for back in range(COUNTER_BYTES):
                value = value * _BYTE + page.data[at - 1 - back]
            self.counters[counter] = value - COUNTER_BIAS
        for pile in range(self.shape.piles):
            first = pile * STRIDE
            height = 0
            while height < self.size[pile] and page.data[at] == self.cards[first + height]:
                height += 1
                at += 1
            if height < self.size[pile] or page.data[at] != END:
                self.touch(pile, height)
                while page.data[at] != END:
                    self.cards[first + height] = page.data[at]
                    height += 1
                    at += 1
                self.size[pile] = height
            at += 1
