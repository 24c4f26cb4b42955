"""How far a position is from passing the test of a win, in rough cards or piles."""

from patiencekit.solver.machine.cards import is_down
from patiencekit.solver.machine.program import (
    OP_ALL_OF,
    OP_ANY_OF,
    OP_COUNTER,
    OP_EVERY,
    OP_FULL,
    OP_RUN,
    OP_SIZE,
    OP_SIZE_OF_EACH,
    OP_TALLY,
    Node,
)
from patiencekit.solver.machine.reader import Reader

_FAR = 100
"""The most that one counter or one choice between tests can count for."""


def outside(value: int, low: int, high: int) -> int:
    return min(max(low - value, value - high, 0), _FAR)


class Goal:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.board = self.reader.board

    def distance(self, test: Node) -> int:
        if test.op in (OP_ALL_OF, OP_ANY_OF):
            return self.of_chain(test.body, test.op == OP_ALL_OF)
        if test.op == OP_COUNTER:
            return outside(self.reader.frame.value(test.index), test.low, test.high)
        if test.op not in (OP_SIZE, OP_SIZE_OF_EACH, OP_FULL, OP_RUN, OP_EVERY, OP_TALLY):
            return 0 if self.reader.holds(test) else 1
        outer = self.reader.frame.here
        start = self.reader.select(test.first)
        total = 0
        for place in range(start, self.reader.top):
            total += self.of_pile(test, self.reader.stack[place])
        self.reader.top = start
        self.reader.frame.here = outer
        return outside(total, test.low, test.high) if test.op in (OP_SIZE, OP_TALLY) else total

    def of_chain(self, test: Node | None, needs_all: bool) -> int:
        total = 0 if needs_all else _FAR
        while test is not None:
            distance = self.distance(test)
            total = total + distance if needs_all else min(total, distance)
            test = test.next
        return total

    def of_pile(self, test: Node, pile: int) -> int:
        """What one pile adds to the test's sum."""
        size = self.board.size[pile]
        if test.op == OP_SIZE:
            return size
        if test.op == OP_SIZE_OF_EACH:
            return outside(size, test.low, test.high)
        if test.op == OP_FULL:
            return outside(size, self.board.shape.capacity[pile], size)
        if test.op == OP_RUN:
            return self.breaks(pile, test.index)
        self.reader.frame.here = pile
        return self.distance(test.second) if test.op == OP_EVERY else self.reader.holds(test.second)

    def breaks(self, pile: int, row: int) -> int:
        breaks = 0
        for place in range(1, self.board.size[pile]):
            card = self.board.card_at(pile, place)
            if is_down(card) or not self.board.rules.fits(
                row, self.board.card_at(pile, place - 1), card
            ):
                breaks += 1
        return breaks
