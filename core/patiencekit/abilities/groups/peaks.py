"""`peaks`: pyramids."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.abilities.groups.covered_by import CoveredBy
from patiencekit.model import limits
from patiencekit.model.text import counted
from patiencekit.parts.fields import Off, Positive
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import number, so_many


def peak_rows(peaks: int, count: int) -> list[list[int]] | None:
    """The places, in half card widths, of each row of pyramids that share their bottom corners."""
    for height in range(1, count + 1):
        rows = [
            sorted(
                {
                    (height - 1) * (2 * peak + 1) - row + 2 * card
                    for peak in range(peaks)
                    for card in range(row + 1)
                }
            )
            for row in range(height)
        ]
        if (total := sum(map(len, rows))) >= count:
            return rows if total == count else None
    return None


class Peaks(Setting, GroupAbility):
    """Arranges the piles as this many pyramids.

    A pile is out of play until the two piles that overlap it are empty.
    """

    key = "peaks"
    topic = Topic.LAYOUT
    value: Annotated[Positive | None, Off] = None
    examples = ("tableau: {count: 6, deal: 1, peaks: 1, build: none, spaces: none}",)

    def shape(self, group: PileGroup, plan: Plan) -> None:
        if self.value and (rows := peak_rows(self.value, len(group.piles))):
            spots = [(x, y) for y, row in enumerate(rows) for x in row]
            at = dict(zip(spots, group.piles, strict=True))
            group.covers = tuple(
                tuple(at[over] for over in ((x - 1, y + 1), (x + 1, y + 1)) if over in at)
                for x, y in spots
            )
            group.places = [(x / 2, y) for x, y in spots]

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        count = len(group.piles)
        if self.value and group[CoveredBy].value:
            yield "use either peaks or covered-by."
        elif self.value and not group.places:
            fits = [n for n in range(2, limits.PILES) if peak_rows(self.value, n)]
            nearest = min(fits, key=lambda n: abs(n - count), default=0)
            advice = f" The nearest count that does is {nearest}." * bool(fits)
            yield f"{count} piles do not make {counted(self.value, 'peak')}.{advice}"

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value and group.places:
            shape = "a pyramid" if self.value == 1 else f"{number(self.value)} peaks"
            yield f"the piles are laid out as {shape} of {so_many(group.places[-1][1] + 1, 'row')}"
            yield "a pile is out of play until the two that overlap it are gone"
