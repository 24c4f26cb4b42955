"""How promising a position is. This only orders the search, so no verdict rests on it."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.rules import END, FACE, FOUNDATION, PILES, ROW, STRIDE, filled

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
        self.room = filled(PILES)
        self.depth = self.soon = self.stranded = self.cramped = self.uneven = self.misplaced = 0
        self.read = 0
        """The list of piles whose cards are looked at one by one."""
        self.hidden = self.loose = self.broken = self.buries = self.blocks = self.covers = 0
        self.tall = self.crowd = self.redeal = self.pending = self.lane_cards = self.lane_waste = 0
        self.known = filled(PILES)
        """For each pile, the key of the cards that the next three were read from."""
        self.disorder = filled(PILES + 1)
        self.loose_cards = filled(PILES + 1)
        self.covered_cards = filled(PILES + 1)
        self.members = filled(CLASSES)

    def reset(self) -> None:
        for place in range(CLASSES):
            self.members[place] = 0
        for pile in range(PILES):
            self.known[pile] = 0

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
        last_pass = 0 if board.may_redeal() else PILES
        total = self.redeal * board.redeals + self.depth * board.depth // 4
        if not board.pending:
            total += self.pending
        room = 1
        fewest = STRIDE
        most = 0
        soon = BIT - 1
        self.misplaced = 0
        for pile in range(self.shape.piles):
            size = board.size[pile]
            if self.shape.traits[pile] & FOUNDATION:
                fewest = min(fewest, size)
                most = max(most, size)
            elif size:
                total += self.used[pile] + self.card[last_pass + pile] * size
            else:
                room += self.room[pile]
        waiting = wanted if self.soon else 0
        while waiting:
            card = board.first_of(waiting)
            waiting ^= BIT << card
            soon |= board.rules.after[card]
        at = self.read
        while self.shape.lists[at] != END:
            if board.size[self.shape.lists[at]] > 1:
                total += self.pile_cost(self.shape.lists[at], wanted, soon)
            at += 1
        total += self.cramped * 4 // room + self.uneven * max(most - fewest, 0)
        return (total + self.crowding(self.misplaced)) // 2

    def pile_cost(self, pile: int, wanted: int, soon: int) -> int:
        """A move changes few piles, so what was read of the others is used again."""
        board = self.board
        slot = pile
        if board.low[pile] >= 0 or board.mode != board.kept_mode:
            slot = PILES
            self.read_pile(pile, slot)
        elif self.known[pile] != board.code[pile] ^ board.pile_key[board.mode]:
            self.known[pile] = board.code[pile] ^ board.pile_key[board.mode]
            self.read_pile(pile, slot)
        self.misplaced |= self.loose_cards[slot]
        total = self.disorder[slot]
        if self.covered_cards[slot] & wanted:
            total += self.covers * self.above(pile, wanted)
        if self.covered_cards[slot] & soon:
            total += self.soon * self.above(pile, soon)
        return total

    def above(self, pile: int, cards: int) -> int:
        """How many cards lie above the lowest of `cards`."""
        place = 1
        size = self.board.size[pile]
        while (
            place < size and not cards >> (self.board.cards[pile * STRIDE + place - 1] & FACE) & 1
        ):
            place += 1
        return size - place

    def read_pile(self, pile: int, slot: int) -> None:
        board = self.board
        rules = board.rules
        size = board.size[pile]
        total = self.tall * size * size // 8
        onto = rules.onto[pile]
        run = self.shape.lists[rules.runs[pile]] * ROW if rules.runs[pile] else onto
        beneath = misplaced = BIT - 1
        for place in range(pile * STRIDE + 1, pile * STRIDE + size):
            under = board.cards[place - 1]
            beneath |= BIT << (under & FACE)
            card = board.cards[place] & FACE
            built = rules.table[onto + under] >> card & 1
            misplaced |= (1 - built) << card
            loose = self.loose + (self.buries if beneath & rules.earlier[card] else 0)
            loose += self.stranded if beneath & rules.parents[card] else 0
            total += loose * (1 - built) + self.hidden * (under >> 6)
            total += self.broken * (built & ~(rules.table[run + under] >> card))
            total += self.blocks if beneath & rules.upto[card] else 0
        self.disorder[slot] = total
        self.loose_cards[slot] = misplaced
        self.covered_cards[slot] = beneath

    def crowding(self, loose: int) -> int:
        """Positions with the same cards out of place cost more, the more there have been."""
        place = (loose % 1000003) * 31 + self.board.mode * 977 & CLASSES - 1
        self.members[place] += 1
        members = self.members[place]
        penalty = 0
        while members > 1:
            members >>= 1
            penalty += self.crowd
        return penalty
