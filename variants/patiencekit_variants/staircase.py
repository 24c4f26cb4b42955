"""Usk: a redeal in rows that each start one pile further to the right."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.released import first_revision


class Staircase(pk.DealAbility):
    """Deals row by row, and redeals in the shape of a staircase.

    The redeal picks up the tableau from the right, without shuffling. Each new row starts one pile
    further to the right.
    """

    key = "staircase"
    revision = first_revision(__name__)
    examples = ("deal: staircase\nredeal: {gather: by-deal}",)

    def deal(self, table: pk.Table) -> None:
        for pile in table.rows():
            table.piles[pile].append(table.deck.pop(0))

    def lower(self, rules: pk.Rulebook) -> tuple[p.Effect, ...]:
        piles = rules.plan.piles("tableau")
        rows = (
            p.ForEach(p.Fixed(piles[row:]), (p.Shift(p.HAND, p.HERE),)) for row in range(len(piles))
        )
        # A deck too large for one staircase starts another on top of it.
        return p.gather(p.Fixed(piles[::-1])), p.Repeat(tuple(rows))

    def describe(self) -> str:
        return (
            "cards are dealt row by row; a redeal picks the piles up from the right, unshuffled, "
            "and starts each row one pile further to the right"
        )
