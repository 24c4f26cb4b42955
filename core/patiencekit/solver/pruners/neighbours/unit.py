from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import face_of, first_of, without
from patiencekit.solver.machine.flat import FOUNDATION
from patiencekit.solver.machine.limits import MODES, PILES, by_mode, filled

SORTS = 16
NEED_SETS = 97
"""Room for the sets of sorts that are counted, the empty one included."""


class Neighbours:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.must_play = filled(PILES)
        self.sets = filled(MODES)
        self.sort = by_mode((), NEED_SETS)
        """By card. Cython mixes up rows of two widths in one function, so these are as wide."""
        self.set_parent = by_mode((), NEED_SETS)
        self.set_sort = by_mode((), NEED_SETS)
        self.set_suppliers = by_mode((), NEED_SETS)
        """Sets of sorts, held like sets of cards."""
        self.need = filled(SORTS)
        self.supply = filled(SORTS)
        self.slack = filled(NEED_SETS)

    def is_dead(self) -> bool:
        """Whether some set of cards outnumbers all the cards that they could be played on."""
        mode = self.board.mode
        if not (self.sets[mode] and self.count_sorts()):
            return False
        for entry in range(1, self.sets[mode]):
            slack = self.slack[self.set_parent[mode][entry]] - self.need[self.set_sort[mode][entry]]
            suppliers = self.set_suppliers[mode][entry]
            while suppliers:
                sort = first_of(suppliers)
                slack += self.supply[sort]
                suppliers = without(suppliers, sort)
            if slack < 0:
                return True
            self.slack[entry] = slack
        return False

    def count_sorts(self) -> bool:
        """False while the foundation is empty, when one card needs no neighbour."""
        board = self.board
        for sort in range(SORTS):
            self.need[sort] = self.supply[sort] = 0
        for pile in range(self.shape.piles):
            size = board.size[pile]
            lowest = size - 1 if self.shape.has_trait(pile, FOUNDATION) else 0
            if lowest < 0:
                return False
            for place in range(lowest, size):
                sort = self.sort[board.mode][face_of(board.card_at(pile, place))]
                self.supply[sort] += 1
                self.need[sort] += self.must_play[pile]
        return True
