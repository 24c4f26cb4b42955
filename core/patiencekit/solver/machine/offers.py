"""The first half of listing moves: what could leave each pile, wherever it might go."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import NO_CARDS, is_down, only
from patiencekit.solver.machine.flat import ANY, LONGEST_RUN, ONE, OPENS_FROM, PILE, RUNS
from patiencekit.solver.machine.limits import END, OFFERS, ROW, filled
from patiencekit.solver.machine.moves import PLAIN, encode


class Offers:
    """A list of `count` offers, held as one array for each of their fields."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.count = 0
        self.cards = NO_CARDS
        """The set of every offer's `card`."""
        self.card = filled(OFFERS)
        """The lowest of the cards that would move."""
        self.size = filled(OFFERS)
        self.move = filled(OFFERS)
        """The move, but for its target. The machine reads only its source."""
        self.top_only = filled(OFFERS)
        """Whether it is the top card of a pile that otherwise moves only in runs or whole."""

    def clear(self) -> None:
        self.count = 0
        self.cards = NO_CARDS

    def add(self, card: int, size: int, move: int, top_only: bool) -> None:
        entry = self.count
        self.card[entry] = card
        self.size[entry] = size
        self.move[entry] = move
        self.top_only[entry] = top_only
        self.cards |= only(card)
        self.count += 1

    def add_cards(self, pile: int, size: int, top_only: bool) -> None:
        card = self.board.card_at(pile, self.board.size[pile] - size)
        self.add(card, size, encode(PLAIN, pile, 0, size), top_only)

    def add_pile(self, pile: int) -> None:
        """Offer all that may leave a pile whose cards may move at all."""
        size = self.board.size[pile]
        if not size or not (self.board.opened or self.shape.has_trait(pile, OPENS_FROM)):
            return
        if is_down(self.board.top(pile)) or self.board.is_covered(pile):
            return
        if self.shape.lifts[pile] == ONE or size == 1:
            self.add_cards(pile, 1, False)
            return
        longest = self.longest_lift(pile)
        if self.shape.may_lift(pile, ANY | RUNS):
            for count in range(1, longest + 1):
                self.add_cards(pile, count, False)
            return
        whole = self.shape.may_lift(pile, LONGEST_RUN) or (
            self.shape.may_lift(pile, PILE) and longest == size
        )
        self.add_cards(pile, 1, not (self.shape.may_lift(pile, ONE) or (whole and longest == 1)))
        if whole and longest > 1:
            self.add_cards(pile, longest, False)

    def longest_lift(self, pile: int) -> int:
        size = self.board.size[pile]
        longest = 1
        if self.shape.may_lift(pile, ANY):
            while longest < size and not is_down(self.board.card_at(pile, size - 1 - longest)):
                longest += 1
            return longest
        at = self.board.rules.runs[pile]
        while self.shape.lists[at] != END:
            longest = max(longest, self.board.run_length(pile, self.shape.lists[at] * ROW))
            at += 1
        return longest
