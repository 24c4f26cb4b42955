"""Gates: what a pile asks of arriving cards, besides that they fit."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import has
from patiencekit.solver.machine.conditions import holds
from patiencekit.solver.machine.flat import FlatGate


def gates_open(board: Board, source: int, target: int, count: int, card: int) -> bool:
    """Whether the target lets in `count` cards, of which `card` is the lowest."""
    gate = board.rules.takes[target]
    if gate is not None and not any_gate_open(board, gate, source, count, card):
        return False
    gate = board.rules.spaces[target]
    return board.size[target] > 0 or gate is None or any_gate_open(board, gate, source, count, card)


def any_gate_open(board: Board, gate: FlatGate | None, source: int, count: int, card: int) -> bool:
    while gate is not None:
        fits = has(gate.cards, card) and gate.sources[source] != 0
        if fits and not (gate.single and count > 1) and holds(board, gate.tests):
            return True
        gate = gate.next
    return False
