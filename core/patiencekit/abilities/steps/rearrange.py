"""Steps that rearrange cards where they lie."""

from typing import Annotated

from pydantic import Field

from patiencekit.abilities.selectors.neighbours import Above, Below, Column, Left, Right, Row
from patiencekit.abilities.selectors.roles import THIS
from patiencekit.parts.fields import choice
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import ALL, Face, Flip, ForEach, If, Shift
from patiencekit.primitives.selectors import HAND, HERE, Fixed, Nth, Place, Where
from patiencekit.primitives.tests import Size, all_of, first_filled, is_empty
from patiencekit.spec.ability import SelectorAbility
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import each_of

_EVERY_ROLE = dict.fromkeys(("here", "source", "target", "picked"), frozenset[int]())


class Rotate(StepAbility):
    """Moves the bottom card of each pile that you name to the top of that pile."""

    key = "rotate"
    value: Piles
    examples = ("actions:\n  cut: {times: 2, pick: 1, steps: [{rotate: this}]}",)

    def describe(self) -> str:
        return f"move the bottom card of {each_of(self.value)} to its top"

    def lower(self, rules: Rulebook) -> Effects:
        rotate = Shift(HERE, HERE, face=Face.KEPT, place=Place.BOTTOM)
        return (ForEach(rules.select(self.value), (rotate,)),)


class Swap(StepAbility):
    """Exchanges the top cards of two piles. If you name more piles, it uses the first two."""

    key = "swap"
    value: Piles
    examples = ("actions:\n  trade: {times: 1, pick: 1, steps: [{swap: [this, waste]}]}",)

    def describe(self) -> str:
        return f"swap the top cards of {name_piles(self.value)}"

    def lower(self, rules: Rulebook) -> Effects:
        piles = rules.select(self.value)
        known = piles.resolve(0)
        if known is not None and len(known) < 2 and piles in (HERE, Fixed(known)):
            rules.refuse("name two piles, as in swap: [this, waste].")
        if Where in rules._footprint((piles,), _EVERY_ROLE).features:
            rules.refuse("the two piles must not depend on where the cards lie.")
        first, second = Nth(piles, 0), Nth(piles, 1)
        swap = (Shift(first, HAND), Shift(second, first), Shift(HAND, second))
        return (If(all_of((Size(first, 1), Size(second, 1))), swap),)


_WAYS: dict[type, tuple[type[SelectorAbility], str]] = {
    Left: (Row, "left"),
    Right: (Row, "right"),
    Above: (Column, "top"),
    Below: (Column, "bottom"),
}


class CloseUp(StepAbility):
    """Slides whole piles along to close the gaps between them.

    The piles keep their order, and move towards the first one that you name. Write `left`, `right`,
    `above` or `below` instead to close up the row or column of `this` pile in that direction.
    """

    key = "close-up"
    value: Piles
    examples = (
        "actions:\n  tidy: {steps: [{close-up: tableau}]}",
        "after: [{emptied: tableau, steps: [{close-up: right}]}]",
    )

    def describe(self) -> str:
        if way := self._way():
            return f"close up the gaps in that {way[0].key}, towards the {way[1]}"
        return f"close up the gaps in {name_piles(self.value)}, keeping the order"

    def _way(self) -> tuple[type[SelectorAbility], str] | None:
        alone = len(self.value) == 1 and getattr(self.value[0], "value", None) == THIS
        return _WAYS.get(type(self.value[0])) if alone else None

    def lower(self, rules: Rulebook) -> Effects:
        way = self._way()
        piles = rules.select((way[0].model_construct(),) if way else self.value)
        backwards = way is not None and way[1] in ("right", "bottom")
        if piles.resolve(0) is None:
            rules.refuse("these piles must be the same all through the game. Name them.")

        def later(pile: int) -> tuple[int, ...]:
            line = (piles.resolve(pile) or ())[:: -1 if backwards else 1]
            return line[line.index(pile) + 1 :] if pile in line else ()

        next_pile = first_filled(rules.related(HERE, later))
        fill = If(is_empty(HERE), (Shift(next_pile, HERE, ALL, face=Face.KEPT),))
        return (ForEach(piles, (fill,), backwards),)


class Turn(StepAbility):
    """Turns the top card of each pile that you name face up or face down.

    A card stays face down only in a pile where exposed cards do not turn up by themselves. See
    `face-up`.
    """

    key = "turn"
    value: Piles
    face: Annotated[str, choice("a way to turn a card", ("up", "down"))] = Field(
        "up", description="Which way the card lies afterwards: `up` or `down`."
    )
    examples = (
        "reserve: {deal: 2, face-up: none}\nafter: [{draw: true, steps: [{turn: reserve}]}]",
        "reserve: {deal: 2, face-up: none}\n"
        "after:\n"
        "  - {draw: true, steps: [{turn: reserve}]}\n"
        "  - {move: any, steps: [{turn: reserve, face: down}]}",
    )

    def describe(self) -> str:
        return f"turn the top card of {each_of(self.value)} face {self.face}"

    def lower(self, rules: Rulebook) -> Effects:
        return (Flip(rules.select(self.value), Face(self.face)),)
