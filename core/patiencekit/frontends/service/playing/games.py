"""Games in play. The client holds each as a save, so the server has none to lose."""

import secrets
import sys
import threading
from contextlib import suppress
from typing import Literal, NamedTuple, cast

from cachetools import LRUCache

import patiencekit as pk
from patiencekit.frontends.service.playing import messages
from patiencekit.frontends.service.playing.changes import Changes
from patiencekit.frontends.service.refusals import Refusal

_RANDOM_DEALS = 1_000_000
"""Few enough for a deal's number to be read out to a friend."""
_REMEMBERED_BYTES = 64 * 2**20
_RULES_BYTES_A_PILE = 8 * 2**10
"""Each save that is opened has rules of its own, whose tables come to about this."""


class _Known(NamedTuple):
    game: pk.Game
    size: int


class Games:
    """Opens saves, and remembers the latest so that a move need not replay the whole game."""

    def __init__(self, catalog: pk.Catalog, most_moves: int) -> None:
        self._catalog, self._most_moves = catalog, most_moves
        self._lock = threading.Lock()
        self._known: LRUCache[str, _Known] = LRUCache(_REMEMBERED_BYTES, lambda known: known.size)

    def open(self, save: str) -> pk.Game:
        """A game that the caller is free to change."""
        with self._lock:
            known = self._known.get(save)
        if known is not None:
            return known.game.copy()
        game = pk.Game.loads(save, self._catalog)
        self._remember(save, game)
        return game.copy()

    def change(self, save: str) -> Changes:
        return Changes(self.open(save))

    def position(self, changes: Changes) -> messages.Position:
        game = changes.game
        moves, undone = len(game.history), len(game.undone)
        if moves + undone > self._most_moves:
            raise Refusal("over-limit", f"a game may have at most {self._most_moves} moves")
        save, view = game.dumps(), game.view()
        self._remember(save, game)
        return {
            "game": save,
            "variant": game.variant.id,
            "deal": None if game.deal is None else str(game.deal),
            "view": cast(messages.View, view.to_dict()),
            "legal": [str(move) for move in game.legal_moves()],
            "moves": moves,
            "undone": undone,
            "played": [str(move) for move in changes.played],
            "events": [cast(messages.Event, event.to_dict()) for event in changes.events],
            "account": [cast(messages.Event, event.to_dict()) for event in changes.account],
            "lost_by": _lost_by(game) if view.status == pk.Status.LOST else None,
            "stalled": pk.is_stalled(game),
        }

    def _remember(self, save: str, game: pk.Game) -> None:
        rules = len(game.variant.piles) * _RULES_BYTES_A_PILE
        size = sys.getsizeof(save) + sys.getsizeof(game) + rules
        with self._lock, suppress(ValueError):  # A game may be larger than the whole cache.
            self._known[save] = _Known(game, size)


def random_deal() -> int:
    return secrets.randbelow(_RANDOM_DEALS) + 1


def _lost_by(game: pk.Game) -> Literal["no-moves", "rule"]:
    """Only a `lose` condition has a lost game refuse moves because it is over."""
    refusal = game.refusal("deal")
    return "rule" if refusal and refusal.code == "game-over" else "no-moves"
