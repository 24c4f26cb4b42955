"""`receive`: how many cards arrive at once."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.model.moves import Kind
from patiencekit.parts.fields import choice
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.applying import cards_move_together, is_taker
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import a_pile


class Receive(Setting, GroupAbility):
    """How many cards may arrive at once: `one`, `many`, or `complete` to fill the pile."""

    key = "receive"
    topic = Topic.ARRIVING
    value: Annotated[str, choice("a number of cards to receive", ("one", "many", "complete"))] = (
        "one"
    )
    examples = ("tableau: {move: runs, receive: one}",)

    def shape(self, group: PileGroup, plan: Plan) -> None:
        if self.value != "one":
            group.most = group.capacities

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if self.value == "complete" and max(group.capacities) > len(plan.deck):
            yield "a pile can only be completed if it has a capacity."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile in rules.of(group) if self.value == "complete" else ():
            pile.fewest = pile.capacity

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if not is_taker(group, rules) or (
            self.value != "complete" and not cards_move_together(rules)
        ):
            return
        if self.value == "complete":
            yield f"{a_pile(group)} must be filled in one move, with a complete run"
        elif self.value == "one" and group.kind == Kind.TABLEAU and max(group.capacities) > 1:
            yield f"{a_pile(group)} takes one card at a time"
        elif self.value == "many" and group.kind != Kind.TABLEAU:
            yield f"{a_pile(group)} may take several cards at once"
