"""What the kernel's search counts against a position, chosen by properties of the rules."""

from typing import NamedTuple

from patiencekit.engine.rules import Lift, Rules
from patiencekit.model.moves import Kind
from patiencekit.solver import pruning
from patiencekit.solver.kernel.search import Search
from patiencekit.solver.lowering import Lowered, padded


class Weights(NamedTuple):
    tableau: int = 24
    """For each card in such a pile; and so for the next four."""
    reserve: int = 30
    cell: int = 20
    stock: int = 20
    waste: int = 20
    last_pass: int = 3
    """More for each waste card once there is no redeal left."""
    redeal: int = 8
    space: int = 12
    """For each tableau pile that is not empty; and for each such cell."""
    cell_used: int = 8
    cramped: int = 8
    """Times 4, shared out over the free cells and spaces and one more."""
    hidden: int = 8
    """For each face-down card."""
    loose: int = 10
    """For a card that could not have been built on the one below."""
    buries: int = 10
    """More if a card of an earlier rank lies somewhere below it."""
    stranded: int = 3
    """More if a card that it could be built on does."""
    broken: int = 4
    """For a card that is built on the one below but makes no run with it."""
    blocks: int = 4
    """For a card above one that must reach the same foundation first."""
    covers: int = 6
    """For a card above one that could be founded now; and above one that could be next."""
    soon: int = 3
    tall: int = 2
    """For an eighth of the square of each pile's height."""
    uneven: int = 3
    """For each card that the longest foundation has over the shortest."""
    depth: int = 3
    """For every four moves made."""
    pending: int = 12
    """Taken off where a card has been placed to be built on, so that it soon is."""
    crowd: int = 8
    """For each doubling of the positions met with the same cards loose."""
    wander: int = 4
    """Pops in 16 that come from a random bucket."""
    lane_cards: int = 1
    """Stock cards to a queue; 0 is one queue for all."""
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
    groups = any(pile.lifts & ~Lift.ONE for pile in table)
    if stock and redeal and redeal.times is None and not redeal.shuffle:
        return "cycling"
    if stock:
        return "passes" if groups else "passes, singly"
    if groups:
        return "groups"
    suited = all(build.suit == "same" for pile in table for build in pile.group.rules.build)
    cells = any(pile.kind == Kind.CELL for pile in rules.piles)
    return ("cells" if cells else "singly") + (", in suit" if suited else "")


WEIGHTS = {
    "clearing": Weights(
        tableau=73,
        reserve=49,
        cell=14,
        stock=9,
        waste=11,
        redeal=5,
        space=5,
        cell_used=17,
        cramped=2,
        hidden=0,
        loose=2,
        buries=0,
        stranded=6,
        broken=15,
        blocks=0,
        covers=0,
        soon=0,
        tall=35,
        uneven=4,
        depth=0,
        pending=31,
        crowd=1,
    ),
    "whole-runs": Weights(
        tableau=9,
        reserve=19,
        cell=69,
        stock=30,
        waste=21,
        last_pass=8,
        redeal=2,
        space=16,
        cell_used=18,
        cramped=5,
        hidden=16,
        loose=26,
        buries=0,
        stranded=13,
        broken=50,
        blocks=0,
        covers=0,
        soon=0,
        tall=0,
        uneven=2,
        pending=3,
        crowd=19,
        wander=1,
    ),
    "rows": Weights(
        tableau=11,
        reserve=35,
        cell=11,
        stock=45,
        waste=37,
        last_pass=0,
        redeal=6,
        space=32,
        cell_used=4,
        cramped=6,
        hidden=21,
        loose=11,
        buries=31,
        stranded=4,
        broken=6,
        blocks=5,
        covers=1,
        soon=2,
        depth=0,
        pending=3,
        crowd=20,
    ),
    "cycling": Weights(
        tableau=33,
        reserve=48,
        cell=85,
        stock=29,
        waste=33,
        last_pass=0,
        redeal=7,
        space=3,
        cell_used=2,
        cramped=15,
        hidden=0,
        loose=36,
        buries=53,
        stranded=7,
        broken=3,
        blocks=3,
        covers=3,
        soon=2,
        tall=1,
        uneven=1,
        depth=0,
        pending=1,
        crowd=2,
        wander=12,
        lane_cards=0,
    ),
    "passes": Weights(
        tableau=3,
        reserve=60,
        stock=17,
        waste=34,
        last_pass=10,
        space=8,
        cramped=2,
        hidden=7,
        loose=12,
        buries=8,
        stranded=4,
        blocks=3,
        covers=4,
        soon=4,
        tall=5,
        uneven=4,
        depth=2,
    ),
    "groups": Weights(),
    "cells": Weights(
        tableau=14,
        cell=25,
        space=24,
        cell_used=4,
        cramped=20,
        loose=7,
        buries=38,
        stranded=2,
        blocks=9,
        covers=31,
        soon=0,
        tall=26,
        uneven=11,
        depth=10,
        crowd=16,
    ),
    "passes, singly": Weights(
        tableau=3,
        reserve=60,
        stock=17,
        waste=34,
        last_pass=10,
        space=8,
        cramped=2,
        hidden=7,
        loose=12,
        buries=8,
        stranded=4,
        blocks=3,
        covers=4,
        soon=4,
        tall=5,
        uneven=4,
        depth=2,
    ),
    "cells, in suit": Weights(
        tableau=14,
        cell=25,
        space=24,
        cell_used=4,
        cramped=20,
        loose=7,
        buries=38,
        stranded=2,
        blocks=9,
        covers=31,
        soon=0,
        tall=26,
        uneven=11,
        depth=10,
        crowd=16,
    ),
    "singly, in suit": Weights(
        tableau=30,
        reserve=43,
        space=16,
        cramped=3,
        loose=5,
        buries=7,
        blocks=25,
        soon=0,
        tall=4,
        uneven=12,
        depth=1,
        crowd=34,
    ),
    "singly": Weights(
        tableau=30,
        reserve=43,
        space=16,
        cramped=3,
        loose=5,
        buries=7,
        blocks=25,
        soon=0,
        tall=4,
        uneven=12,
        depth=1,
        crowd=34,
    ),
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
    for name in Weights._fields[Weights._fields.index("cramped") : Weights._fields.index("wander")]:
        setattr(judge, name, getattr(weights, name))
    judge.redeal, judge.lane_cards = weights.redeal, weights.lane_cards
    judge.lane_waste = weights.lane_waste and lowered.shape.waste >= 0
    search.frontier.wander = weights.wander
