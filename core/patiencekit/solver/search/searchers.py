"""The searches of one game, set up once and then lent out."""

import time
from functools import cached_property, partial

from patiencekit.solver.lending import Lender
from patiencekit.solver.machine.limits import COMPILED, FACES, padded
from patiencekit.solver.machine.lowering import Lowered
from patiencekit.solver.pruners import registry
from patiencekit.solver.pruners.facts import Facts
from patiencekit.solver.pruners.open_stock import with_open_stock
from patiencekit.solver.pruners.pruned import PrunedGame
from patiencekit.solver.result import Budget
from patiencekit.solver.search.beam.beam import Beam
from patiencekit.solver.search.beam.set_up import beam_for, weights_for
from patiencekit.solver.search.best_first.search import Search
from patiencekit.solver.search.best_first.terms import Weights
from patiencekit.solver.search.best_first.weights import weigh, weights_of
from patiencekit.solver.search.breadth_first import BreadthFirst
from patiencekit.solver.search.streamlining import streamlined_classes
from patiencekit.solver.search.styles import style

_SLICE = 30_000 if COMPILED else 50
"""The most moves tried between looks at the clock; Ctrl-C is also noticed then."""
_SLICE_SECONDS = 0.01
_LIGHT_WORK = 100
"""Rules with more primitives than this to evaluate start with a short slice, which then grows."""


class Searchers:
    def __init__(self, facts: Facts, classes: list[int] | None = None) -> None:
        """With `classes` of cards to take for one another, its searches can only find wins."""
        self.facts = facts
        self.weights = weights_of(style(facts))
        footprints = facts.rules.footprints
        self.work = len(facts.rules.choices) + sum(footprint.work for footprint in footprints)
        """How many primitives there are to evaluate."""
        # No method of its own, since a cycle would keep megabytes until a full collection.
        new_search = partial(_new_search, facts, classes, self.weights)
        self.borrowed = Lender(new_search, Search.release).borrowed
        self.borrowed_beam = Lender(lambda: beam_for(facts), Beam.release).borrowed

    @cached_property
    def beam_weights(self) -> list[int]:
        return weights_for(self.facts)

    @cached_property
    def looser(self) -> "Searchers | None":
        """Those of a game that can be won from every position that this one can."""
        rules = with_open_stock(self.facts)
        return Searchers(Facts(Lowered(rules), self.facts.wanted)) if rules else None

    @cached_property
    def streamlined(self) -> "Searchers | None":
        classes = streamlined_classes(self.facts)
        return Searchers(self.facts, classes) if classes else None

    def run(self, search: Search | Beam | BreadthFirst, budget: Budget) -> str:
        """Go on until the search has an answer, or is interrupted."""
        moves = _SLICE if self.work <= _LIGHT_WORK else 1
        try:
            while True:
                started = time.perf_counter()
                if answer := search.run(moves) or budget.interrupted():
                    return answer
                if time.perf_counter() - started < _SLICE_SECONDS:
                    moves = min(2 * moves, _SLICE)
        except MemoryError:
            return "memory"


def _new_search(facts: Facts, classes: list[int] | None, weights: dict[str, int]) -> Search:
    game = PrunedGame(facts.lowered.shape, facts.lowered.modes)
    registry.set_up(game, facts)
    if classes:
        game.like_cards.set_classes(padded(classes, FACES))
    search = Search(game, Weights())
    weigh(search.heuristic, facts, weights)
    return search
