"""`draw`: how many cards the stock gives."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import PlainValidator

from patiencekit.abilities.groups.draw_steps import DrawSteps
from patiencekit.abilities.groups.draw_to import DrawTo
from patiencekit.abilities.groups.skip_spaces import SkipSpaces
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import WHOLE, Numbers, is_none, one_or_list, read_numbers
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import name_piles, names_in
from patiencekit.spec.words import each_of, number, so_many


class DrawCount(Setting, GroupAbility):
    """How many cards the stock deals at a time. Only the stock has this key.

    The move `deal` gives this many cards to each pile in `draw-to`. A list gives a number for each
    pass, and its last number holds for any later pass. With `none`, the player cannot draw.
    """

    key = "draw"
    kinds = (Kind.STOCK,)
    topic = Topic.DRAWING
    value: Annotated[
        Numbers | None,
        PlainValidator(lambda value: 0 if is_none(value) else read_numbers(value)),
        one_or_list(WHOLE, "none"),
    ] = None
    examples = ("stock: {draw: 3}", "stock: {draw: [2, 1]}\nredeal: {times: 1}")

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if isinstance(self.value, tuple) and 0 in self.value:
            yield "every pass must draw at least one card."
        nowhere = not group[DrawTo].value and not plan.piles(*names_in(group[DrawTo].targets))
        if self.value and nowhere and not group.has(DrawSteps):
            cure = "Add a waste, name piles in draw-to, or write draw: none."
            yield group.path, f"the stock's cards have nowhere to go. {cure}"

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        if self.value:
            rules.draw.rounds = self.value if isinstance(self.value, tuple) else (self.value,)

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if group.has(DrawSteps) or any(action.name == "deal" for action in rules.actions):
            return
        if not self.value:
            yield "you do not draw from the stock"
            return
        first, *later = self.value if isinstance(self.value, tuple) else (self.value,)
        targets, skips = group[DrawTo].targets, group[SkipSpaces].value
        cards = f"{so_many(first)} at a time from the stock to"
        if skips:
            yield f"deal {cards} each pile that is not empty in {name_piles(targets)}"
        elif len(rules.draw.targets.resolve() or ()) == 1:
            yield f"turn {cards} {name_piles(targets).replace('foundations', 'foundation')}"
        else:
            yield f"deal {cards} {each_of(targets)}"
        if later:
            numbers = ", then ".join(map(number, later))
            yield f"with each redeal that number changes: {numbers} from then on"
