"""Clears a winning line of detours: cards that stop on a pile on the way to another, or back."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.moves import Mover
from patiencekit.solver.kernel.play import Play
from patiencekit.solver.kernel.rules import DEAL, Page, filled

REACH = 250
"""The most moves that a detour is looked for over."""
ROUNDS = 12


class Shortener:
    def __init__(self, board: Board, play: Play, mover: Mover) -> None:
        self.board = board
        self.play = play
        self.mover = mover
        self.stretch = filled(256)
        self.trial = filled(256)
        self.length = self.kept = 0

    def shortened(self, start: Page, line: list[int]) -> list[int]:
        for _ in range(ROUNDS):
            before = len(line)
            self.board.unpack(start, 0)
            self.board.commit()
            place = 0
            while place < len(line) and not self.board.holds(self.board.shape.win):
                if not self.improve(line, place):
                    self.play.step(line[place])
                    self.board.commit()
                    place += 1
            del line[place:]
            if len(line) == before:
                break
        return line

    def improve(self, line: list[int], place: int) -> bool:
        """Replace the moves from `place` by fewer that are legal and end in the same position."""
        found = self.follow(line, place)
        goal = self.board.exact_key() if found else 0
        self.board.rollback()
        if not found:
            return False
        source = self.stretch[0] & 255
        last = self.stretch[self.length - 1] >> 8 & 255
        for way in range(4):
            early = way % 2 == 1
            better = self.attempt(last if early else source, early, way < 2, goal)
            self.board.rollback()
            if better:
                line[place : place + self.length] = [self.trial[at] for at in range(self.kept)]
                return True
        return False

    def follow(self, line: list[int], place: int) -> bool:
        """Play on until the card that the move at `place` moves is moved again."""
        self.stretch[0] = line[place]
        stop = self.stretch[0] >> 8 & 255
        if self.stretch[0] >> 25 == DEAL or not self.board.shape.lifts[stop]:
            return False
        height = self.board.size[stop]
        for at in range(min(REACH, len(line) - place)):
            self.stretch[at] = line[place + at]
            self.play.step(self.stretch[at])
            if at and self.board.size[stop] <= height:
                self.length = at + 1
                moved = self.stretch[at] >> 25 != DEAL and self.stretch[at] & 255 == stop
                return moved and self.board.size[stop] == height
        return False

    def attempt(self, home: int, early: bool, rename: bool, goal: int) -> bool:
        """Try the stretch with the card on `home` throughout: moved at once if `early`, else last.

        With `rename`, what was built on the card follows it there.
        """
        first = self.stretch[0]
        last = self.stretch[self.length - 1]
        source = first & 255
        stop = first >> 8 & 255
        target = last >> 8 & 255
        self.kept = 0
        if early and not (
            source != target and self.extend(source | target << 8 | first >> 16 << 16)
        ):
            return False
        for at in range(1, self.length - 1):
            move = self.stretch[at]
            if rename and move >> 25 != DEAL:
                if move & 255 == stop:
                    move += home - stop
                if move >> 8 & 255 == stop:
                    move += (home - stop) * 256
            if not self.extend(move):
                return False
        if not (early or source == target or self.extend(source | target << 8 | last >> 16 << 16)):
            return False
        return self.board.exact_key() == goal

    def extend(self, move: int) -> bool:
        if not self.mover.is_legal(move):
            return False
        self.play.step(move)
        self.trial[self.kept] = move
        self.kept += 1
        return True
