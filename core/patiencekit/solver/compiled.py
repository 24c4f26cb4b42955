"""Runs the kernel on a position of the engine's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from patiencekit.engine.legal import redeals_left
from patiencekit.engine.rules import Rules
from patiencekit.model.cards import DOWN, FACE_UP
from patiencekit.model.shuffle import redeal_order
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.solver.kernel.rules import COMPILED, DEAL, END, Page
from patiencekit.solver.kernel.search import Search
from patiencekit.solver.kernel.shorten import Shortener
from patiencekit.solver.lowering import Lowered
from patiencekit.solver.relaxing import with_open_stock
from patiencekit.solver.result import Budget, Outcome
from patiencekit.solver.weights import read_weights, style, weigh

# How many redeals ahead the search looks. Wanting one more ends it in "unknown".
_SHUFFLED_HORIZON = 24
_PLAIN_HORIZON = 250

_SLICE = 30_000 if COMPILED else 300
"""Moves tried between looks at the clock; Ctrl-C is also noticed then."""

_FIRST_PAUSE = 8192
"""After this many states, and eight times as many and so on, a looser game is tried."""
_NEVER = 2**31 - 1


def _run(search: Search, budget: Budget, pause: int) -> str:
    try:
        while not (answer := search.run(_SLICE, pause) or budget.interrupted()):
            pass
    except MemoryError:
        return "memory"
    return answer


def step_of(move: int) -> Step:
    return DEAL_STEP if move >> 25 == DEAL else (move & 255, move >> 8 & 255, move >> 16)


class Kernel:
    """The kernel for one set of rules. Raises CannotLower."""

    def __init__(self, rules: Rules, prune: bool = True) -> None:
        self.rules = rules
        self.lowered = Lowered(rules, prune)
        self.weights = read_weights()[style(rules)]
        self._idle: list[Search] = []

    def search(self, state: State, budget: Budget, base: int = 0) -> Outcome:
        """With `base`, only lines that choose that rank are followed."""
        roots = self.roots(state, base)
        if not self.may_prune(state, roots):
            return self._unpruned.search(state, budget, base)
        with self.borrowed() as search:
            start = self._begin(search, state, roots, budget.states, budget.memory)
            pause = _FIRST_PAUSE
            while (answer := _run(search, budget, pause)) == "paused":
                answer = self._try_looser(search, state, base, budget, pause // 2)
                if answer not in ("", "won", "memory"):
                    break
                pause = _NEVER if answer else min(8 * pause, _NEVER)
            states = search.store.count + budget.states - search.most
            if answer != "won":
                return Outcome(None, states, None if answer == "exhausted" else answer)
            line = Shortener(search.board, search.play, search.mover).shortened(
                start, search.line()
            )
            return Outcome([step_of(move) for move in line], states)

    def _try_looser(self, real: Search, state: State, base: int, budget: Budget, most: int) -> str:
        """Search the looser game, out of the real one's states. No answer means try again later.

        When this happens depends on no limit, so a higher limit only lets the same search go on.
        """
        if self.looser is None:
            return "won"
        left, memory = real.most - real.store.count, budget.memory - real.store.used()
        with self.looser.borrowed() as search:
            roots = self.looser.roots(state, base)
            self.looser._begin(search, state, roots, min(most, left), memory)
            answer = _run(search, budget, _NEVER)
            real.most -= search.store.count
        return "" if answer == "states" and most <= left else answer

    @cached_property
    def looser(self) -> "Kernel | None":
        """The kernel of a game that can be won from every position that this one can."""
        rules = with_open_stock(self.rules) if self.lowered.prune else None
        return Kernel(rules) if rules else None

    def _begin(
        self, search: Search, state: State, roots: list[int], most: int, memory: int
    ) -> Page:
        packed = self.prepare(search, state)
        search.begin(start := Page(packed), roots, len(packed), most, memory)
        return start

    def safe_steps(self, state: State) -> list[Step]:
        """The safe moves from a position whose base is set, up to the first that needs a draw."""
        roots = self.roots(state)
        if not state.base or not self.may_prune(state, roots):
            return []
        with self.borrowed() as search:
            search.board.unpack(Page(self.prepare(search, state)), 0)
            moves = search.play.trace = []
            search.leaper.found_safe_cards()
            search.play.trace = None
        steps = [*map(step_of, moves), DEAL_STEP]
        return steps[: steps.index(DEAL_STEP)]

    def roots(self, state: State, base: int = 0) -> list[int]:
        if state.base:
            return [self.lowered.mode_of[state.base]]
        return [mode for rank, mode in self.lowered.aiming_at.items() if base in (0, rank)]

    def may_prune(self, state: State, roots: list[int]) -> bool:
        found = (self.lowered.chains[self.lowered.modes[root].once_chosen] for root in roots)
        return all(not c or c.hold(self.rules, state) for c in found)

    @cached_property
    def _unpruned(self) -> "Kernel":
        return Kernel(self.rules, prune=False)

    @contextmanager
    def borrowed(self) -> Iterator[Search]:
        """A Search that no other thread has. One that was interrupted is not used again."""
        try:
            search = self._idle.pop()
        except IndexError:
            search = Search(self.lowered.shape, self.lowered.modes)
            weigh(search, self.lowered, self.weights)
        yield search
        search.release()
        self._idle.append(search)

    def prepare(self, search: Search, state: State) -> bytes:
        """Tell the search of the draws and redeals to come, and return the packed position."""
        rules, board, redeal = self.rules, search.board, self.rules.redeal
        draws = rules.stock.draws if rules.stock else (0,)
        left = redeals_left(rules, state)
        shuffles = bool(redeal and redeal.shuffle)
        reach = _SHUFFLED_HORIZON if shuffles else _PLAIN_HORIZON
        changing = max(len(draws) - 1 - state.redeals, 0)
        board.endless = left is None and not shuffles and changing <= reach
        board.horizon = changing if board.endless else reach if left is None else min(left, reach)
        board.more_redeals = not board.endless and left != board.horizon
        passes = range(state.redeals, state.redeals + board.horizon + 1)
        board.draws = [draws[min(number, len(draws) - 1)] for number in passes]
        search.play.orders = [
            code + DOWN * copy
            for number in (passes[1:] if shuffles else ())
            for code, copy in redeal_order(rules.deck, state.seed, number)
        ]
        piles = list(state.piles)
        if rules.stock:
            piles[rules.stock.pile] = piles[rules.stock.pile].translate(FACE_UP)
        facts = bytes([self.roots(state)[0], 0, state.opened, 0, 0])
        return facts + bytes([END]).join([*piles, b""])
