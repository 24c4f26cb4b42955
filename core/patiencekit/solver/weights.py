"""What the kernel's search counts against a position, chosen by properties of the rules.

`weights.txt` has a column of values for each style; tests/benchmarks/tune_weights.py fits them.
"""

from pathlib import Path
from typing import NamedTuple

from patiencekit.engine.rules import Lift, Rules
from patiencekit.model.moves import Kind
from patiencekit.solver import pruning
from patiencekit.solver.kernel.search import Search
from patiencekit.solver.lowering import Lowered, padded

TABLE = Path(__file__).with_name("weights.txt")


class Weights(NamedTuple):
    tableau: int
    """For each card in such a pile; and so for the next four."""
    reserve: int
    cell: int
    stock: int
    waste: int
    last_pass: int
    """More for each waste card once there is no redeal left."""
    space: int
    """For each tableau pile that is not empty; and for each such cell."""
    cell_used: int
    redeal: int
    """For each one made."""
    cramped: int
    """Times 4, shared out over the free cells and spaces and one more."""
    hidden: int
    """For each face-down card."""
    loose: int
    """For a card that could not have been built on the one below."""
    stubborn: int
    """More for a pile's lowest such card, half that for the next, and so on."""
    buries: int
    """More if a card of an earlier rank lies somewhere below it; and for every two of those."""
    inverts: int
    stranded: int
    """More if a card that it could be built on does."""
    perched: int
    """For a card that is built on the one below, but lies above an earlier rank all the same."""
    broken: int
    """For a card that is built on the one below but makes no run with it."""
    blocks: int
    """For a card above one that must reach the same foundation first."""
    covers: int
    """For a card above one that could be founded now; and above one that could be next."""
    soon: int
    root: int
    """For every four ranks that are founded no sooner than a pile's bottom card."""
    tall: int
    """For an eighth of the square of each pile's height."""
    uneven: int
    """For each card that the longest foundation has over the shortest."""
    depth: int
    """For every four moves made."""
    pending: int
    """Taken off where a card has been placed to be built on, so that it soon is."""
    crowd: int
    """For each doubling of the positions met with the same cards loose; and founded as well."""
    throng: int
    echo: int
    """For a position that has been met already, but for suits that building does not look at."""
    lane_cards: int
    """Stock cards to a queue; 0 is one queue for all."""
    lane_waste: int
    """1 counts the waste's cards with them."""
    spell: int
    """How many positions the first spell may queue, in 64s. Later ones grow."""
    stray: int
    """Spells in 16 that start from a random cost, not the lowest."""
    wander: int
    """Pops in 16, within a spell, that come from a random cost."""


def style(rules: Rules) -> str:
    """The sort of play that the rules lead to. `one` is for moving a card at a time."""
    table = [pile for pile in rules.piles if pile.kind == Kind.TABLEAU]
    builds = [build for pile in table for build in pile.group.rules.build]
    stock, redeal = rules.stock, rules.redeal
    if not builds:
        return "clear-stock" if stock else "clear"
    if stock and all(build.direction == build.suit == "any" for build in builds):
        return "sorting"
    if any(rules.piles[pile].fewest > 1 for pile in rules.foundations):
        return "whole-runs"
    if stock and not pruning.lone_waste(rules):
        return "rows"
    groups = any(pile.lifts & ~Lift.ONE for pile in table)
    if stock and redeal and redeal.times is None and not redeal.shuffle:
        return "cycle-reserve" if any(p.kind == Kind.RESERVE for p in rules.piles) else "cycle"
    if stock:
        return "passes" if groups else "passes-one" if rules.deck.copies == 1 else "passes-decks"
    if groups:
        return "groups"
    suited = all(build.suit == "same" for build in builds)
    if any(pile.kind == Kind.CELL for pile in rules.piles):
        return "cells-suit" if suited else "cells"
    if suited and any(build.direction == "up-or-down" for build in builds):
        return "one-both"
    return "one-suit" if suited else "one"


def read_weights() -> dict[str, Weights]:
    rows = (line.split() for line in TABLE.read_text(encoding="utf-8").splitlines())
    (_, *names), *columns = zip(*rows, strict=True)
    return {
        column[0]: Weights(**dict(zip(names, map(int, column[1:]), strict=True)))
        for column in columns
    }


def weigh(search: Search, lowered: Lowered, weights: Weights) -> None:
    rules, judge = lowered.rules, search.judge
    cards = [0 if p.kind == Kind.FOUNDATION else getattr(weights, p.kind) for p in rules.piles]
    extra = [weights.last_pass * (pile.kind == Kind.WASTE) for pile in rules.piles]
    judge.card = padded(cards) + padded(map(sum, zip(cards, extra, strict=True)))
    used = {Kind.TABLEAU: weights.space, Kind.CELL: weights.cell_used}
    judge.used = padded(used.get(pile.kind, 0) for pile in rules.piles)
    judge.read = lowered.listed(
        p.index for p in rules.piles if p.kind in (Kind.TABLEAU, Kind.RESERVE)
    )
    judge.room = padded({Kind.TABLEAU: 2, Kind.CELL: 1}.get(pile.kind, 0) for pile in rules.piles)
    names = Weights._fields
    for name in names[names.index("redeal") : names.index("lane_waste")]:
        setattr(judge, name, getattr(weights, name))
    judge.lane_waste = weights.lane_waste and lowered.shape.waste >= 0
    for name in names[names.index("spell") :]:
        setattr(search.frontier, name, getattr(weights, name))
