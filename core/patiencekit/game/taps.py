"""Where a tapped card most likely wants to go, judged by what a player can see."""

from patiencekit.engine.legal import is_legal, legal_steps
from patiencekit.engine.rules import Rules
from patiencekit.engine.status import is_idle
from patiencekit.game.supermoves import expansion
from patiencekit.model.cards import CARDS
from patiencekit.model.moves import Kind
from patiencekit.model.state import State, Step


def ranked_steps(rules: Rules, state: State, source: int, count: int | None) -> list[Step]:
    """The moves from a pile, the likeliest first and idle ones last."""
    if count is None:
        steps = [step for step in legal_steps(rules, state) if step[0] == source]
    else:
        tried = ((source, target, count) for target in range(len(rules.piles)))
        steps = [step for step in tried if expansion(rules, state, step)]
    return sorted(steps, key=lambda step: (is_idle(rules, state, step), _order(rules, state, step)))


def best_step(rules: Rules, state: State, source: int, count: int | None) -> Step | None:
    steps = ranked_steps(rules, state, source, count)
    best = steps[0] if steps and not is_idle(rules, state, steps[0]) else None
    draws = rules.stock == source and (best is None or _sets_base(rules, state, best))
    return rules.deal_step if draws and is_legal(rules, state, rules.deal_step) else best


def _sets_base(rules: Rules, state: State, step: Step) -> bool:
    return not state.base and rules.piles[step[1]].chooses_base


def _order(rules: Rules, state: State, step: Step) -> tuple[int, ...]:
    """Foundations, then cards, then spaces, then cells. The base is chosen as a last resort."""
    source, target, count = step
    kind, there = rules.piles[target].kind, state.piles[target]
    off_suit = bool(there) and CARDS[there[-1]].suit != CARDS[state.piles[source][-count]].suit
    founds = kind == Kind.FOUNDATION
    # Ties go to the next pile on the right, so that tapping again tries the others.
    onward = target if founds or kind == Kind.CELL else (target - source) % len(rules.piles)
    return (
        _sets_base(rules, state, step),
        not founds,
        not there,
        kind == Kind.CELL,
        -count,
        off_suit,
        onward,
    )
