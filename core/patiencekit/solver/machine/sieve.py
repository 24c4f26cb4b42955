"""Which cards could pass a test of a move, known only by its target. It saves trying each offer."""

from patiencekit.solver.machine.cards import NO_CARDS
from patiencekit.solver.machine.program import (
    OP_ALL_OF,
    OP_ANY_OF,
    OP_CARD_IN,
    OP_FOLLOWS,
    OP_MOVING_CARD,
    Node,
)
from patiencekit.solver.machine.reader import Reader


class Sieve:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.board = self.reader.board

    def sift(self, test: Node | None, cards: int) -> int:
        """Of the cards, at least all with which some move to the frame's target passes the test."""
        if test is None or not cards:
            return cards
        if not test.sees_offer:
            return cards if self.reader.holds(test) else NO_CARDS
        if test.op in (OP_ALL_OF, OP_ANY_OF):
            return self.sift_chain(test.body, test.op == OP_ALL_OF, cards)
        if test.op == OP_CARD_IN and test.first.op == OP_MOVING_CARD:
            return cards & self.board.rules.sets[test.index]
        if test.op == OP_FOLLOWS and test.first.op == OP_MOVING_CARD and not test.second.sees_offer:
            return cards & self.reader.followers(test)
        return cards

    def sift_chain(self, test: Node | None, needs_all: bool, cards: int) -> int:
        passed = cards if needs_all else NO_CARDS
        while test is not None:
            passed = self.sift(test, passed) if needs_all else passed | self.sift(test, cards)
            test = test.next
        return passed
