"""One position that is changed in place, can be rolled back, and knows its key."""

from patiencekit.solver.kernel.rules import (
    COMPILED,
    DOWN,
    END,
    FOUNDATION,
    HEADER,
    PILES,
    ROW,
    STRIDE,
    SUPPLY,
    SWAPS,
    TOP_ONLY,
    Mode,
    Page,
    Shape,
    Test,
    filled,
)

WORD = 0xFFFFFFFFFFFFFFFF
ODD = 0xD6E8FEB86659FD93
DE_BRUIJN = 0x03F79D71B4CB0A89
"""Every shift of it has other top six bits, which finds the place of a bit."""


def mix(value: int) -> int:
    """A one-to-one scramble of 64 bits."""
    value = (value ^ value >> 32) * ODD & WORD
    value = (value ^ value >> 32) * ODD & WORD
    return value ^ value >> 32


class Board:
    """`cards` is the position now, and `kept` is the position at the last `commit`.

    A pile that differs between them is listed in `dirty`, and is the same below its `low`.
    Redeals are counted from the start of the search, up to `horizon`.
    """

    def __init__(self, shape: Shape, modes: list[Mode]) -> None:
        self.shape = shape
        self.modes = modes
        self.rules = modes[0]
        if not COMPILED:  # Compiled, these are C arrays that start as zeros.
            self.cards = filled(PILES * STRIDE)
            self.kept = filled(PILES * STRIDE)
        self.size = filled(PILES)
        self.kept_size = filled(PILES)
        self.low = filled(PILES, -1)
        self.dirty = filled(PILES)
        self.judged = filled(PILES)
        """How many of each pile's cards are as they were when the judge last read them."""
        self.code = filled(PILES)
        self.term = filled(PILES)
        self.dirty_count = self.mode = self.redeals = self.opened = self.horizon = 0
        self.kept_mode = self.kept_redeals = self.kept_opened = self.kept_busy = 0
        self.total = self.kept_talon = 0
        self.pending = self.kept_pending = 0
        """One more than a card that was placed only to be built on; 64 more, if taken back."""
        self.depth = self.kept_depth = 0
        """The search's moves so far, up to 255. It is no part of the key."""
        self.log = filled(64)
        for card in range(52):
            self.log[(DE_BRUIJN << card & WORD) >> 58] = card
        self.endless = False
        """Whether redeals go on for ever and, from the horizon on, are all alike."""
        self.more_redeals = False
        """Whether the rules allow redeals past the horizon that the search cannot follow."""
        self.draws = [0]
        self.card_key = [mix(mix(1000 + shape.card_class[card])) for card in range(ROW)]
        self.place_key = [mix(mix(2000 + place)) | 1 for place in range(STRIDE)]
        self.pile_key = [mix(mix(3000 + pile)) for pile in range(PILES)]

    def first_of(self, cards: int) -> int:
        return self.log[((cards & -cards) * DE_BRUIJN & WORD) >> 58]

    def set_mode(self, mode: int) -> None:
        if mode != self.mode:
            self.mode = mode
            self.rules = self.modes[mode]

    def touch(self, pile: int, height: int) -> None:
        self.judged[pile] = min(self.judged[pile], height)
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
        """Move cards one by one, which reverses them."""
        old = source * STRIDE + self.size[source] - 1
        new = target * STRIDE + self.size[target]
        self.size[source] -= count
        self.touch(source, self.size[source])
        self.touch(target, self.size[target])
        for place in range(count):
            self.cards[new + place] = self.cards[old - place]
        self.size[target] += count

    def rollback(self) -> None:
        for entry in range(self.dirty_count):
            pile = self.dirty[entry]
            for at in range(pile * STRIDE + self.low[pile], pile * STRIDE + self.kept_size[pile]):
                self.cards[at] = self.kept[at]
            self.size[pile] = self.kept_size[pile]
            self.judged[pile] = min(self.judged[pile], self.low[pile])
            self.low[pile] = -1
        self.dirty_count = 0
        self.redeals = self.kept_redeals
        self.opened = self.kept_opened
        self.pending = self.kept_pending
        self.depth = self.kept_depth
        self.set_mode(self.kept_mode)

    def commit(self) -> None:
        busy = self.busy()
        for entry in range(self.dirty_count):
            pile = self.dirty[entry]
            self.code[pile] = self.pile_code(pile)
            self.term[pile] = self.pile_term(pile, self.code[pile], busy)
            for at in range(pile * STRIDE + self.low[pile], pile * STRIDE + self.size[pile]):
                self.kept[at] = self.cards[at]
            self.kept_size[pile] = self.size[pile]
            self.low[pile] = -1
        self.dirty_count = 0
        self.total = 0
        for pile in range(self.shape.piles):
            if busy != self.kept_busy or self.mode != self.kept_mode:
                self.term[pile] = self.pile_term(pile, self.code[pile], busy)
            self.total = self.total + self.term[pile] & WORD
        self.kept_talon = self.talon_key()
        self.kept_mode = self.mode
        self.kept_redeals = self.redeals
        self.kept_opened = self.opened
        self.kept_pending = self.pending
        self.kept_depth = self.depth
        self.kept_busy = busy

    def pack(self, page: Page, at: int) -> None:
        """Write the position in `HEADER + piles + cards` bytes."""
        page.data[at] = self.mode
        page.data[at + 1] = self.redeals
        page.data[at + 2] = self.opened
        page.data[at + 3] = self.pending
        page.data[at + 4] = self.depth
        at += HEADER
        for pile in range(self.shape.piles):
            for place in range(pile * STRIDE, pile * STRIDE + self.size[pile]):
                page.data[at] = self.cards[place] & END
                at += 1
            page.data[at] = END
            at += 1

    def unpack(self, page: Page, at: int) -> None:
        """Positions of one search have much in common, so only what differs is written."""
        self.set_mode(page.data[at])
        self.redeals = page.data[at + 1]
        self.opened = page.data[at + 2]
        self.pending = page.data[at + 3]
        self.depth = page.data[at + 4]
        at += HEADER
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

    def may_redeal(self) -> bool:
        return self.endless or self.redeals < self.horizon

    def cycles(self) -> bool:
        """Whether the stock can be gone through again and again, the same way each time."""
        return self.endless and self.redeals == self.horizon and self.opened != 0

    def busy(self) -> int:
        if not self.shape.disturbs:
            return 0
        if self.shape.stock >= 0 and self.size[self.shape.stock]:
            return 1
        return 1 if self.more_redeals or self.may_redeal() else 0

    def is_supply(self, pile: int) -> bool:
        """Whether the pile's cards will be just as easy to get at any later time."""
        if (
            not (self.shape.traits[pile] & SUPPLY and self.rules.supplies and self.opened)
            or self.busy()
        ):
            return False
        if self.shape.traits[pile] & FOUNDATION:
            return self.rules.takes_back_late
        if pile == self.shape.stock or pile == self.shape.waste:
            return self.cycles()
        return self.size[pile] == 1

    def is_covered(self, pile: int) -> bool:
        at = self.shape.covers[pile]
        while self.shape.lists[at] != END:
            if self.size[self.shape.lists[at]]:
                return True
            at += 1
        return False

    def holds(self, test: Test | None) -> bool:
        while test is not None:
            at = test.piles
            total = 0
            while self.shape.lists[at] != END:
                size = self.size[self.shape.lists[at]]
                total = size if test.each else total + size
                if total > test.high or (test.each and total < test.low):
                    return False
                at += 1
            if total < test.low and not test.each:
                return False
            test = test.next
        return True

    def pile_code(self, pile: int) -> int:
        """The sum, over the pile, of each card's key times its place's."""
        first = pile * STRIDE
        size = self.size[pile]
        if self.shape.traits[pile] & TOP_ONLY:
            if not size:
                return 0
            return self.card_key[self.cards[first + size - 1]] * self.place_key[size - 1] & WORD
        code = self.code[pile]
        if self.low[pile] >= 0:
            for place in range(self.low[pile], self.kept_size[pile]):
                code = code - self.card_key[self.kept[first + place]] * self.place_key[place] & WORD
            for place in range(self.low[pile], size):
                code = (
                    code + self.card_key[self.cards[first + place]] * self.place_key[place] & WORD
                )
        return code

    def pile_term(self, pile: int, code: int, busy: int) -> int:
        """Terms are added up, so piles of one class can change places without changing the key."""
        if not code or (
            self.shape.talon and (pile == self.shape.stock or pile == self.shape.waste)
        ):
            return 0
        ends = 0
        if self.rules.swaps and not busy and self.shape.traits[pile] & SWAPS:
            # Which of two like cards bears the end of a run makes no difference, so the cards
            # built on the run's first are counted wherever they are.
            first = pile * STRIDE
            row = self.rules.onto[pile]
            place = self.size[pile] - 1
            while (
                place
                and self.cards[first + place] < DOWN
                and self.rules.table[row + self.cards[first + place - 1]]
                >> self.cards[first + place]
                & 1
            ):
                ends = ends + self.card_key[self.cards[first + place]] & WORD
                code = (
                    code - self.card_key[self.cards[first + place]] * self.place_key[place] & WORD
                )
                place -= 1
        return mix(code + self.pile_key[self.shape.like[busy * PILES + pile]] & WORD) + ends & WORD

    def talon_key(self) -> int:
        """The stock and the waste as one row of cards, with a cursor where they meet."""
        if not self.shape.talon:
            return 0
        cursor = self.size[self.shape.waste]
        left = self.size[self.shape.stock]
        key = self.pile_key[self.shape.stock]
        for place in range(cursor):
            card = self.cards[self.shape.waste * STRIDE + place]
            key = key + self.card_key[card] * self.place_key[place] & WORD
        for place in range(left):
            card = self.cards[self.shape.stock * STRIDE + left - 1 - place]
            key = key + self.card_key[card] * self.place_key[cursor + place] & WORD
        # Cursors that a pass from the start stops at can all be reached from one another.
        if self.cycles() and (not left or cursor % self.draw_size() == 0):
            cursor = 0
        return mix(mix(key) + cursor & WORD)

    def draw_size(self) -> int:
        return self.draws[self.redeals]

    def facts(self) -> int:
        return mix(((self.mode * 256 + self.redeals) * 256 + self.pending) * 2 + self.opened + 1)

    def key(self) -> int:
        """Equal for positions that differ only by symmetries. Never 0."""
        busy = self.busy()
        key = self.total
        if busy == self.kept_busy and self.mode == self.kept_mode:
            for entry in range(self.dirty_count):
                pile = self.dirty[entry]
                key = (
                    key + self.pile_term(pile, self.pile_code(pile), busy) - self.term[pile] & WORD
                )
        else:
            key = 0
            for pile in range(self.shape.piles):
                key = key + self.pile_term(pile, self.pile_code(pile), busy) & WORD
        if self.shape.talon:
            drawn = self.low[self.shape.stock] >= 0 or self.low[self.shape.waste] >= 0
            fresh = drawn or self.opened != self.kept_opened
            key = key + (self.talon_key() if fresh else self.kept_talon) & WORD
        key = key + self.facts() & WORD
        return key if key else ODD

    def exact_key(self) -> int:
        """Equal only for positions in which every move has the same name."""
        key = self.facts()
        for pile in range(self.shape.piles):
            key = key + mix(self.pile_code(pile) + self.pile_key[pile] & WORD) & WORD
        return key
