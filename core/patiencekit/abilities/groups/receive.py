"""`receive`: how many cards arrive at once."""

from collections.abc import Iterator
from typing import Annotated, Any

from patiencekit.model import limits
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import WHOLE, Reads, read_choice, read_whole, spread
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.applying import cards_move_together, is_taker
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import a_pile, so_many

_WAYS = ("one", "many", "complete")


def _read(value: Any) -> str | int:
    if not str(value).strip().isdecimal():
        return read_choice(value, "a number of cards to receive", _WAYS)
    count = int(read_whole(value, 1, limits.DECK_CARDS))
    return "one" if count == 1 else count


class Receive(Setting, GroupAbility):
    """How many cards a pile accepts in one move.

    - `one`: a single card. This is the default, except for the tableau.
    - `many`: any number of cards.
    - A number: exactly that many cards.
    - `complete`: only enough cards to fill the pile from empty to its `capacity`.
    """

    key = "receive"
    topic = Topic.ARRIVING
    value: Annotated[str | int, Reads(_read, {"anyOf": [{"enum": list(_WAYS)}, WHOLE]})] = "one"
    examples = ("tableau: {move: runs, receive: one}", "tableau: {move: any, receive: 2}")

    def shape(self, group: PileGroup, plan: Plan) -> None:
        if isinstance(self.value, int):
            group.most = spread(self.value, len(group.piles))
        elif self.value != "one":
            group.most = group.capacities

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if self.value == "complete" and max(group.capacities) > len(plan.deck):
            yield "a pile can only be completed if it has a capacity."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile in rules.of(group) if self.value not in ("one", "many") else ():
            pile.fewest = pile.most

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        is_idle = self.value in ("one", "many") and not cards_move_together(rules)
        if is_idle or not is_taker(group, rules):
            return
        if isinstance(self.value, int):
            yield f"{a_pile(group)} takes exactly {so_many(self.value)} at a time"
        elif self.value == "complete":
            yield f"{a_pile(group)} must be filled in one move, with a complete run"
        elif self.value == "one" and group.kind == Kind.TABLEAU and max(group.capacities) > 1:
            yield f"{a_pile(group)} takes one card at a time"
        elif self.value == "many" and group.kind != Kind.TABLEAU:
            yield f"{a_pile(group)} may take several cards at once"
