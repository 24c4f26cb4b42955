"""The requests that take seconds to answer."""

from functools import partial

from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.playing.games import random_deal
from patiencekit.frontends.service.running.runner import Abandoned, Runner
from patiencekit.frontends.service.searching import messages, tasks

_HINT_SECONDS = 2


class Searching:
    def __init__(self, shelf: Shelf, runner: Runner, limits: Limits) -> None:
        self._shelf, self._runner, self._limits = shelf, runner, limits

    def hint(self, request: messages.FindHint, abandoned: Abandoned) -> messages.Hint:
        """Search for a good move."""
        allowance = self._allowance(request.seconds, _HINT_SECONDS)
        task = partial(tasks.hint, self._shelf.catalog, request.game, request.fair, allowance)
        return self._runner.run(task, allowance.seconds, abandoned)

    def solve(self, request: messages.Solve, abandoned: Abandoned) -> messages.Solution:
        """Search for a win from here, with every card known."""
        allowance = self._allowance(request.seconds)
        task = partial(tasks.solve, self._shelf.catalog, request.game, allowance)
        return self._runner.run(task, allowance.seconds, abandoned)

    def winnable(self, request: messages.FindDeal, abandoned: Abandoned) -> messages.Winnable:
        """Search for a deal that can be won."""
        allowance, start = self._allowance(request.seconds), request.start or random_deal()
        task = partial(tasks.winnable, self._shelf.asked_for(request), start, allowance)
        return self._runner.run(task, allowance.seconds, abandoned)

    def rewind(self, request: messages.Solve, abandoned: Abandoned) -> messages.Rewind:
        """Search for the last position of a game that can still be won. Nothing is undone."""
        allowance = self._allowance(request.seconds)
        task = partial(tasks.rewind, self._shelf.catalog, request.game, allowance)
        return self._runner.run(task, allowance.seconds, abandoned)

    def _allowance(self, seconds: float | None, usual: float = float("inf")) -> tasks.Allowance:
        most = self._limits.search_seconds
        requests.within("seconds", seconds or 0, most)
        return tasks.Allowance(seconds or min(usual, most), self._limits.search_memory)
