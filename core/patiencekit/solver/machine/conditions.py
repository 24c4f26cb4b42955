"""Conditions on a position: those of gates, of the draw and of the win."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.flat import FlatTest
from patiencekit.solver.machine.limits import END


def is_won(board: Board) -> bool:
    return holds(board, board.shape.win)


def holds(board: Board, test: FlatTest | None) -> bool:
    while test is not None:
        at = test.piles
        total = 0
        while board.shape.lists[at] != END:
            size = board.size[board.shape.lists[at]]
            total = size if test.each else total + size
            if total > test.high or (test.each and total < test.low):
                return False
            at += 1
        if total < test.low and not test.each:
            return False
        test = test.next
    return True
