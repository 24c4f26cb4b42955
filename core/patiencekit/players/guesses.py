"""Positions that a player cannot tell from the real one."""

from patiencekit.game.game import Game
from patiencekit.model.cards import DOWN
from patiencekit.model.shuffle import LAST_DEAL, permutation
from patiencekit.model.state import State


def sample(game: Game, seed: int) -> Game:
    """A new game with the same View, whose hidden cards and shuffles to come are drawn from `seed`.

    It depends on nothing but the View and the seed: not on where the hidden cards really are.
    """
    return Game(game.variant, sampled(game._state, seed), None)


def sampled(state: State, seed: int) -> State:
    seed &= LAST_DEAL
    hidden = sorted(code for cards in state.piles for code in cards if code >= DOWN)
    # The stream is one that no deal or redeal uses, so a seed gives away no deal of that number.
    drawn = (hidden[place] for place in permutation(len(hidden), seed, LAST_DEAL))
    piles = tuple(bytes([next(drawn) if c >= DOWN else c for c in cards]) for cards in state.piles)
    return state._replace(
        piles=piles, seed=(seed * 0x9E3779B97F4A7C15 + 0x5851F42D4C957F2D) & LAST_DEAL
    )
