"""Which moves there are: the twin of `engine.legal`, with the pruning of `solver.pruning`."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.play import Play
from patiencekit.solver.kernel.rules import (
    ANY,
    COMPILED,
    DEAL,
    DOWN,
    END,
    FACE,
    FOUNDATION,
    GATED,
    LONGEST_RUN,
    ONE,
    OPENS_FROM,
    OPENS_TO,
    PASS,
    PILE,
    PILES,
    ROW,
    RUNS,
    STRIDE,
    SWAP,
    SWAPS,
    TAKES_TOP,
    TALON,
    Gate,
    filled,
)

BIT = 1

# Limits on where an offer may go.
TOP_CARD_ONLY = 1
SUPPLIED = 2
UNNEEDED = 3
NO_SWAP = 4
SWAP_TO_FOUND = 5


class Mover:
    """Lists what could leave each pile, the *offers*, then finds the piles that take them."""

    def __init__(self, board: Board, play: Play) -> None:
        self.board = board
        self.play = play
        self.shape = board.shape
        if not COMPILED:  # Every card twice, through the talon, to every pile; and every pair.
            self.moves = filled(262144)
        self.offer_bit = filled(1280)
        self.offer_move = filled(1280)
        self.offer_limit = filled(1280)
        self.count = self.offers = self.classes = self.offered = self.wanted = 0
        self.pruned = self.swapping = False
        self.cut = False
        """Whether a redeal was left out for lying past the horizon."""

    def listed(self) -> list[int]:
        """Every legal move, unpruned."""
        return [self.moves[place] for place in range(self.generate(False))]

    def generate(self, pruned: bool) -> int:
        """Fill `moves`, and return how many there are."""
        board = self.board
        shape = self.shape
        busy = board.busy()
        self.classes = busy * PILES
        self.count = self.offers = 0
        self.offered = 0
        self.pruned = pruned and board.opened != 0
        self.swapping = self.pruned and board.rules.swaps and not busy
        if self.swapping:
            self.wanted = self.foundable()
        talon = self.pruned and shape.talon
        at = shape.givers
        while shape.lists[at] != END:
            pile = shape.lists[at]
            if not (talon and (pile == shape.stock or pile == shape.waste)):
                self.offer_pile(pile)
            at += 1
        if talon:
            self.offer_talon()
        if self.pruned and board.rules.supplies:
            self.sift_supplies()
        if not board.pending:
            self.add_deal()

        space = -1
        at = shape.takers
        while shape.lists[at] != END:
            pile = shape.lists[at]
            at += 1
            like = -1
            if self.pruned and not board.size[pile]:
                # One space stands for all of its class.
                like = shape.like[self.classes + pile]
                if like == space:
                    continue
                space = like
            self.place(pile, like)
        if shape.discard >= 0:
            for source in range(shape.piles):
                if board.size[source]:
                    for target in range(shape.piles):
                        self.add_pair(source, target)
        return self.count

    def is_legal(self, move: int) -> bool:
        self.count = self.offers = 0
        self.offered = 0
        self.pruned = self.swapping = False
        if move >> 25 == DEAL:
            self.add_deal()
        elif self.shape.lifts[move & 255]:
            self.offer_pile(move & 255)
            self.place(move >> 8 & 255, -1)
            if self.shape.discard >= 0 and self.board.size[move & 255]:
                self.add_pair(move & 255, move >> 8 & 255)
        for place in range(self.count):  # noqa: SIM110 - a generator would not compile to a loop
            if self.moves[place] == move:
                return True
        return False

    def foundable(self) -> int:
        """The cards that the foundations' tables would take now."""
        board = self.board
        cards = BIT - 1
        at = self.shape.foundations
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            size = board.size[pile]
            if not size:
                cards |= board.rules.starts[pile]
            elif size < self.shape.capacity[pile]:
                cards |= board.rules.table[
                    board.rules.onto[pile] + board.cards[pile * STRIDE + size - 1]
                ]
            at += 1
        return cards

    def add(self, move: int) -> None:
        self.moves[self.count] = move
        self.count += 1

    def offer(self, card: int, move: int, limit: int) -> None:
        self.offered |= BIT << card
        self.offer_bit[self.offers] = BIT << card
        self.offer_move[self.offers] = move
        self.offer_limit[self.offers] = limit
        self.offers += 1

    def run_length(self, pile: int, row: int) -> int:
        first = pile * STRIDE
        top = first + self.board.size[pile] - 1
        at = top
        while (
            at > first
            and self.board.rules.table[row + self.board.cards[at - 1]] >> self.board.cards[at] & 1
        ):
            at -= 1
        return top - at + 1

    def offer_pile(self, pile: int) -> None:
        size = self.board.size[pile]
        if not size or not (self.board.opened or self.shape.traits[pile] & OPENS_FROM):
            return
        top = pile * STRIDE + size - 1
        card = self.board.cards[top]
        if card >= DOWN or (self.shape.covers[pile] and self.board.is_covered(pile)):
            return
        lifts = self.shape.lifts[pile]
        if lifts == ONE or size == 1:
            self.offer(card, pile | 1 << 16, 0)
            return
        longest = 1
        if lifts & ANY:
            while longest < size and self.board.cards[top - longest] < DOWN:
                longest += 1
        else:
            at = self.board.rules.runs[pile]
            while self.shape.lists[at] != END:
                longest = max(longest, self.run_length(pile, self.shape.lists[at] * ROW))
                at += 1
        if lifts & (ANY | RUNS):
            for count in range(1, longest + 1):
                self.offer_group(pile, count)
            return
        whole = lifts & LONGEST_RUN != 0 or (lifts & PILE != 0 and longest == size)
        self.offer(
            card, pile | 1 << 16, 0 if lifts & ONE or (whole and longest == 1) else TOP_CARD_ONLY
        )
        if whole and longest > 1:
            self.offer_group(pile, longest)

    def offer_group(self, pile: int, count: int) -> None:
        at = pile * STRIDE + self.board.size[pile] - count
        card = self.board.cards[at]
        limit = 0
        if self.swapping and self.shape.traits[pile] & SWAPS and count < self.board.size[pile]:
            under = self.board.cards[at - 1]
            if self.board.rules.table[self.board.rules.onto[pile] + under] >> card & 1:
                limit = SWAP_TO_FOUND if self.wanted >> under & 1 else NO_SWAP
        self.offer(card, pile | count << 16, limit)

    def offer_talon(self) -> None:
        """Offer every card that drawing can bring to the top."""
        board = self.board
        drawn = board.size[self.shape.waste]
        total = drawn + board.size[self.shape.stock]
        draw = board.draw_size()
        if board.cycles():
            cursor = 0
            while cursor < (total if drawn % draw else drawn):
                self.offer_cursor(cursor)
                cursor += draw
        cursor = drawn
        while cursor < total:
            self.offer_cursor(cursor)
            cursor += draw
        self.offer_cursor(total)

    def offer_cursor(self, cursor: int) -> None:
        board = self.board
        stock = self.shape.stock
        waste = self.shape.waste
        drawn = board.size[waste]
        total = drawn + board.size[stock]
        for side in range(2):
            pile = stock if side else waste
            place = cursor - 1 + side
            if self.shape.lifts[pile] and 0 <= place < total:
                at = waste * STRIDE + place if place < drawn else stock * STRIDE + total - 1 - place
                self.offer(board.cards[at], pile | cursor << 16 | TALON << 25, 0)

    def sift_supplies(self) -> None:
        """Mark the offers of cards that can wait, and of those, the ones that nothing needs now."""
        board = self.board
        supplies = founded = needed = BIT - 1
        for entry in range(self.offers):
            source = self.offer_move[entry] & 255
            if board.is_supply(source):
                self.offer_limit[entry] = SUPPLIED
                supplies |= self.offer_bit[entry]
                if self.shape.traits[source] & FOUNDATION:
                    founded |= board.rules.upto[board.first_of(self.offer_bit[entry])]
            elif self.offer_limit[entry] != NO_SWAP:
                needed |= self.offer_bit[entry]
        supplies |= founded
        waiting = needed if supplies else 0
        wanted = BIT - 1
        while waiting:
            card = board.first_of(waiting)
            more = board.rules.parents[card] & supplies
            if founded >> card & 1:
                more |= board.rules.later[card] & founded
            wanted |= more
            waiting = waiting ^ BIT << card | more & ~needed
            needed |= more
        for entry in range(self.offers):
            if self.offer_limit[entry] == SUPPLIED and not self.offer_bit[entry] & wanted:
                self.offer_limit[entry] = UNNEEDED

    def place(self, target: int, like: int) -> None:
        """Add the offers that `target` takes. `like` is its class if it is a space, else -1."""
        size = self.board.size[target]
        top = self.board.cards[target * STRIDE + size - 1] if size else 0
        if size:
            wanted = self.board.rules.table[self.board.rules.onto[target] + top] & self.offered
        else:
            wanted = self.board.rules.fillers[target] & self.offered
            for other in range(self.shape.claims_from[target], target):
                if not self.board.size[other]:
                    wanted &= ~self.board.rules.starts[other]
        most = min(self.shape.most[target], self.shape.capacity[target] - size)
        if not wanted or most <= 0 or (self.shape.covers[target] and self.board.is_covered(target)):
            return
        traits = self.shape.traits[target]
        if not (self.board.opened or traits & OPENS_TO):
            return
        pending = self.board.pending
        awaited = not pending or (size > 0 and top == pending - 1 & FACE)
        if pending and (traits & FOUNDATION or not (awaited or pending > DOWN)):
            return
        for entry in range(self.offers):
            if not self.offer_bit[entry] & wanted:
                continue
            move = self.offer_move[entry]
            limit = self.offer_limit[entry]
            source = move & 255
            count = 1 if move >> 25 == TALON else move >> 16
            if count > most or count < self.shape.fewest[target]:
                continue
            if not self.shape.sources[target * self.shape.piles + source]:
                continue
            if (limit == UNNEEDED and not traits & FOUNDATION) or not (
                awaited or limit == SUPPLIED
            ):
                continue
            if limit == TOP_CARD_ONLY and not traits & TAKES_TOP:
                continue
            if limit >= NO_SWAP and size and traits & SWAPS:
                if limit == NO_SWAP:
                    continue
                move |= SWAP << 25
            # Taking a whole pile to a space of its own class changes nothing.
            whole = like >= 0 and count == self.board.size[source]
            if whole and self.shape.like[self.classes + source] == like:
                continue
            grouped = count > 1 and traits & FOUNDATION != 0
            if grouped and self.run_length(source, self.board.rules.onto[target]) < count:
                continue
            if not traits & GATED or self.gates_open(source, target, count, self.offer_bit[entry]):
                self.add(move | target << 8)

    def gates_open(self, source: int, target: int, count: int, bit: int) -> bool:
        gate = self.board.rules.takes[target]
        if gate is not None and not self.passes(gate, source, count, bit):
            return False
        gate = self.board.rules.spaces[target]
        return self.board.size[target] > 0 or gate is None or self.passes(gate, source, count, bit)

    def passes(self, gate: Gate | None, source: int, count: int, bit: int) -> bool:
        while gate is not None:
            fits = gate.cards & bit != 0 and gate.sources[source] != 0
            if fits and not (gate.single and count > 1) and self.board.holds(gate.tests):
                return True
            gate = gate.next
        return False

    def add_pair(self, source: int, target: int) -> None:
        board = self.board
        if source == target or not (self.shape.lifts[source] and self.play.is_pair(source, target)):
            return
        opens = (
            self.shape.traits[source] & OPENS_FROM != 0
            and self.shape.traits[target] & OPENS_TO != 0
        )
        if (board.opened or opens) and not (board.is_covered(source) or board.is_covered(target)):
            self.add(source | target << 8 | 1 << 16)

    def add_deal(self) -> None:
        board = self.board
        stock = self.shape.stock
        kind = DEAL
        if self.pruned and self.shape.talon:
            if board.cycles() or not (board.size[stock] or board.size[self.shape.waste]):
                return
            kind = PASS
        elif not self.play.can_deal():
            return
        if board.may_redeal() or (kind == DEAL and stock >= 0 and board.size[stock]):
            self.add(kind << 25)
        elif board.more_redeals:
            self.cut = True
