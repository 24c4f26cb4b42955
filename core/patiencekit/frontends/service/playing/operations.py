"""Dealing a game, and making and taking back its moves."""

from collections.abc import Iterable

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.playing import messages
from patiencekit.frontends.service.playing.changes import Changes
from patiencekit.frontends.service.playing.games import Games, random_deal
from patiencekit.frontends.service.refusals import Refusal


class Playing:
    def __init__(self, shelf: Shelf, games: Games) -> None:
        self._shelf, self._games = shelf, games

    def deal(self, request: messages.Deal) -> messages.Position:
        """Start a game."""
        number = random_deal() if request.deal is None else request.deal
        return self._games.position(Changes(self._shelf.asked_for(request).deal(number)))

    def view(self, request: requests.OfGame) -> messages.Position:
        """A game as it stands."""
        return self._games.position(self._games.change(request.game))

    def play(self, request: messages.Play) -> messages.Position:
        """Make a move. An illegal one is refused with the rule that it breaks."""
        game = self._games.open(request.game)
        moves = game.expand(request.move) if request.expand else [request.move]
        return self._played(game, moves, request.autoplay)

    def tap(self, request: messages.Tap) -> messages.Position:
        """Move cards to their best place. Where they have none, `played` is empty."""
        game = self._games.open(request.game)
        _require_pile(game, request.pile)
        if move := game.best_move(request.pile, request.count):
            return self._played(game, game.expand(move), request.autoplay)
        return self._games.position(Changes(game))

    def destinations(self, request: messages.OfPile) -> messages.Destinations:
        """Where cards of a pile can go, the likeliest place first. Nothing is played."""
        game = self._games.open(request.game)
        _require_pile(game, request.pile)
        return {"moves": [str(move) for move in game.destinations(request.pile, request.count)]}

    def undo(self, request: messages.Steps) -> messages.Position:
        """Take moves back."""
        changes = self._games.change(request.game)
        changes.undo(request.moves)
        return self._games.position(changes)

    def redo(self, request: messages.Steps) -> messages.Position:
        """Make undone moves again."""
        changes = self._games.change(request.game)
        changes.redo(request.moves)
        return self._games.position(changes)

    def restart(self, request: requests.OfGame) -> messages.Position:
        """Take every move back. They can still be redone."""
        changes = self._games.change(request.game)
        changes.restart()
        return self._games.position(changes)

    def finish(self, request: requests.OfGame) -> messages.Finish:
        """The moves that win a game with nothing left to decide. They are not played."""
        moves = pk.auto_finish(self._games.open(request.game))
        return {"moves": None if moves is None else [str(move) for move in moves]}

    def _played(
        self, game: pk.Game, moves: Iterable[pk.Move | str], autoplay: bool
    ) -> messages.Position:
        changes = Changes(game)
        changes.play(moves)
        if autoplay:
            changes.play(pk.autoplay(game))
        return self._games.position(changes)


def _require_pile(game: pk.Game, pile: str) -> None:
    if pile not in game.variant.piles:
        raise Refusal("illegal-move", "this game has no such pile", reason="no-such-pile")
