"""Hints: one kind that knows every card, and a fair one that knows only what a player sees."""

from collections import Counter
from functools import lru_cache
from typing import Unpack

from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_idle, legal_steps, redeals_left
from patiencekit.engine.rules import Rules
from patiencekit.game.game import Game
from patiencekit.game.variant import Variant
from patiencekit.model.cards import DOWN
from patiencekit.model.moves import Kind, Move
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.solver.result import Budget, Limits, Verdict
from patiencekit.solver.sampling import sampled
from patiencekit.solver.solve import default_max_states, solve_state

_GUESSES = 6
_CANDIDATES = 6
_REPEATED_DEALS = 3
_REMEMBERED = 20_000


def hint(game: Game, *, fair: bool = False, **limits: Unpack[Limits]) -> Move | None:
    """The next move of a winning line, or None where none is found.

    A `fair` hint depends on no hidden card: it is the move that keeps the most guesses at them
    winnable, and None once nothing is worth trying. Following either kind always comes to an end.
    """
    rules, state = game._rules, game._state
    if fair and _has_secrets(rules, state):
        step = _fair_step(game, limits)
    else:
        step = _planned_step(game.variant, state, limits)
    return None if step is None else rules.moves([step])[0]


def _has_secrets(rules: Rules, state: State) -> bool:
    redeal = rules.redeal
    shuffles = redeal and (redeal.shuffle or not redeal.gather) and redeals_left(rules, state) != 0
    return bool(shuffles) or any(max(cards) >= DOWN for cards in state.piles if cards)


@lru_cache(maxsize=16)
def _plans(rules: Rules) -> dict[State, Step]:
    """The next step from each position on the winning lines found so far."""
    return {}


def _planned_step(variant: Variant, state: State, limits: Limits) -> Step | None:
    """Fresh searches from neighbouring positions can each point at the other, so lines are kept.

    A new line is kept up to where it meets an old one, and thus they all lead on to a win.
    """
    rules = variant._rules
    plans = _plans(rules)
    if (known := plans.get(state)) is not None:
        return known
    if len(plans) > _REMEMBERED:
        plans.clear()
    line: dict[State, Step] = {}
    place = state
    for move in solve_state(variant, state, limits).moves:
        if place in plans or (step := rules.step(move)) is None:
            break
        line[place] = step
        place = apply(rules, place, step)
    plans.update(line)
    return line.get(state)


def _fair_step(game: Game, limits: Limits) -> Step | None:
    variant, rules = game.variant, game._rules
    whole = Budget(default_max_states(variant) // 8, limits)
    searches = _GUESSES * (_CANDIDATES + 1)
    each: Limits = {
        "max_states": max(min(whole.states, default_max_states(variant)) // searches, 1),
        "max_memory": limits.get("max_memory"),
        "cancel": lambda: bool(whole.interrupted()),
    }
    guesses = [sampled(game._state, seed) for seed in range(_GUESSES)]
    fresh = _fresh_steps(game, guesses[0])
    gains = {step: gain for step in fresh if (gain := _gain(rules, guesses[0], step))}
    planned = [_planned_step(variant, guess, each) for guess in guesses]
    candidates = [*sorted(gains, key=lambda step: -gains[step])[: _CANDIDATES - 2]]
    candidates += [s for s in planned if s is not None and s in fresh and s != DEAL_STEP][:1]
    candidates += [DEAL_STEP] if DEAL_STEP in fresh else []
    hopeful = [guess for guess, step in zip(guesses, planned, strict=True) if step]

    def wins(step: Step) -> int:
        results = (solve_state(variant, apply(rules, guess, step), each) for guess in hopeful)
        return sum(result.verdict == Verdict.WINNABLE for result in results)

    if len(set(candidates)) < 2:
        return next(iter(candidates), None)
    return max(dict.fromkeys(candidates), key=wins)


def _fresh_steps(game: Game, guess: State) -> list[Step]:
    """The legal moves, but for those that would go round in a circle again."""
    rules = game._rules

    def looks(state: State) -> tuple[bytes, ...]:
        return tuple(bytes([min(code, DOWN) for code in cards]) for cards in state.piles)

    def sizes(state: State) -> tuple[int, ...]:
        return tuple(map(len, state.piles))

    past = list(zip(game._states, game._steps, strict=False))
    met = {looks(state) for state in game._states}
    dealt = Counter(sizes(state) for state, step in past if step == DEAL_STEP)
    return [
        step
        for step in legal_steps(rules, guess)
        if not is_idle(rules, guess, step)
        and (
            dealt[sizes(guess)] < _REPEATED_DEALS
            if step == DEAL_STEP
            else looks(apply(rules, guess, step)) not in met
        )
    ]


def _gain(rules: Rules, state: State, step: Step) -> int:
    """How plainly a move gets on with the game; 0 for one that only a plan can justify."""
    if step == DEAL_STEP:
        return 0
    source, target = rules.piles[step[0]].kind, rules.piles[step[1]].kind
    under = state.piles[step[0]][: -step[2]]
    if source == Kind.FOUNDATION:
        return 0
    founds = target == Kind.FOUNDATION or rules.discard is not None
    reveals = bool(under) and under[-1] >= DOWN
    enters = target == Kind.TABLEAU and source in (Kind.RESERVE, Kind.STOCK, Kind.WASTE)
    return 4 * founds + 2 * reveals + enters
