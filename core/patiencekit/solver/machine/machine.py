"""The machine as Python uses it."""

from patiencekit.engine.rules import Rules
from patiencekit.model.state import State, Step
from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.conditions import is_won
from patiencekit.solver.machine.legal import LegalMoves
from patiencekit.solver.machine.loading import move_of, packed, schedule, step_of
from patiencekit.solver.machine.lowering import Lowered
from patiencekit.solver.machine.play import Play


class Machine:
    """Plays one game, from a position of the engine's. Raises CannotLower."""

    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._lowered = rules, Lowered(rules)
        self._board = Board(self._lowered.shape, self._lowered.modes)
        self._play = Play(self._board)
        self._legal = LegalMoves(self._play)
        self.load(state)

    def load(self, state: State) -> None:
        """Go on from another position of the same game."""
        self._loaded = state
        self._modes = self._lowered.modes_for(state)
        self._board.unpack(packed(self._rules, state, self._modes[0]), 0)
        schedule(self._play.dealer, self._rules, state)

    def legal_steps(self) -> list[Step]:
        """All that the rules allow, whether or not the game is already won."""
        return list(self._modes_by_step())

    def apply(self, step: Step) -> None:
        """Raises ValueError if the step is not legal."""
        if (mode := self._modes_by_step().get(step)) is None:
            raise ValueError(f"{step} is not a legal step here; see legal_steps()")
        self._board.set_mode(mode)
        self._play.apply(move_of(step))
        if step[1] in self._rules.chooses_base:
            self._modes = [self._board.mode]
        if self._board.redeals:
            # The horizon moves on with each redeal, so that play never reaches it.
            self._loaded = self._loaded._replace(redeals=self._loaded.redeals + 1)
            self._board.redeals = 0
            schedule(self._play.dealer, self._rules, self._loaded)

    def is_won(self) -> bool:
        return is_won(self._board)

    def piles(self) -> list[bytes]:
        """As in a State, except that the stock's cards are face up."""
        return [self._board.read(pile) for pile in range(self._board.shape.piles)]

    def _modes_by_step(self) -> dict[Step, int]:
        """Each legal step, and a mode that has it. There are several until the base is chosen."""
        found: dict[Step, int] = {}
        for mode in self._modes:
            self._board.set_mode(mode)
            found |= dict.fromkeys(map(step_of, self._legal.listed()), mode)
        return found
