"""Of a pile whose cards never leave, only the top card and the height matter."""

from patiencekit.model.moves import Kind
from patiencekit.solver.machine.limits import padded
from patiencekit.solver.pruners.facts import (
    Facts,
)
from patiencekit.solver.pruners.sealed_piles.unit import SealedPiles


def set_up(unit: SealedPiles, facts: Facts) -> bool:
    rules = facts.rules
    taken_from = {*rules.feeders, *(rules.redeal.gather if rules.redeal else ())}
    sealed = [
        not p.lifts and p.index not in taken_from and p.kind != Kind.STOCK for p in rules.piles
    ]
    unit.sealed = padded(sealed)
    return any(sealed)
