"""Help for players that rests on the solver."""

from enum import StrEnum
from typing import Unpack

from patiencekit.game.game import Game
from patiencekit.game.variant import Variant
from patiencekit.model.moves import Move
from patiencekit.solver.result import Limits, Result, Verdict
from patiencekit.solver.sampling import sample
from patiencekit.solver.solve import solve, solve_state


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


def hint(game: Game, *, fair: bool = False, **limits: Unpack[Limits]) -> Move | None:
    return next(iter(solve(sample(game, 0) if fair else game, **limits).moves), None)


def is_dead(game: Game, **limits: Unpack[Limits]) -> bool:
    """Whether the position is proved to be past winning. False also stands for "not known"."""
    return solve(game, **limits).verdict == Verdict.UNWINNABLE


def autoplay(game: Game) -> list[Move]:
    return []


def auto_finish(game: Game) -> list[Move] | None:
    game, moves = game.copy(), []
    while found := [move for move in game.legal_moves() if move.target.startswith("f")]:
        game.play(found[0])
        moves.append(found[0])
    return moves if game.status == "won" else None


def winnable_deal(
    variant: Variant, start: int = 1, *, tries: int = 2000, **limits: Unpack[Limits]
) -> int | None:
    numbers = range(start, start + tries)
    return next(
        (n for n in numbers if solve(variant.deal(n), **limits).verdict == "winnable"), None
    )


def difficulty(game: Game, **limits: Unpack[Limits]) -> Difficulty:
    result = solve(game, **limits)
    if result.verdict != Verdict.WINNABLE:
        return Difficulty(result.verdict.value)
    return list(Difficulty)[sum(result.states > bar for bar in (1_000, 10_000, 100_000))]


def openings(game: Game, **limits: Unpack[Limits]) -> dict[int, Result]:
    ranks = () if game._state.base else game.variant.deck.ranks
    return {rank: solve_state(game.variant, game._state, limits, rank) for rank in ranks}
