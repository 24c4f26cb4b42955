"""What the kernel's search counts against a position, chosen by properties of the rules."""

from typing import NamedTuple

from patiencekit.engine.rules import Lift, Rules
from patiencekit.model.moves import Kind
from patiencekit.solver import pruning
from patiencekit.solver.kernel.search import Search
from patiencekit.solver.lowering import Lowered, padded


class Weights(NamedTuple):
    tableau: int = 8
    """For each card in such a pile; and so for the next four."""
    reserve: int = 12
    cell: int = 8
    stock: int = 8
    waste: int = 8
    last_pass: int = 0
    """More for each waste card once there is no redeal left."""
    space: int = 6
    """For each tableau pile that is not empty."""
    cell_used: int = 4
    hidden: int = 4
    """For each face-down card."""
    loose: int = 4
    """For a card that could not have been built on the one below."""
    buries: int = 4
    """More if a card of an earlier rank lies somewhere below it."""
    broken: int = 2
    """For a card that is built on the one below but makes no run with it."""
    blocks: int = 2
    """For a card above one that must reach the same foundation first."""
    covers: int = 2
    """For a card above one that could be founded now."""
    tall: int = 0
    """For an eighth of the square of each pile's height."""
    redeal: int = 0
    pending: int = 4
    """Taken off where a card has been placed to be built on, so that it soon is."""
    crowd: int = 4
    """For each doubling of the positions met with the same cards loose."""
    wander: int = 4
    """Pops in 16 that come from a random bucket."""
    lane_cards: int = 1
    """Stock cards to a queue; 0 is one queue for all."""
    looks_ahead: int = 1
    """1 tests each position for cards that can never get out, which only pays in some games."""
    lane_waste: int = 0
    """1 counts the waste's cards with them."""


def style(rules: Rules) -> str:
    """The sort of play that the rules lead to."""
    table = [pile for pile in rules.piles if pile.kind == Kind.TABLEAU]
    stock, redeal = rules.stock, rules.redeal
    if not any(pile.group.rules.build for pile in table):
        return "clearing"
    if any(rules.piles[pile].fewest > 1 for pile in rules.foundations):
        return "whole-runs"
    if stock and not pruning.lone_waste(rules):
        return "rows"
    if stock:
        cycles = redeal and redeal.times is None and not redeal.shuffle
        return "cycling" if cycles else "passes"
    if any(pile.lifts & ~Lift.ONE for pile in table):
        return "groups"
    return "cells" if any(pile.kind == Kind.CELL for pile in rules.piles) else "singles"


WEIGHTS = {
    "clearing": Weights(space=0, loose=0, buries=0, blocks=0, covers=0, tall=4, crowd=0),
    "whole-runs": Weights(loose=10, broken=6, buries=0, blocks=0, covers=0, hidden=10),
    "rows": Weights(),
    "cycling": Weights(lane_cards=0),
    "passes": Weights(tableau=3, reserve=30, stock=6, waste=12, last_pass=4),
    "groups": Weights(),
    "cells": Weights(),
    "singles": Weights(),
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
    for name in (
        "hidden",
        "loose",
        "buries",
        "broken",
        "blocks",
        "covers",
        "tall",
        "redeal",
        "pending",
        "crowd",
    ):
        setattr(judge, name, getattr(weights, name))
    judge.lane_cards = weights.lane_cards
    judge.lane_waste = weights.lane_waste and lowered.shape.waste >= 0
    search.dead_ends.looks_ahead = bool(weights.looks_ahead)
    search.frontier.wander = weights.wander
