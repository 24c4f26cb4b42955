"""Piles that could swap their cards and leave the game the same are taken for one another."""

from itertools import pairwise

from patiencekit import primitives as p
from patiencekit.engine.rules import Rules
from patiencekit.primitives.footprint import Footprint
from patiencekit.solver.machine.limits import padded
from patiencekit.solver.pruners.facts import ANY_STANDARD, Facts, Pruner
from patiencekit.solver.pruners.like_piles.unit import LikePiles
from patiencekit.spec.footprints import twins


def pile_classes(rules: Rules, *, dealing: bool) -> tuple[int, ...]:
    """For each pile, the first that is like it once the first move is made.

    Twins follow the same rules, so only what goes through piles in order can tell them apart. The
    footprints say where primitives do. Draws and redeals count only while one may still come.
    """
    found = rules.footprints
    own = found.moves.blank()
    parts = [own, found.moves, found.goal, found.actions, found.triggers]
    if dealing:
        parts += [found.deal_tests, found.drawing, found.redealing]
    own.told_apart = _taken_in_order(rules, parts)
    classes = twins(rules.piles, parts)
    # Piles that are started or refilled from the left are alike only if their whole group is.
    ordered = {pile.first for pile in rules.piles if pile.in_order or pile.refill}
    uneven = {pile.first for pile in rules.piles if classes[pile.index] != pile.first}
    return tuple(
        pile.index if pile.first in ordered & uneven else classes[pile.index]
        for pile in rules.piles
    )


def _taken_in_order(rules: Rules, parts: list[Footprint]) -> set[int]:
    """The piles that the engine itself tells apart, as it plays the records."""
    apart = {source for pile in rules.refilled for source in pile.refill}
    apart.update(pile for trigger in rules.triggers for pile in trigger.piles)
    if rules.pairing:
        apart.add(rules.pairing.discard)
    for action in rules.actions:
        # Of like picks, the pile further left is always the earlier.
        if not action.ordered and any(first == second for first, second in pairwise(action.picks)):
            apart.update(pile for piles in action.picks for pile in piles)
    for part in parts:
        if part.features & {p.Fits, p.Play}:
            apart.update(pile.index for pile in rules.piles if pile.in_order)
        # A shuffled Recycle forgets which pile held what, but a role would still point at one.
        if part is not rules.footprints.redealing or "here" in part.features:
            recycles = (found for found in part.primitives if type(found) is p.Recycle)
            apart.update(pile for recycle in recycles for pile in recycle.piles)
    return apart


def _set_up(unit: LikePiles, facts: Facts) -> bool:
    rules = facts.rules
    # Draws to a lone waste never count as dealing, but their condition may name any pile.
    late = pile_classes(rules, dealing=facts.waste is not None)
    unit.first_like = [padded(late), padded(pile_classes(rules, dealing=True))]
    unit.skips_relocation = all(trigger.on is p.On.FIRST_MOVE for trigger in rules.triggers)
    return len(set(late)) < len(late)


LIKE_PILES = Pruner("like_piles", ANY_STANDARD, _set_up)
