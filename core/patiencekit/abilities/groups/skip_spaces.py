"""`skip-spaces`: a stock that deals only onto cards."""

from collections.abc import Iterator

from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Flag
from patiencekit.primitives.selectors import HERE, Join, Nth, Where
from patiencekit.primitives.tests import AnyOf, Full, Not, is_empty, is_filled
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


class SkipSpaces(Setting, GroupAbility):
    """If true, the stock skips empty piles when it deals. Only the stock has this key.

    If all the piles are empty, it deals to the first.
    """

    key = "skip-spaces"
    kinds = (Kind.STOCK,)
    topic = Topic.DRAWING
    value: Flag | None = None
    examples = ("stock: {draw-to: tableau, skip-spaces: true}\nwaste: none",)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        if self.value:
            piles = rules.draw.targets
            filled = Where(piles, is_filled(HERE))
            rules.draw.targets = Join((filled, Where(Nth(piles), is_empty(piles))))
            first_has_room = any(rules.piles[pile].capacity for pile in Nth(piles).resolve() or ())
            all_empty = is_empty(piles) if first_has_room else Not(Full(rules.draw.targets))
            rules.draw.room = AnyOf((Not(Full(filled)), all_empty))

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value and rules.draw.rounds:
            yield "if all are empty, the first is dealt to"
