"""Steps that rearrange cards where they lie."""

from typing import Annotated

from pydantic import Field

from patiencekit.parts.fields import choice
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import ALL, Face, Flip, ForEach, If, Shift
from patiencekit.primitives.selectors import HAND, HERE, Nth, Place
from patiencekit.primitives.tests import Size, all_of, first_filled, is_empty
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import each_of


class Rotate(StepAbility):
    """The bottom card of each pile goes to its top."""

    key = "rotate"
    value: Piles
    examples = ("actions:\n  cut: {times: 2, pick: 1, steps: [{rotate: this}]}",)

    def describe(self) -> str:
        return f"move the bottom card of {each_of(self.value)} to its top"

    def lower(self, rules: Rulebook) -> Effects:
        rotate = Shift(HERE, HERE, face=Face.KEPT, place=Place.BOTTOM)
        return (ForEach(rules.select(self.value), (rotate,)),)


class Swap(StepAbility):
    """The top cards of the first two of some piles change places."""

    key = "swap"
    value: Piles
    examples = ("actions:\n  trade: {times: 1, pick: 1, steps: [{swap: [this, waste]}]}",)

    def describe(self) -> str:
        return f"swap the top cards of {name_piles(self.value)}"

    def lower(self, rules: Rulebook) -> Effects:
        piles = rules.select(self.value)
        first, second = Nth(piles, 0), Nth(piles, 1)
        swap = (Shift(first, HAND), Shift(second, first), Shift(HAND, second))
        return (If(all_of((Size(first, 1), Size(second, 1))), swap),)


class CloseUp(StepAbility):
    """Piles move towards the first of the named ones, in their order, until no gap is between."""

    key = "close-up"
    value: Piles
    examples = ("actions:\n  tidy: {steps: [{close-up: tableau}]}",)

    def describe(self) -> str:
        return f"close up the gaps in {name_piles(self.value)}, keeping the order"

    def lower(self, rules: Rulebook) -> Effects:
        def later(pile: int) -> tuple[int, ...]:
            line = rules.fixed(self.value, here=pile)
            return line[line.index(pile) + 1 :] if pile in line else ()

        next_pile = first_filled(rules.related(HERE, later))
        fill = If(is_empty(HERE), (Shift(next_pile, HERE, ALL, face=Face.KEPT),))
        return (ForEach(rules.select(self.value), (fill,)),)


class Turn(StepAbility):
    """Turn the top card of each pile. Where cards turn up by themselves, it does not stay down."""

    key = "turn"
    value: Piles
    face: Annotated[str, choice("a way to turn a card", ("up", "down"))] = Field(
        "up", description="Which way it then lies."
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
