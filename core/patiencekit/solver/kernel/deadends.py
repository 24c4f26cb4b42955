"""Positions that are lost even under looser rules. `solver.relaxing` says when each test holds."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.rules import (
    ANY,
    DOWN,
    END,
    FACE,
    FOUNDATION,
    MUST_PLAY,
    PILES,
    SETS,
    SORTS,
    STRIDE,
    TAKER,
    filled,
)

BIT = 1


class DeadEnds:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = board.shape
        self.credit = 0
        self.free = 0
        """Cards that could be uncovered."""
        self.ready = 0
        """Cards whose foundation could come to take them."""
        self.accepted = 0
        """Cards that could find a place on the table."""
        self.height = filled(PILES)
        self.need = filled(SORTS)
        self.supply = filled(SORTS)
        self.slack = filled(SETS + 1)

    def reset(self) -> None:
        self.credit = 16

    def is_dead(self) -> bool:
        if self.board.rules.sets and self.lacks_neighbours():
            return True
        if not self.board.rules.locks or self.board.busy():
            return False
        # The test is dear, so while it finds little it is made only on every eighth position.
        self.credit -= 1
        if -8 < self.credit < 0:
            return False
        self.credit = max(self.credit, 0)
        if not self.is_locked():
            return False
        self.credit = min(self.credit + 24, 1000)
        return True

    def is_locked(self) -> bool:
        """Whether some card stays buried or unfounded though no move ever used a place up."""
        rules = self.board.rules
        self.start()
        founded = placed = BIT - 1
        moved = True
        while moved and self.accepted & self.shape.deck != self.shape.deck:
            moved = False
            for pile in range(self.shape.piles):
                if self.height[pile] and self.dig(pile):
                    moved = True
            while self.free & (self.ready & ~founded | self.accepted & ~placed):
                card = self.board.first_of(
                    self.free & (self.ready & ~founded | self.accepted & ~placed)
                )
                if self.ready >> card & 1:
                    founded |= BIT << card
                    self.ready |= rules.after[card]
                if self.accepted >> card & 1:
                    placed |= BIT << card
                    self.accepted |= rules.children[card]
                moved = True
        if moved:
            return False
        for pile in range(self.shape.piles):
            if self.height[pile]:
                return True
        return self.free & ~founded != 0

    def start(self) -> None:
        board = self.board
        self.free = self.accepted = 0
        self.ready = board.rules.firsts
        for pile in range(self.shape.piles):
            size = board.size[pile]
            self.height[pile] = 0
            if self.shape.traits[pile] & FOUNDATION:
                if size:
                    top = board.cards[pile * STRIDE + size - 1]
                    self.ready |= board.rules.upto[top] | board.rules.after[top]
                    if self.shape.lifts[pile]:
                        self.free |= board.rules.upto[top]
            elif pile == self.shape.stock or pile == self.shape.waste:
                for at in range(pile * STRIDE, pile * STRIDE + size):
                    self.free |= BIT << board.cards[at]
            elif size:
                self.height[pile] = size
            else:
                self.open_space(pile)

    def dig(self, pile: int) -> bool:
        """Take off a pile all that could leave it, and tell whether anything was learnt."""
        board = self.board
        first = pile * STRIDE
        known = self.accepted
        start = self.height[pile]
        height = start
        while height:
            card = board.cards[first + height - 1] & FACE
            self.release(pile, card)
            lead = height - 1
            if not (self.ready | self.accepted) >> card & 1:
                # It may yet be carried off by a card below it.
                while lead and not self.accepted >> card & 1:
                    under = board.cards[first + lead - 1]
                    if under >= DOWN or not (
                        self.shape.lifts[pile] & ANY or board.rules.carries[under] >> card & 1
                    ):
                        break
                    lead -= 1
                    card = under
                if not self.accepted >> card & 1:
                    break
                for at in range(first + lead, first + height):
                    self.release(pile, board.cards[at] & FACE)
            elif self.ready >> card & 1:
                self.ready |= board.rules.after[card]
            height = lead
        if not height:
            self.open_space(pile)
        self.height[pile] = height
        return height != start or self.accepted != known

    def open_space(self, pile: int) -> None:
        self.accepted |= (
            self.shape.deck if self.shape.refill[pile] else self.board.rules.fillers[pile]
        )

    def release(self, pile: int, card: int) -> None:
        self.free |= BIT << card
        if self.shape.traits[pile] & TAKER:
            self.accepted |= self.board.rules.children[card]

    def lacks_neighbours(self) -> bool:
        """Whether some set of cards outnumbers all the cards that they could be played on."""
        board = self.board
        rules = board.rules
        for sort in range(SORTS):
            self.need[sort] = self.supply[sort] = 0
        for pile in range(self.shape.piles):
            size = board.size[pile]
            lowest = 0
            if self.shape.traits[pile] & FOUNDATION:
                if not size:
                    return False
                lowest = size - 1
            needed = 1 if self.shape.traits[pile] & MUST_PLAY else 0
            for at in range(pile * STRIDE + lowest, pile * STRIDE + size):
                sort = rules.sort[board.cards[at] & FACE]
                self.supply[sort] += 1
                self.need[sort] += needed
        for entry in range(1, rules.sets + 1):
            slack = self.slack[rules.set_parent[entry]] - self.need[rules.set_sort[entry]]
            at = rules.set_suppliers[entry]
            while self.shape.lists[at] != END:
                slack += self.supply[self.shape.lists[at]]
                at += 1
            if slack < 0:
                return True
            self.slack[entry] = slack
        return False
