"""How promising a position is. This only orders the search, so no verdict rests on it."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.rules import (
    COMPILED,
    END,
    FACE,
    FOUNDATION,
    LANES,
    PILES,
    ROW,
    STRIDE,
    filled,
)

BIT = 1
WORD = 0xFFFFFFFFFFFFFFFF
GOLDEN = 0x9E3779B97F4A7C15
SLOT_BITS = 15


def scattered(value: int) -> int:
    """A quick hash, whose top bits are the best."""
    return (value ^ value >> 29) * GOLDEN & WORD


def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


class Judge:
    """`solver.weights` sets the weights and says what each is for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = board.shape
        self.card = filled(2 * PILES)
        self.used = filled(PILES)
        self.room = filled(PILES)
        self.redeal = self.cramped = self.hidden = self.loose = self.stubborn = self.buries = 0
        self.inverts = self.stranded = self.perched = self.broken = self.blocks = self.covers = 0
        self.soon = self.root = self.tall = self.uneven = self.depth = self.pending = 0
        self.crowd = self.throng = self.echo = self.lane_cards = self.lane_waste = 0
        self.read = 0
        """The list of piles whose cards are looked at one by one."""
        self.mode = self.misplaced = self.outline = 0
        if not COMPILED:
            # At each card's place, totals over it and those below it.
            self.disorder = filled(PILES * STRIDE)
            self.cards = filled(PILES * STRIDE)
            self.loose_cards = filled(PILES * STRIDE)
            self.outlines = filled(PILES * STRIDE)
            # By hash, what has been met. A clash only misjudges a position.
            self.members = filled(1 << SLOT_BITS)
            self.echoes = filled(1 << SLOT_BITS)

    def reset(self) -> None:
        for slot in range(1 << SLOT_BITS):
            self.members[slot] = 0
        for slot in range(1 << SLOT_BITS):
            self.echoes[slot] = 0
        self.mode = -1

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

    def cost(self, wanted: int, lane: int) -> int:
        """`wanted` is the set of cards that the foundations would take now."""
        board = self.board
        if board.mode != self.mode:
            self.mode = board.mode
            for pile in range(self.shape.piles):
                board.judged[pile] = 0
        total = self.counted() + self.redeal * board.redeals + self.depth * board.depth // 4
        if not board.pending:
            total += self.pending
        soon = BIT - 1
        waiting = wanted if self.soon else 0
        while waiting:
            card = board.first_of(waiting)
            waiting ^= BIT << card
            soon |= board.rules.after[card]
        self.misplaced = self.outline = 0
        at = self.read
        while self.shape.lists[at] != END:
            if board.size[self.shape.lists[at]]:
                total += self.pile_cost(self.shape.lists[at], wanted, soon)
            at += 1
        return (total + self.staleness(wanted, lane)) // 2

    def counted(self) -> int:
        """The part of the cost that goes by the sizes of the piles."""
        last_pass = 0 if self.board.may_redeal() else PILES
        total = most = 0
        room = 1
        fewest = STRIDE
        for pile in range(self.shape.piles):
            size = self.board.size[pile]
            if self.shape.traits[pile] & FOUNDATION:
                fewest = min(fewest, size)
                most = max(most, size)
            elif size:
                total += self.used[pile] + self.card[last_pass + pile] * size
            else:
                room += self.room[pile]
        return total + self.cramped * 4 // room + self.uneven * max(most - fewest, 0)

    def pile_cost(self, pile: int, wanted: int, soon: int) -> int:
        size = self.board.size[pile]
        if self.board.judged[pile] < size:
            self.read_pile(pile)
        top = pile * STRIDE + size - 1
        self.misplaced |= self.loose_cards[top]
        self.outline = self.outline + self.outlines[top] & WORD
        total = self.disorder[top] + self.tall * size * size // 8
        if size > 1 and self.cards[top - 1] & wanted:
            total += self.covers * self.above(top, size, wanted)
        if size > 1 and self.cards[top - 1] & soon:
            total += self.soon * self.above(top, size, soon)
        return total

    def above(self, top: int, size: int, cards: int) -> int:
        """How many cards lie above the lowest of `cards`."""
        over = 1
        while over < size - 1 and self.cards[top - over - 1] & cards:
            over += 1
        return over

    def read_pile(self, pile: int) -> None:
        """Bring the totals up to the top of the pile, from the lowest card that has changed."""
        board = self.board
        rules = board.rules
        first = pile * STRIDE
        onto = rules.onto[pile]
        run = self.shape.lists[rules.runs[pile]] * ROW if rules.runs[pile] else onto
        if not board.judged[pile]:
            card = board.cards[first] & FACE
            self.disorder[first] = self.root * (52 - count(rules.earlier[card])) // 16
            self.loose_cards[first] = 0
            self.cards[first] = BIT << card
            self.outlines[first] = scattered(scattered(rules.kin[card] + 1))
        for at in range(first + max(board.judged[pile], 1), first + board.size[pile]):
            under = board.cards[at - 1]
            card = board.cards[at] & FACE
            beneath = self.cards[at - 1]
            misplaced = self.loose_cards[at - 1]
            earlier = beneath & rules.earlier[card]
            total = self.disorder[at - 1] + self.hidden * (under >> 6)
            total += self.blocks if beneath & rules.upto[card] else 0
            if rules.table[onto + under] >> card & 1:
                total += self.perched if earlier else 0
                total += 0 if rules.table[run + under] >> card & 1 else self.broken
            else:
                total += self.loose + (self.stubborn * 2 >> min(count(misplaced), 8))
                total += self.buries + self.inverts * count(earlier) // 2 if earlier else 0
                total += self.stranded if beneath & rules.parents[card] else 0
                misplaced |= BIT << card
            self.disorder[at] = total
            self.loose_cards[at] = misplaced
            self.cards[at] = beneath | BIT << card
            self.outlines[at] = scattered(self.outlines[at - 1] + rules.kin[card] & WORD)
        board.judged[pile] = board.size[pile]

    def staleness(self, wanted: int, lane: int) -> int:
        """What it costs to be like positions that have been met."""
        facts = self.board.facts()
        loose = scattered(scattered(self.misplaced) + self.board.mode & WORD)
        total = self.crowd * self.doublings(loose)
        if self.throng:
            total += self.throng * self.doublings(scattered(loose + wanted & WORD))
        if self.echo:
            outline = scattered(self.outline + scattered(facts + wanted & WORD) + lane & WORD)
            mark = outline >> 16 & 0xFFFFFFF
            total += self.echo if self.echoes[outline >> 64 - SLOT_BITS] == mark else 0
            self.echoes[outline >> 64 - SLOT_BITS] = mark
        return total

    def doublings(self, likeness: int) -> int:
        """Count a position in with its like, and return the logarithm of their number."""
        self.members[likeness >> 64 - SLOT_BITS] += 1
        members = self.members[likeness >> 64 - SLOT_BITS]
        doublings = 0
        while members > 1:
            members >>= 1
            doublings += 1
        return doublings
