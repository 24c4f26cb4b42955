"""`sink`: cards that go to the bottom of their pile."""

from collections.abc import Iterator

from patiencekit.model.cards import Card
from patiencekit.parts.context import Ranks
from patiencekit.parts.fields import Patterns
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import every_one


class Sink(Setting, GroupAbility):
    """Cards that are moved to the bottom of their pile after the deal."""

    key = "sink"
    topic = Topic.DEAL
    value: Patterns = ()
    examples = ("tableau: {sink: king}",)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        return plan.lacking(self.value)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        if self.value:
            rules.setup.sorts += [(pile, self._stays) for pile in group.piles]

    def _stays(self, card: Card, ranks: Ranks) -> bool:
        return not any(ranks.matches(card, pattern) for pattern in self.value)

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value:
            yield f"then move {every_one(self.value)} to the bottom of the pile that they lie in"
