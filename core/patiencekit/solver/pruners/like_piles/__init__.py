"""Piles that a search may take for one another."""

from patiencekit.engine.rules import Rules
from patiencekit.solver.machine.limits import padded
from patiencekit.solver.pruners.facts import (
    Facts,
)
from patiencekit.solver.pruners.like_piles.unit import LikePiles


def pile_classes(rules: Rules, *, ordered: bool) -> list[int]:
    """For each pile, the first pile whose cards it could swap with and leave the game the same.

    Twins follow the same rules, so only a rule that goes through piles in order can tell them
    apart. Those are: a refill from several piles, the first of them to take pairs, piles started
    or refilled in order where some are unlike, and, while `ordered` says that one may still come,
    a draw to several piles or a redeal that gathers without shuffling.
    """
    told_apart = set(rules.feeders)
    if rules.discard is not None:
        told_apart.add(rules.discard)
    for pile in rules.piles:
        if (pile.in_order or pile.refill) and pile.twin != pile.group.piles.start:
            told_apart.update(pile.group.piles)
    if ordered and rules.stock:
        told_apart.update(rules.stock.targets)
    if ordered and rules.redeal and not rules.redeal.shuffle:
        told_apart.update(rules.redeal.gather)
    if rules.redeal and not rules.redeal.gather:
        told_apart.update(range(len(rules.piles)))
    first: dict[int, int] = {}
    return [
        pile.index if pile.index in told_apart else first.setdefault(pile.twin, pile.index)
        for pile in rules.piles
    ]


def set_up(unit: LikePiles, facts: Facts) -> bool:
    classes = [pile_classes(facts.rules, ordered=ordered) for ordered in (False, True)]
    unit.first_like = [padded(found) for found in classes]
    return len(set(classes[0])) < len(classes[0])
