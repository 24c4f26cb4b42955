"""The engine's positions and steps in the machine's terms, and back."""

from patiencekit.engine.legal import redeals_left
from patiencekit.engine.rules import Rules
from patiencekit.model.state import ACTION as ACTION_STEP
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.solver.machine.board import COUNTER_BIAS, COUNTER_BYTES, Page
from patiencekit.solver.machine.dealer import Dealer
from patiencekit.solver.machine.limits import END
from patiencekit.solver.machine.moves import (
    ACTION,
    DEAL,
    DEAL_MOVE,
    PLAIN,
    choice_of,
    count_of,
    encode,
    encode_action,
    kind_of,
    source_of,
    target_of,
)

# How many redeals ahead the dealer counts, where they differ.
_SHUFFLED_HORIZON = 24
_PLAIN_HORIZON = 250


def step_of(move: int) -> Step:
    if kind_of(move) == DEAL:
        return DEAL_STEP
    if kind_of(move) == ACTION:
        return ACTION_STEP, choice_of(move), count_of(move)
    return source_of(move), target_of(move), count_of(move)


def move_of(step: Step) -> int:
    if step[0] == ACTION_STEP:
        return encode_action(step[1], step[2])
    return DEAL_MOVE if step == DEAL_STEP else encode(PLAIN, *step)


def packed(state: State, mode: int) -> Page:
    """The position as `Board.unpack` reads it."""
    counters = (
        (value + COUNTER_BIAS).to_bytes(COUNTER_BYTES, "little") for value in state.counters
    )
    piles = bytes([END]).join([*state.piles, b""])
    return Page(b"".join([bytes([mode, 0, state.opened]), *counters, piles]))


def schedule(dealer: Dealer, rules: Rules, state: State) -> None:
    """Tell the dealer of the redeals and shuffles that are to come after a position."""
    left = redeals_left(rules, state)
    shuffles = rules.footprints.has("shuffle by pass")
    reach = _SHUFFLED_HORIZON if shuffles else _PLAIN_HORIZON
    changing = max(max(footprint.passes for footprint in rules.footprints) - state.redeals, 0)
    dealer.endless = left is None and not shuffles and changing <= reach
    dealer.horizon = changing if dealer.endless else reach if left is None else min(left, reach)
    dealer.more_redeals = not dealer.endless and left != dealer.horizon
    dealer.frame.first_pass = state.redeals
    dealer.effects.shuffler.set_seed(state.seed)
