"""The check of a solution, move by move, on the bare machine."""

from patiencekit.model.state import State, Step
from patiencekit.solver.lending import Lender
from patiencekit.solver.machine.loading import packed, schedule
from patiencekit.solver.machine.lowering import Lowered
from patiencekit.solver.machine.replay import Replay


class Checker:
    """It takes nothing from a search but the steps, and threads may share it."""

    def __init__(self, lowered: Lowered) -> None:
        self._lowered = lowered
        self._replays = Lender(lambda: Replay(lowered.shape, lowered.modes))

    def wins(self, state: State, steps: list[Step]) -> bool:
        """Whether each step is legal in its turn, and the last leaves the game won."""
        # Until the base is chosen, each mode has only the lines that choose its own rank, or none.
        modes = self._lowered.modes_for(state)
        with self._replays.borrowed() as replay:
            return any(self._wins_in(replay, state, mode, steps) for mode in modes)

    def _wins_in(self, replay: Replay, state: State, mode: int, steps: list[Step]) -> bool:
        board, dealer, made = replay.board, replay.play.dealer, 0
        replay.load(packed(state, mode))
        while True:
            schedule(dealer, self._lowered.rules, state)
            if (made := replay.follow(steps, made)) == len(steps):
                return replay.play.is_won()
            if not (dealer.more_redeals and board.redeals):
                return False
            # The step may be a redeal past the dealer's horizon, so the horizon moves on.
            state, board.redeals = state._replace(redeals=state.redeals + board.redeals), 0
