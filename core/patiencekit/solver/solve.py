"""The solver's front door: pick a backend, search, and check the answer against the engine."""

import time
from typing import Unpack

from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_legal, is_won
from patiencekit.engine.rules import Rules
from patiencekit.game.game import Game
from patiencekit.game.variant import Variant
from patiencekit.model.state import State, Step
from patiencekit.solver import general
from patiencekit.solver.result import Budget, Limits, Result, Verdict


def default_max_states(variant: Variant) -> int:
    """The limit that applies when neither states nor time are limited."""
    return 20_000


def solve(game: Game, **limits: Unpack[Limits]) -> Result:
    return solve_state(game.variant, game._state, limits)


def solve_state(variant: Variant, state: State, limits: Limits, base: int = 0) -> Result:
    rules = variant._rules
    budget = Budget(default_max_states(variant), limits)
    steps, states, limit = general.search(rules, state, budget, base)
    verdict = Verdict.UNKNOWN if limit else Verdict.UNWINNABLE
    if steps is not None:
        _replay(rules, state, steps)
        verdict = Verdict.WINNABLE
    seconds = time.perf_counter() - budget.started
    return Result(verdict, rules.moves(steps or []), "python", None, states, seconds, limit)


def _replay(rules: Rules, state: State, steps: list[Step]) -> None:
    for step in steps:
        if not is_legal(rules, state, step):
            raise AssertionError(f"the solver's move {rules.moves([step])[0]} is not legal")
        state = apply(rules, state, step)
    if not is_won(rules, state):
        raise AssertionError("the solver's moves do not win")
