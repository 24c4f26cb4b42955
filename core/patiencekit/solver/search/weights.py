"""Chooses the weights for a game, by properties of its rules."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from patiencekit.engine.rules import Lift, Rules
from patiencekit.model.moves import Kind
from patiencekit.solver.machine.limits import END, PILE_LIST, by_mode, padded
from patiencekit.solver.pruners.facts import CODES, Facts, lone_waste
from patiencekit.solver.search.heuristic import Heuristic

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")

_BY_PILE = {*(f"{kind}_card" for kind in Kind), "last_pass_card", "filled_pile", "filled_cell"}
_ROOM = {Kind.TABLEAU: 2, Kind.CELL: 1}
"""What an empty pile is worth as room."""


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
    if stock and not lone_waste(rules):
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


@cache
def _sections() -> dict[str, dict[str, int]]:
    return tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def weights_of(name: str) -> dict[str, int]:
    """All the weights of a style."""
    return _sections()["defaults"] | _sections()[name]


def weigh(heuristic: Heuristic, facts: Facts, weights: Mapping[str, int]) -> None:
    piles = facts.rules.piles
    for name, value in weights.items():
        if name not in _BY_PILE:
            setattr(heuristic.weights, name, value)
    cards = [weights.get(f"{pile.kind}_card", 0) for pile in piles]
    last = [weights["last_pass_card"] * (pile.kind == Kind.WASTE) for pile in piles]
    heuristic.card_cost = [padded(map(sum, zip(cards, last, strict=True))), padded(cards)]
    filled = {Kind.TABLEAU: weights["filled_pile"], Kind.CELL: weights["filled_cell"]}
    heuristic.filled_cost = padded(filled.get(pile.kind, 0) for pile in piles)
    heuristic.room = padded(_ROOM.get(pile.kind, 0) for pile in piles)
    inspected = bytes(p.index for p in piles if p.kind in (Kind.TABLEAU, Kind.RESERVE))
    heuristic.inspected = padded([*inspected, END], PILE_LIST)
    kin = ([(m.children[code], m.parents[code]) for code in CODES] for m in facts.modes)
    heuristic.first_alike = by_mode(map(row.index, row) for row in kin)
