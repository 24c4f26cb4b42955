"""The roles that piles play in a move, and what primitives ask of a board."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import NO_CARDS
from patiencekit.solver.machine.flat import CHOOSES_BASE
from patiencekit.solver.machine.limits import END


class Frame:
    """The twin of `primitives.frame.Frame`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.source = self.target = self.here = self.card = 0
        self.count = 1
        self.picked = 0
        """The list of picked piles."""
        self.first_pass = 0
        """The redeals that had been made in the position that was loaded."""

    def set_move(self, source: int, target: int, count: int) -> None:
        self.source = source
        self.target = self.here = target
        self.count = count

    def set_picks(self, picked: int, depth: int) -> None:
        self.set_move(0, 0, depth)
        self.picked = picked
        if self.shape.lists[picked] != END:
            self.source = self.here = self.shape.lists[picked]
        while self.shape.lists[picked] != END:
            self.target = self.shape.lists[picked]
            picked += 1

    def redeals(self) -> int:
        """Past the dealer's horizon, only a number that no rule can tell from the true one."""
        return self.first_pass + self.board.redeals

    def room(self, pile: int) -> int:
        """How many cards effects may put on a pile."""
        if self.board.rules.awaits_base and self.shape.has_trait(pile, CHOOSES_BASE):
            return 0
        return self.shape.capacity[pile] - self.board.size[pile]

    def wanted(self, pile: int) -> int:
        """The cards that a pile's build would take now."""
        if pile == self.shape.hand or self.room(pile) <= 0:
            return NO_CARDS
        if self.board.size[pile]:
            return self.board.rules.builds(pile, self.board.top(pile))
        return self.board.rules.starts[pile] & ~self.claimed_earlier(pile)

    def claimed_earlier(self, pile: int) -> int:
        """The cards that an empty pile to the left has the first claim on."""
        claimed = NO_CARDS
        for other in range(self.shape.claims_from[pile], pile):
            if not self.board.size[other]:
                claimed |= self.board.rules.starts[other]
        return claimed

    def value(self, counter: int) -> int:
        return self.board.counters[counter] + self.value_of_cards(counter)

    def set_value(self, counter: int, value: int) -> None:
        value = max(self.shape.least[counter], min(value, self.shape.greatest[counter]))
        self.board.counters[counter] = value - self.value_of_cards(counter)

    def value_of_cards(self, counter: int) -> int:
        total = 0
        at = self.shape.worth_piles[counter]
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            total += self.shape.worth[counter * self.shape.piles + pile] * self.board.size[pile]
            at += 1
        return total
