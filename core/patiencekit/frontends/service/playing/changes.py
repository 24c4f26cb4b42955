"""What one request does to a game, and the account of it."""

from collections.abc import Callable, Iterable, Sequence

import patiencekit as pk

_TOLD_SINGLY = 100
"""An undo or a redo of more moves than this is told as one jump, which keeps the reply small."""


class Changes:
    """Changes a game, and keeps what a client is told of that."""

    def __init__(self, game: pk.Game) -> None:
        self.game = game
        self.played: list[pk.Move] = []
        self.events: list[pk.Event] = []
        self.account: list[pk.Event | pk.Updated] = []

    def play(self, moves: Iterable[pk.Move | str]) -> None:
        before = len(self.game.history)
        for move in moves:
            self.events += self.game.play(move)
            self.account += self.game.events
        self.played += self.game.history[before:]

    def undo(self, most: int) -> None:
        self._step(self.game.history[-most:], self.game.undo)

    def redo(self, most: int) -> None:
        moves = self.game.undone[:most]
        self._step(moves, lambda: self.events.extend(self.game.redo()))
        self.played += moves

    def restart(self) -> None:
        self.game.restart()
        self.account += self.game.events

    def _step(self, moves: Sequence[pk.Move], step: Callable[[], object]) -> None:
        before = self.game.view() if len(moves) > _TOLD_SINGLY else None
        for _ in moves:
            step()
            self.account += () if before else self.game.events
        if before:
            self.account += _jump(before, self.game.view())


def _jump(before: pk.View, after: pk.View) -> list[pk.Event | pk.Updated]:
    pairs = list(zip(before.piles, after.piles, strict=True))
    laid = {new.id: new.cards for old, new in pairs if old.cards != new.cards}
    marks = tuple(new.marks for old, new in pairs if old.marks != new.marks)
    return [
        *([pk.Relaid(tuple(laid), tuple(laid.values()))] if laid else []),
        *(pk.Counted(name, n) for name, n in after.counters.items() if n != before.counters[name]),
        pk.Updated(
            after.status, after.base, after.redeals_used, after.redeals_left, after.prompt, marks
        ),
    ]
