"""The engine's positions and steps in the machine's terms, and back."""

from patiencekit.engine.legal import redeals_left
from patiencekit.engine.rules import Rules
from patiencekit.model.cards import FACE_UP
from patiencekit.model.shuffle import redeal_order
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.solver.machine.board import Page
from patiencekit.solver.machine.dealer import Dealer
from patiencekit.solver.machine.limits import END, FACES, PASSES, padded
from patiencekit.solver.machine.moves import (
    DEAL,
    DEAL_MOVE,
    PLAIN,
    count_of,
    encode,
    kind_of,
    source_of,
    target_of,
)

# How many redeals ahead the dealer is told of.
_SHUFFLED_HORIZON = 24
_PLAIN_HORIZON = 250


def step_of(move: int) -> Step:
    if kind_of(move) == DEAL:
        return DEAL_STEP
    return source_of(move), target_of(move), count_of(move)


def move_of(step: Step) -> int:
    return DEAL_MOVE if step == DEAL_STEP else encode(PLAIN, *step)


def packed(rules: Rules, state: State, mode: int) -> Page:
    """The position as `Board.unpack` reads it."""
    piles = list(state.piles)
    if rules.stock:
        piles[rules.stock.pile] = piles[rules.stock.pile].translate(FACE_UP)
    return Page(bytes([mode, 0, state.opened]) + bytes([END]).join([*piles, b""]))


def schedule(dealer: Dealer, rules: Rules, state: State) -> None:
    """Tell the dealer of the draws and redeals that are to come after a position."""
    draws = rules.stock.draws if rules.stock else (0,)
    left = redeals_left(rules, state)
    shuffles = bool(rules.redeal and rules.redeal.shuffle)
    reach = _SHUFFLED_HORIZON if shuffles else _PLAIN_HORIZON
    changing = max(len(draws) - 1 - state.redeals, 0)
    dealer.endless = left is None and not shuffles and changing <= reach
    dealer.horizon = changing if dealer.endless else reach if left is None else min(left, reach)
    dealer.more_redeals = not dealer.endless and left != dealer.horizon
    passes = range(state.redeals, state.redeals + dealer.horizon + 1)
    dealer.draws = padded((draws[min(number, len(draws) - 1)] for number in passes), PASSES)
    dealer.orders = [
        code + FACES * copy
        for number in (passes[1:] if shuffles else ())
        for code, copy in redeal_order(rules.deck, state.seed, number)
    ]
