"""What a move does: the twin of `engine.apply`, on a Board. Stock cards are held face up."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.rules import (
    CHOOSES_BASE,
    DEAL,
    DOWN,
    END,
    FACE,
    FLIPS,
    FLIPS_LAST,
    FOUNDATION,
    STRIDE,
    filled,
)


class Play:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = board.shape
        self.trace: list[int] | None = None
        """While it is a list, every move made is added to it as the engine would name it."""
        self.orders: list[int] = []
        """The order of the whole deck in each shuffled redeal, as code + 64 * copy."""
        self.hand = filled(STRIDE)
        self.held = filled(DOWN)

    def step(self, move: int) -> None:
        """Make a move of the engine's: a plain one or a deal."""
        if move >> 25 == DEAL:
            self.deal()
        else:
            self.move(move & 255, move >> 8 & 255, move >> 16 & 511)

    def move(self, source: int, target: int, count: int) -> None:
        board = self.board
        if self.trace is not None:
            self.trace.append(source | target << 8 | count << 16)
        if self.shape.discard >= 0 and count == 1 and self.is_pair(source, target):
            board.shift(source, self.shape.discard, 1)
            board.shift(target, self.shape.discard, 1)
        else:
            board.shift(source, target, count)
            if self.shape.traits[target] & CHOOSES_BASE:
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
        if (self.shape.traits[source] | self.shape.traits[target]) & FOUNDATION:
            return False
        card = board.cards[source * STRIDE + board.size[source] - 1]
        other = board.cards[target * STRIDE + board.size[target] - 1]
        return card < DOWN and board.rules.table[board.rules.pairs + other] >> card & 1 != 0

    def complete_deal(self) -> None:
        at = self.shape.first_fills
        while self.shape.lists[at] != END:
            if self.board.size[self.shape.stock] and not self.board.size[self.shape.lists[at]]:
                self.board.shift(self.shape.stock, self.shape.lists[at], 1)
            at += 1
        self.settle()

    def skips_spaces(self) -> bool:
        """Whether the next draw passes empty piles by, which it does unless all are empty."""
        at = self.shape.targets
        while self.shape.skips_spaces and self.shape.lists[at] != END:
            if self.board.size[self.shape.lists[at]]:
                return True
            at += 1
        return False

    def can_deal(self) -> bool:
        """Whether there is a draw, or cards to redeal. The count of redeals is not looked at."""
        board = self.board
        shape = self.shape
        if not board.opened:
            return False
        if shape.stock < 0 or not board.size[shape.stock]:
            at = shape.gather
            while shape.lists[at] != END and not board.size[shape.lists[at]]:
                at += 1
            return shape.lists[at] != END
        if not (board.draw_size() and board.holds(shape.draw_tests)):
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

    def deal(self) -> None:
        if self.trace is not None:
            self.trace.append(DEAL << 25)
        if self.shape.stock >= 0 and self.board.size[self.shape.stock]:
            self.draw()
        else:
            self.redeal()
        self.settle()

    def draw(self) -> None:
        board = self.board
        shape = self.shape
        skipping = self.skips_spaces()
        for _ in range(board.draw_size()):
            at = shape.targets
            while shape.lists[at] != END and board.size[shape.stock]:
                target = shape.lists[at]
                size = board.size[target]
                if size < shape.capacity[target] and (size or not skipping):
                    board.shift(shape.stock, target, 1)
                if shape.skips_spaces and not skipping:
                    break
                at += 1

    def seek(self, cursor: int) -> None:
        """Draw, and redeal if need be, until the waste holds `cursor` cards."""
        board = self.board
        ahead = cursor - board.size[self.shape.waste]
        if self.trace is not None:
            while board.size[self.shape.waste] != cursor:
                self.deal()
        elif ahead > 0:
            board.turn(self.shape.stock, self.shape.waste, ahead)
        elif ahead < 0:
            board.turn(self.shape.waste, self.shape.stock, -ahead)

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
                self.hand[count + turned] = board.take(pile) & FACE
            count += size
            at += 1
        if self.shape.shuffles:
            for card in range(DOWN):
                self.held[card] = 0
            for place in range(count):
                self.held[self.hand[place]] += 1
            count = 0
            for place in range(self.shape.cards):
                entry = self.orders[board.redeals * self.shape.cards + place]
                if entry >> 6 < self.held[entry & FACE]:
                    self.hand[count] = entry & FACE
                    count += 1
        return count

    def redeal(self) -> None:
        board = self.board
        shape = self.shape
        count = self.gather()
        if board.redeals < board.horizon:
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
                board.put(pile, board.take(source) & FACE)
                return True
            at += 1
        return False

    def flip(self, pile: int) -> None:
        size = self.board.size[pile]
        hidden = size > 0 and self.board.cards[pile * STRIDE + size - 1] >= DOWN
        flips = FLIPS | FLIPS_LAST if size == 1 else FLIPS
        if hidden and self.shape.traits[pile] & flips and not self.board.is_covered(pile):
            self.board.put(pile, self.board.take(pile) - DOWN)
