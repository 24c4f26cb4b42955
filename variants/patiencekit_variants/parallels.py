"""Parallels: a deal mends the rows that there are before it starts another."""

import patiencekit as pk
from patiencekit import primitives as p


class GapsOrRow(pk.StepAbility):
    """Deals from the stock into the gaps in the tableau's rows.

    It fills the gaps down to the last row that holds a card. If there are none, it deals a new row.
    """

    key = "gaps-or-row"
    revision = "1"
    examples = (
        "tableau: {count: 6, grid: {columns: 2}, deal: [1, 1, 0, 0, 0, 0]}\nwaste: none\n"
        "stock: {draw-steps: [gaps-or-row]}",
    )

    def lower(self, rules: pk.Rulebook) -> tuple[p.Effect, ...]:
        def row_on(pile: int) -> range:
            """The piles from the start of its row to the end of its group."""
            group = rules.plan.group_of(pile)
            column = (pile - group.piles.start) % (group.columns or len(group.piles))
            return range(pile - column, group.piles.stop)

        def row(pile: int) -> range:
            return row_on(pile)[: rules.plan.group_of(pile).columns]

        spaces = p.Where(rules.select(["tableau"]), p.is_empty(p.HERE))
        gaps = p.Where(spaces, p.Size(rules.related(p.HERE, row_on), 1))
        one = (p.Shift(rules.select(["stock"]), p.HERE),)
        new_row = p.ForEach(rules.related(p.Nth(spaces), row), one)
        return (p.If(p.Tally(gaps, p.ALWAYS), (p.ForEach(gaps, one),), (new_row,)),)

    def describe(self) -> str:
        return (
            "fill the gaps down to the last row that holds a card or, with no gaps, deal a new row"
        )
