"""`slots`: which empty foundation a card starts."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import PlainValidator

from patiencekit.abilities.groups.build import Building
from patiencekit.model.cards import SUITS
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import one_or_list, per_pile, read_choice, read_suit, spread
from patiencekit.primitives.cards import Cards
from patiencekit.primitives.selectors import MOVING
from patiencekit.primitives.tests import CardIn
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.applying import cards_must_fit
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import in_turn

_WAYS = ("in-order", "by-suit", "any")


def _read(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return per_pile(read_suit)(value)
    return read_choice(value, "a way to assign foundations", _WAYS)


class Slots(Setting, GroupAbility):
    """Which empty foundation a card may start. Only foundations have this key.

    - `in-order`: the leftmost one that the card fits. This is the default.
    - `by-suit`: each foundation belongs to one suit.
    - `any`: whichever the player likes.
    - A list of suits, with one for each foundation.
    """

    key = "slots"
    kinds = (Kind.FOUNDATION,)
    topic = Topic.BUILDING
    value: Annotated[
        str | tuple[str, ...] | None,
        PlainValidator(_read),
        one_or_list({"enum": [*_WAYS, *map(str, SUITS)]}),
    ] = None
    examples = ("foundation: {slots: by-suit}",)

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value if isinstance(self.value, tuple) else None

    def shape(self, group: PileGroup, plan: Plan) -> None:
        count, suits = len(group.piles), plan.deck.suits
        if self.value == "by-suit":
            group.suits = tuple(suits[place * len(suits) // count].value for place in range(count))
        elif isinstance(self.value, tuple):
            group.suits = spread(self.value, count)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        count, suits = len(group.piles), len(plan.deck.suits)
        if self.value == "by-suit" and count % suits:
            yield f"{count} foundations cannot be shared among {suits} suits."
        yield from plan.lacking(group.suits)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile, suit in zip(rules.of(group), group.suits, strict=True):
            pile.in_order = self.value == "in-order"
            if suit != "any":
                test = CardIn(MOVING, Cards((suit,)))
                pile.starts = (
                    test.because("base", f"{pile.id} belongs to the {suit}"),
                    *pile.starts,
                )

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if group[Building].tells_suits(group, rules) or not cards_must_fit(group, rules):
            return
        if isinstance(self.value, tuple):
            yield f"from left to right, they are started with {in_turn(self.value)}"
        elif self.value == "by-suit":
            yield "each foundation is started with a card of its own suit"
        elif self.value == "any" and group.piles[1:]:
            yield "they may be started in any order"
