"""Cards that a search may take for one another."""

from collections.abc import Sequence

from patiencekit.engine.rules import Rules
from patiencekit.engine.tables import Tables
from patiencekit.model.cards import CARDS
from patiencekit.solver.machine.limits import FACES, padded
from patiencekit.solver.pruners.facts import (
    Facts,
)
from patiencekit.solver.pruners.like_cards.unit import LikeCards


def card_classes(rules: Rules, tables: Sequence[Tables]) -> list[int]:
    """For each card, the first card that every one of `tables` treats in just the same way.

    Such cards can stand in for each other anywhere, unless a shuffle to come knows them apart.
    """
    codes = range(len(CARDS))
    if rules.redeal and rules.redeal.shuffle:
        return list(codes)
    pairs = list(
        {p for t in tables for p in (*t.onto, *(r for runs in t.runs for r in runs), t.pairs)}
    )
    sets = {cards for t in tables for cards in (*t.starts, *t.gate_cards)}
    sets |= {row for table in pairs for row in table}
    first: dict[object, int] = {}
    return [
        first.setdefault((*(table[code] for table in pairs), *(s >> code & 1 for s in sets)), code)
        for code in codes
    ]


def set_up(unit: LikeCards, facts: Facts) -> bool:
    rules = facts.rules
    bases = [*facts.lowered.mode_of, *([0] if facts.lowered.aiming_at else [])]
    classes = card_classes(rules, [rules.tables(base) for base in bases])
    unit.set_classes(padded(classes, FACES))
    return len(set(classes)) < len(classes)
