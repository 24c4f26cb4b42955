"""Puts the machine, the pruners and the search together for one game."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property

from patiencekit.engine.rules import Rules
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.solver.machine.checker import Checker
from patiencekit.solver.machine.compiling import CannotLower
from patiencekit.solver.machine.loading import packed, schedule
from patiencekit.solver.machine.lowering import Lowered
from patiencekit.solver.machine.steps import steps_of
from patiencekit.solver.pruners import registry
from patiencekit.solver.pruners.facts import Facts
from patiencekit.solver.pruners.pruned import PrunedGame
from patiencekit.solver.pruners.unread_counters import UNREAD_COUNTERS, without_unread_counters
from patiencekit.solver.result import Budget, Outcome
from patiencekit.solver.scouts.on_kernel import KernelScout
from patiencekit.solver.search.searchers import Searchers
from patiencekit.solver.search.turns import Turns
from patiencekit.solver.shortening.shortener import Shortener


class Kernel:
    """The kernel for one set of rules, with the pruners of these names. Raises CannotLower."""

    def __init__(self, rules: Rules, pruners: Collection[str] = registry.NAMES) -> None:
        if strangers := set(pruners) - registry.NAMES:
            raise ValueError(f"{min(strangers)} is none of {', '.join(sorted(registry.NAMES))}")
        self.rules = without_unread_counters(rules) if UNREAD_COUNTERS in pruners else rules
        self.lowered = Lowered(self.rules)
        self.facts = Facts(self.lowered, pruners)
        self.searchers = Searchers(self.facts)
        self.shortener = Shortener(self.facts)
        self._given = rules

    @cached_property
    def checker(self) -> Checker | None:
        """It plays by the rules as given. None if only the pruned rules can be lowered."""
        try:
            return Checker(self.lowered if self.rules is self._given else Lowered(self._given))
        except CannotLower:
            return None

    def serving(self) -> frozenset[str]:
        """The names of the pruners whose units are on in this game."""
        return registry.set_up(PrunedGame(self.lowered.shape, self.lowered.modes), self.facts)

    def search(self, state: State, budget: Budget, base: int = 0) -> Outcome:
        """With `base`, only lines that choose that rank are followed."""
        kernel = self._sound_for(state, base)
        with kernel.searchers.borrowed() as search:
            turns = Turns(kernel.searchers, search, state, base, budget)
            answer = turns.take()
            if answer != "won":
                return Outcome(None, turns.states(), None if answer == "exhausted" else answer)
            line = kernel.shortener.shortened(state, turns.start, turns.line, budget.interrupted)
            return Outcome(steps_of(line), turns.states())

    @contextmanager
    def scout(self, state: State, budget: Budget, *, persists: bool) -> Iterator[KernelScout]:
        """For guesses at this position. One that `persists` searches on in a game that is lost."""
        kernel = (self._without_losses if persists else self)._sound_for(state)
        with kernel.searchers.borrowed() as search:
            yield KernelScout(kernel.searchers, search, kernel.shortener, budget)

    def safe_steps(self, state: State) -> list[Step]:
        """The safe moves from a position whose base is set, up to the first that needs a draw."""
        roots = self.lowered.modes_for(state)
        if not state.base or not self.may_prune(state, roots):
            return []
        with self.searchers.borrowed() as search:
            game = search.game
            schedule(game.play.dealer, self.rules, state)
            game.load(packed(state, roots[0]))
            moves = game.play.trace = []
            game.safe_moves.play_all()
            game.play.trace = None
        steps = [*steps_of(moves), DEAL_STEP]
        return steps[: steps.index(DEAL_STEP)]

    def may_prune(self, state: State, roots: list[int]) -> bool:
        """False where a foundation was dealt cards that the pruners count on never seeing there."""
        found = (self.facts.orders[self.lowered.modes[root].once_chosen].chains for root in roots)
        return not self.facts.wanted & registry.ON_CHAINS or all(
            not c or c.hold(self.rules, state) for c in found
        )

    def _sound_for(self, state: State, base: int = 0) -> "Kernel":
        sound = self.may_prune(state, self.lowered.modes_for(state, base))
        return self if sound else self._without_chains

    @cached_property
    def _without_chains(self) -> "Kernel":
        return Kernel(self.rules, self.facts.wanted - registry.ON_CHAINS)

    @cached_property
    def _without_losses(self) -> "Kernel":
        return Kernel(self.rules, self.facts.wanted - registry.PROVING_LOSSES)
