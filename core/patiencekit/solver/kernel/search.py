"""Best-first search. No new position is left out of the queue, so an empty queue is a proof."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.deadends import DeadEnds
from patiencekit.solver.kernel.frontier import Frontier
from patiencekit.solver.kernel.judge import Judge
from patiencekit.solver.kernel.leaps import Leaper
from patiencekit.solver.kernel.moves import Mover
from patiencekit.solver.kernel.play import Play
from patiencekit.solver.kernel.rules import LANES, Mode, Page, Shape
from patiencekit.solver.kernel.store import Store


class Search:
    def __init__(self, shape: Shape, modes: list[Mode]) -> None:
        self.board = Board(shape, modes)
        self.play = Play(self.board)
        self.mover = Mover(self.board, self.play)
        self.leaper = Leaper(self.board, self.play)
        self.judge = Judge(self.board)
        self.frontier = Frontier()
        self.dead_ends = DeadEnds(self.board)
        self.store = Store(1, 0)
        self.start = Page(b"")
        self.most = self.current = self.winner = 0
        self.full = False

    def begin(self, start: Page, roots: list[int], width: int, most: int, memory: int) -> None:
        """Start from a packed position of `width` bytes, once in each of the modes `roots`."""
        self.start = start
        self.most = most
        self.store = Store(width, memory)
        self.current = self.winner = -1
        self.full = self.mover.cut = False
        self.judge.reset()
        self.dead_ends.reset()
        self.frontier.reset(self.store)
        for mode in roots:
            self.enter(mode)
            self.board.commit()
            if self.winner < 0:
                self.admit(-1, mode)

    def release(self) -> None:
        """Give back the memory of the last search."""
        self.store = Store(1, 0)
        self.frontier.reset(self.store)

    def run(self, work: int, pause: int) -> str:
        """Try about `work` moves, or fewer once there are `pause` states.

        The answer is `won`, `exhausted`, `paused`, a limit, or nothing yet.
        """
        board = self.board
        store = self.store
        while self.winner < 0 and not self.full and work > 0:
            if store.count >= pause:
                return "paused"
            node = self.frontier.pop()
            if node < 0:
                return "redeals" if self.mover.cut else "exhausted"
            self.visit(node)
            count = 0 if self.dead_ends.is_dead() else self.mover.generate(True)
            if not store.reserve(count):
                return "memory"
            work -= count + 1
            children = 0
            for place in range(count):
                self.leaper.leap(self.mover.moves[place])
                children += self.admit(node, self.mover.moves[place])
                board.rollback()
                if self.winner >= 0:
                    break
            if children:
                slot = store.hold(node, children)
                board.pack(store.page(slot), store.offset(slot))
        return "won" if self.winner >= 0 else "states" if self.full else ""

    def enter(self, mode: int) -> None:
        self.board.unpack(self.start, 0)
        self.board.set_mode(mode)
        self.leaper.found_safe_cards()

    def visit(self, node: int) -> None:
        """Set the board to a node's position."""
        parent = self.store.parent[node]
        if parent < 0:
            self.enter(self.store.move[node])
        else:
            slot = self.store.link[parent]
            if parent != self.current:
                self.board.unpack(self.store.page(slot), self.store.offset(slot))
                self.leaper.note_safe()
            self.store.release(slot)
            self.leaper.leap(self.store.move[node])
        self.board.commit()
        self.leaper.note_safe()
        self.current = node

    def admit(self, parent: int, move: int) -> bool:
        """Queue the board's position, if it is new."""
        if self.full or not self.store.is_new(self.board.key()):
            return False
        if self.store.count >= self.most:
            self.full = True
            return False
        node = self.store.add(parent, move)
        if self.board.holds(self.board.shape.win):
            self.winner = node
        # Roots come first, and each has a shelf of its own.
        lane = self.judge.lane() if parent >= 0 else LANES + node
        self.frontier.push(node, lane, self.judge.cost(self.mover.foundable(), lane))
        return True

    def line(self) -> list[int]:
        """The winner's moves as the engine names them. `start` is left in their first mode."""
        moves = []
        node = self.winner
        while node >= 0:
            moves.append(self.store.move[node])
            node = self.store.parent[node]
        self.start.data[0] = moves.pop()
        trace: list[int] = []
        self.play.trace = trace
        self.enter(self.start.data[0])
        for move in reversed(moves):
            self.leaper.note_safe()
            self.leaper.leap(move)
        self.play.trace = None
        return trace
