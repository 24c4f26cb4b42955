"""The player that guesses the hidden cards and searches."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from patiencekit.engine.legal import may_reshuffle
from patiencekit.engine.view import View
from patiencekit.game.game import Game
from patiencekit.model.cards import DOWN
from patiencekit.model.events import Redealt
from patiencekit.model.moves import Move, Status
from patiencekit.players.referee import Player, Turn, turn_in
from patiencekit.players.simple import GreedyPlayer, worth
from patiencekit.solver.result import Result, Verdict
from patiencekit.solver.solve import default_max_states, solve

_LONGEST_GREEDY_LINE = 80


class _Line(NamedTuple):
    """Moves up to the first that shows something new, each with the view it is meant for."""

    steps: list[tuple[View, Move]]
    ends: list[Game]
    """Each guess after those moves."""


class SamplingPlayer(Player):
    """Takes the line, as far as the next unseen card, after which most guesses can still be won.

    The lines tried are the greedy player's and the start of each guess's own solution. It
    remembers the order of a stock that it has seen turned over. With nothing left hidden, it is
    the solver.
    """

    key = "sampler"
    guesses = 3
    states = 5_000
    """For each search of a guess."""
    open_states = 200_000
    """For the one search that it makes once nothing is hidden."""

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._greedy = GreedyPlayer(random)
        self._steps: list[tuple[View, Move]] = []
        self._stock = b""
        self._out_of_ideas = False

    def choose(self, turn: Turn) -> Move | None:
        if not (self._steps and self._steps[0][0] == turn.view) and not self._out_of_ideas:
            self._steps = self._plan([self._guess(turn) for _ in range(self.guesses)])
            self._out_of_ideas = not self._steps
        move = self._steps.pop(0)[1] if self._steps else self._greedy.choose(turn)
        if move is not None and move.is_deal:
            self._watch_deal(turn.sample(0), move)
        return move

    def _plan(self, guesses: list[Game]) -> list[tuple[View, Move]]:
        if self._is_certain(guesses[0]):
            return _follow(self._solve(guesses[0], self.open_states).moves, guesses).steps
        lines = [line] if (line := self._greedy_line(guesses)) else []
        best, most = (line, self._wins(line, 0)) if line else (None, 0)
        for guess in guesses:
            if most == len(guesses):
                break
            line = _follow(self._solve(guess, self.states).moves, guesses)
            if line.steps and all(line.steps != other.steps for other in lines):
                lines.append(line)
                wins = self._wins(line, most)
                if not best or (wins, _gain(line)) > (most, _gain(best)):
                    best, most = line, wins
        return best.steps if best else []

    def _solve(self, game: Game, states: int) -> Result:
        """Where the solver is so slow that it has a lower limit, every search shrinks with it."""
        share = min(1.0, default_max_states(game.variant) / self.open_states)
        return solve(game, max_states=max(1, round(states * share)))

    def _is_certain(self, game: Game) -> bool:
        """Whether every guess must be right: the last unseen card is known by elimination."""
        rules = game._rules
        remembered = rules.stock if self._stock else None
        piles = (cards for pile, cards in enumerate(game._state.piles) if pile != remembered)
        unseen = {code for cards in piles for code in cards if code >= DOWN}
        return len(unseen) <= 1 and not may_reshuffle(rules, game._state)

    def _wins(self, line: _Line, rival: int) -> int:
        """How many guesses the line leaves winnable. It stops counting once `rival` has more."""
        wins = len(line.ends)
        for end in line.ends:
            if wins >= rival:
                wins -= self._solve(end, self.states).verdict != Verdict.WINNABLE
        return wins

    def _greedy_line(self, guesses: list[Game]) -> _Line | None:
        greedy, line = GreedyPlayer(self.random), _Line([], [guess.copy() for guess in guesses])
        while len(line.steps) < _LONGEST_GREEDY_LINE and line.ends[0].status == Status.PLAYING:
            move = greedy.choose(turn_in(line.ends[0]))
            if move is None:
                break
            if _extend(line, move):
                return line
        return line if line.ends[0].status == Status.WON else None

    def _watch_deal(self, game: Game, move: Move) -> None:
        rules, piles = game._rules, game._state.piles
        if rules.stock is None or not rules.redealing:
            return
        if any(isinstance(event, Redealt) for event in game.play(move)):
            found = rules.footprints
            gathered = b"".join(piles[pile] for pile in found.redealing.taken_from if pile >= 0)
            seen = gathered and max(gathered) < DOWN and not found.has("shuffle")
            undisturbed = (
                rules.stock
                not in found.drawing.put_on | found.actions.put_on | found.triggers.put_on
            )
            self._stock = game._state.piles[rules.stock] if seen and undisturbed else b""

    def _guess(self, turn: Turn) -> Game:
        game = turn.sample(self.random.getrandbits(63))
        state, stock = game._state, game._rules.stock
        if not self._stock or stock is None:
            return game
        piles = list(state.piles)
        known = self._stock[: sum(code >= DOWN for code in piles[stock])]
        unseen = [code for cards in piles for code in cards if code >= DOWN]
        with suppress(ValueError, StopIteration):  # A plugin's rules have disturbed the stock.
            for code in known:
                unseen.remove(code)
            piles[stock] = piles[stock][len(known) :]
            rest = iter(unseen)
            piles = [bytes([next(rest) if c >= DOWN else c for c in cards]) for cards in piles]
            piles[stock] = known + piles[stock]
            return Game(game.variant, state._replace(piles=tuple(piles)), None)
        return game


def _extend(line: _Line, move: Move) -> bool:
    """Add a move, and say whether the guesses now look different."""
    line.steps.append((line.ends[0].view(), move))
    for end in line.ends:
        end.play(move)
    return len({end.view() for end in line.ends}) > 1


def _follow(moves: list[Move], guesses: list[Game]) -> _Line:
    line = _Line([], [guess.copy() for guess in guesses])
    for move in moves:
        if _extend(line, move):
            break
    return line


def _gain(line: _Line) -> int:
    return sum(worth(end.view()) for end in line.ends)
