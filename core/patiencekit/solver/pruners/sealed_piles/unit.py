from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.limits import PILES, filled
from patiencekit.solver.pruners.like_cards.unit import LikeCards


class SealedPiles:
    def __init__(self, board: Board, cards: LikeCards) -> None:
        self.board = board
        self.cards = cards
        self.sealed = filled(PILES)

    def code(self, pile: int) -> int:
        size = self.board.size[pile]
        return self.cards.key_at(self.board.top(pile), size - 1) if size else 0
