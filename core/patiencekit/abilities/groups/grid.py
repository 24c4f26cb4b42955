"""`grid`: piles in rows and columns."""

from pydantic import Field

from patiencekit.parts.fields import Positive
from patiencekit.spec.ability import Findings, GroupAbility, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.words import number


class Grid(GroupAbility):
    """Arranges the piles in rows and columns.

    Each pile then has neighbours above and below it, which selectors can name. Without `grid`, a
    group is one row.
    """

    key = "grid"
    topic = Topic.LAYOUT
    columns: Positive = Field(description="How many piles there are in each row.")
    examples = ("tableau: {count: 4, grid: {columns: 2}, to: [above, below, foundation]}",)

    def describe(self) -> str:
        return f"the piles stand in rows of {number(self.columns)}"

    def shape(self, group: PileGroup, plan: Plan) -> None:
        group.columns = self.columns

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if group.places:
            yield "use either peaks or grid."
