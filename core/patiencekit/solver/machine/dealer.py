"""Draws and redeals."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import face_of
from patiencekit.solver.machine.conditions import holds
from patiencekit.solver.machine.limits import END, FACES, PASSES, STRIDE, filled


class Dealer:
    """It knows the passes to come up to a horizon. `loading.schedule` tells it of them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.horizon = 0
        """The number of redeals that it knows of."""
        self.endless = False
        """Whether redeals go on for ever and, from the horizon on, are all alike."""
        self.more_redeals = False
        """Whether the rules allow redeals past the horizon that it cannot make."""
        self.draws = filled(PASSES)
        self.orders: list[int] = []
        """The order of the whole deck in each shuffled redeal, as code + FACES * copy."""
        self.hand = filled(STRIDE)
        self.held = filled(FACES)

    def stock_size(self) -> int:
        return self.board.size[self.shape.stock] if self.shape.stock >= 0 else 0

    def draw_size(self) -> int:
        return self.draws[self.board.redeals]

    def may_redeal(self) -> bool:
        return self.endless or self.board.redeals < self.horizon

    def skips_spaces(self) -> bool:
        """Whether the next draw skips empty piles, which it does unless all are empty."""
        return self.shape.skips_spaces and self.board.any_filled(self.shape.targets)

    def can_draw(self) -> bool:
        """Whether a stock that is not empty may be drawn from."""
        board = self.board
        shape = self.shape
        if not (self.draw_size() and holds(board, shape.draw_tests)):
            return False
        skipping = self.skips_spaces()
        at = shape.targets
        while shape.lists[at] != END:
            size = board.size[shape.lists[at]]
            if size < shape.capacity[shape.lists[at]] and (size or not skipping):
                return True
            if shape.skips_spaces and not skipping:
                break
            at += 1
        return False

    def draw(self) -> None:
        board = self.board
        shape = self.shape
        skipping = self.skips_spaces()
        for _ in range(self.draw_size()):
            at = shape.targets
            while shape.lists[at] != END and board.size[shape.stock]:
                target = shape.lists[at]
                size = board.size[target]
                if size < shape.capacity[target] and (size or not skipping):
                    board.shift(shape.stock, target, 1)
                if shape.skips_spaces and not skipping:
                    break
                at += 1

    def gather(self) -> int:
        """Take the cards of a redeal into the hand, in order, and return how many."""
        board = self.board
        count = 0
        at = self.shape.gather
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            size = board.size[pile]
            for place in range(size):
                turned = size - 1 - place if self.shape.stock >= 0 else place
                self.hand[count + turned] = face_of(board.take(pile))
            count += size
            at += 1
        if self.shape.shuffles:
            self.shuffle(count)
        return count

    def shuffle(self, count: int) -> None:
        """Put the cards in the hand into the order that the whole deck has in this redeal."""
        for card in range(FACES):
            self.held[card] = 0
        for place in range(count):
            self.held[self.hand[place]] += 1
        count = 0
        for place in range(self.shape.cards):
            entry = self.orders[self.board.redeals * self.shape.cards + place]
            card = entry % FACES
            if entry // FACES < self.held[card]:
                self.hand[count] = card
                count += 1

    def redeal(self) -> None:
        board = self.board
        shape = self.shape
        count = self.gather()
        if board.redeals < self.horizon:
            board.redeals += 1
        if shape.stock >= 0:
            for place in range(count):
                board.put(shape.stock, self.hand[count - 1 - place])
            return
        dealt = 0
        at = shape.gather
        while shape.lists[at] != END:
            packet = min(shape.share[shape.lists[at]], count - dealt)
            dealt += packet
            for place in range(packet):
                board.put(shape.lists[at], self.hand[dealt - 1 - place])
            at += 1
        while dealt < count:
            if shape.lists[at] == END:
                at = shape.gather
            if board.size[shape.lists[at]] < shape.capacity[shape.lists[at]]:
                board.put(shape.lists[at], self.hand[dealt])
                dealt += 1
            at += 1
