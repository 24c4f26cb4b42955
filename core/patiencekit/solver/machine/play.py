"""What a move does: the twin of `engine.apply`, on a Board."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import face_of, is_down
from patiencekit.solver.machine.dealer import Dealer
from patiencekit.solver.machine.flat import CHOOSES_BASE, FLIPS, FLIPS_LAST, FOUNDATION
from patiencekit.solver.machine.limits import END
from patiencekit.solver.machine.moves import (
    DEAL,
    DEAL_MOVE,
    PLAIN,
    count_of,
    encode,
    kind_of,
    source_of,
    target_of,
)


class Play:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.dealer = Dealer(board)
        self.trace: list[int] | None = None
        """While it is a list, every move made is added to it."""

    def apply(self, move: int) -> None:
        """Make a legal move."""
        if kind_of(move) == DEAL:
            self.deal()
        else:
            self.move(source_of(move), target_of(move), count_of(move))

    def move(self, source: int, target: int, count: int) -> None:
        board = self.board
        if self.trace is not None:
            self.trace.append(encode(PLAIN, source, target, count))
        if self.shape.discard >= 0 and count == 1 and self.is_pair(source, target):
            board.shift(source, self.shape.discard, 1)
            board.shift(target, self.shape.discard, 1)
        else:
            board.shift(source, target, count)
            if self.shape.has_trait(target, CHOOSES_BASE):
                board.set_mode(board.rules.once_chosen)
        if not board.opened:
            board.opened = 1
            self.complete_deal()
        elif self.shape.settles_widely:
            self.settle()
        else:
            self.flip(source)

    def is_pair(self, source: int, target: int) -> bool:
        board = self.board
        if not (board.size[target] and self.shape.lifts[target]):
            return False
        if self.shape.has_trait(source, FOUNDATION) or self.shape.has_trait(target, FOUNDATION):
            return False
        card = board.top(source)
        return not is_down(card) and board.rules.fits(board.rules.pairs, board.top(target), card)

    def complete_deal(self) -> None:
        at = self.shape.first_fills
        while self.shape.lists[at] != END:
            if self.board.size[self.shape.stock] and not self.board.size[self.shape.lists[at]]:
                self.board.shift(self.shape.stock, self.shape.lists[at], 1)
            at += 1
        self.settle()

    def deal(self) -> None:
        if self.trace is not None:
            self.trace.append(DEAL_MOVE)
        if self.dealer.stock_size():
            self.dealer.draw()
        else:
            self.dealer.redeal()
        self.settle()

    def settle(self) -> None:
        refilling = True
        while refilling:
            refilling = False
            at = self.shape.refilled
            while self.shape.lists[at] != END:
                if not self.board.size[self.shape.lists[at]] and self.refill(self.shape.lists[at]):
                    refilling = True
                at += 1
        for pile in range(self.shape.piles):
            self.flip(pile)

    def refill(self, pile: int) -> bool:
        board = self.board
        at = self.shape.refill[pile]
        while self.shape.lists[at] != END:
            source = self.shape.lists[at]
            if board.size[source] and not board.is_covered(source):
                board.put(pile, face_of(board.take(source)))
                return True
            at += 1
        return False

    def flip(self, pile: int) -> None:
        size = self.board.size[pile]
        if not (size and is_down(self.board.top(pile))):
            return
        flips = FLIPS | FLIPS_LAST if size == 1 else FLIPS
        if self.shape.has_trait(pile, flips) and not self.board.is_covered(pile):
            self.board.put(pile, face_of(self.board.take(pile)))
