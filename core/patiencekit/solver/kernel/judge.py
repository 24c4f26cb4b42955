"""How promising a position is. This only orders the search, so no verdict rests on it."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.rules import DOWN, END, PILES, ROW, STRIDE, filled

BIT = 1
LANES = 64
CLASSES = 16384


class Judge:
    """`solver.weights` sets the weights and says what each is for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = board.shape
        self.card = filled(2 * PILES)
        self.used = filled(PILES)
        self.read = 0
        """The list of piles whose cards are looked at one by one."""
        self.hidden = self.loose = self.broken = self.buries = self.blocks = self.covers = 0
        self.tall = self.crowd = self.redeal = self.pending = self.lane_cards = self.lane_waste = 0
        self.members = filled(CLASSES)

    def reset(self) -> None:
        for place in range(CLASSES):
            self.members[place] = 0

    def lane(self) -> int:
        """A single queue drowns at one depth into the stock, so each depth has its own."""
        if not self.lane_cards:
            return 0
        left = self.board.size[self.shape.stock] if self.shape.stock >= 0 else 0
        if self.lane_waste:
            left += self.board.size[self.shape.waste]
        passes = min(self.board.horizon, 3) + 1
        share = LANES // passes
        depth = min((left + self.lane_cards - 1) // self.lane_cards, share - 1)
        return min(self.board.redeals, passes - 1) * share + depth

    def cost(self, wanted: int) -> int:
        """`wanted` is the set of cards that the foundations would take now."""
        board = self.board
        rules = board.rules
        last_pass = 0 if board.may_redeal() else PILES
        total = self.redeal * board.redeals + (0 if board.pending else self.pending)
        for pile in range(self.shape.piles):
            if board.size[pile]:
                total += self.used[pile] + self.card[last_pass + pile] * board.size[pile]
        misplaced = BIT - 1
        at = self.read
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            at += 1
            size = board.size[pile]
            if size < 2:
                continue
            total += self.tall * size * size // 8
            onto = rules.onto[pile]
            run = self.shape.lists[rules.runs[pile]] * ROW if rules.runs[pile] else onto
            under = board.cards[pile * STRIDE]
            beneath = BIT << under % DOWN
            for place in range(pile * STRIDE + 1, pile * STRIDE + size):
                code = board.cards[place]
                card = code % DOWN
                if under >= DOWN:
                    total += self.hidden
                if not rules.table[onto + under] >> card & 1:
                    total += self.loose
                    misplaced |= BIT << card
                    if beneath & rules.earlier[card]:
                        total += self.buries
                elif not rules.table[run + under] >> card & 1:
                    total += self.broken
                if beneath & rules.upto[card]:
                    total += self.blocks
                if beneath & wanted:
                    total += self.covers
                beneath |= BIT << card
                under = code
        return total + self.crowding(misplaced)

    def crowding(self, loose: int) -> int:
        """Positions with the same cards out of place cost more, the more of them there have been."""
        place = ((loose % 1000003) * 31 + self.board.mode * 977) % CLASSES
        self.members[place] += 1
        members = self.members[place]
        penalty = 0
        while members > 1:
            members >>= 1
            penalty += self.crowd
        return penalty
