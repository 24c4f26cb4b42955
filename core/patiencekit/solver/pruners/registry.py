"""The pruners by name."""

from patiencekit.solver.pruners import (
    deadlocks,
    like_cards,
    like_piles,
    neighbours,
    run_swaps,
    safe_moves,
    sealed_piles,
    supplies,
    talon,
)
from patiencekit.solver.pruners.facts import Facts
from patiencekit.solver.pruners.pruned import PrunedGame

_UNITS = (
    like_piles,
    like_cards,
    sealed_piles,
    talon,
    safe_moves,
    supplies,
    run_swaps,
    deadlocks,
    neighbours,
)
PRUNERS = {module.__name__.rpartition(".")[2]: module for module in _UNITS}
ALL = frozenset({*PRUNERS, "open_stock"})


def set_up(game: PrunedGame, facts: Facts) -> frozenset[str]:
    """Switch on those of the wanted pruners that hold, and return their names."""
    facts.fill(game.context)
    wanted = (name for name in PRUNERS if name in facts.names)
    return frozenset(name for name in wanted if PRUNERS[name].set_up(getattr(game, name), facts))
