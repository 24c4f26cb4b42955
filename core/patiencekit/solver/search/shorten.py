"""Clears a winning line of detours: cards that stop on a pile on the way to another, or back."""

from patiencekit.solver.machine.board import Page
from patiencekit.solver.machine.limits import filled
from patiencekit.solver.machine.moves import PLAIN, count_of, encode, kind_of, source_of, target_of
from patiencekit.solver.pruners.pruned import PrunedGame

REACH = 250
"""The most moves that a detour is looked for over."""
ROUNDS = 12


class Shortener:
    def __init__(self, game: PrunedGame) -> None:
        self.game = game
        self.board = self.game.board
        self.play = self.game.play
        self.stretch = filled(REACH)
        self.trial = filled(REACH)
        self.length = self.kept = 0

    def shortened(self, start: Page, line: list[int]) -> list[int]:
        for _ in range(ROUNDS):
            before = len(line)
            self.game.load(start)
            self.game.commit()
            place = 0
            while place < len(line) and not self.play.is_won():
                if not self.improve(line, place):
                    self.play.apply(line[place])
                    self.game.commit()
                    place += 1
            del line[place:]
            if len(line) == before:
                break
        return line

    def improve(self, line: list[int], place: int) -> bool:
        """Replace the moves from `place` by fewer that are legal and end in the same position."""
        found = self.follow(line, place)
        goal = self.game.keys.exact_key() if found else 0
        self.board.rollback()
        if not found:
            return False
        source = source_of(self.stretch[0])
        last = target_of(self.stretch[self.length - 1])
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
        stop = target_of(self.stretch[0])
        if kind_of(self.stretch[0]) != PLAIN or not self.board.shape.lifts[stop]:
            return False
        height = self.board.size[stop]
        for at in range(min(REACH, len(line) - place)):
            self.stretch[at] = line[place + at]
            self.play.apply(self.stretch[at])
            if at and self.board.size[stop] <= height:
                self.length = at + 1
                moved = kind_of(self.stretch[at]) == PLAIN and source_of(self.stretch[at]) == stop
                return moved and self.board.size[stop] == height
        return False

    def attempt(self, home: int, early: bool, rename: bool, goal: int) -> bool:
        """Try the stretch with the card on `home` throughout: moved at once if `early`, else last.

        With `rename`, what was built on the card follows it there.
        """
        first = self.stretch[0]
        last = self.stretch[self.length - 1]
        source = source_of(first)
        stop = target_of(first)
        target = target_of(last)
        self.kept = 0
        if early and not (
            source != target and self.extend(encode(PLAIN, source, target, count_of(first)))
        ):
            return False
        for at in range(1, self.length - 1):
            move = self.stretch[at]
            if rename and kind_of(move) == PLAIN:
                move = encode(
                    PLAIN,
                    home if source_of(move) == stop else source_of(move),
                    home if target_of(move) == stop else target_of(move),
                    count_of(move),
                )
            if not self.extend(move):
                return False
        if not (
            early or source == target or self.extend(encode(PLAIN, source, target, count_of(last)))
        ):
            return False
        return self.game.keys.exact_key() == goal

    def extend(self, move: int) -> bool:
        if self.play.meets_loss() or not self.game.legal.is_legal(move):
            return False
        self.play.apply(move)
        self.trial[self.kept] = move
        self.kept += 1
        return True
