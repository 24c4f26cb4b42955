"""`move` and `play`: cards from pile to pile."""

import re
from typing import Annotated

from pydantic import Field

from patiencekit.parts.fields import WHOLE, Flag, Patterns, Reads, read_whole
from patiencekit.primitives.base import Effects
from patiencekit.primitives.effects import ALL, Face, ForEach, If, Play, Shift
from patiencekit.primitives.selectors import HERE, CardAt, Place
from patiencekit.primitives.tests import CardIn, all_of, first_filled, with_room
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import any_of, each_of, so_many


def _first_of(piles: Piles) -> str:
    """A step has no choice among its piles, so it takes the first that will do."""
    return re.sub(
        r"\bany (?=of |\w+ pile|pile|cell|foundation)", "the first ", name_piles(piles, "or")
    )


class MoveCards(StepAbility):
    """Moves cards from one pile to another, whether or not they fit there.

    They come from the first pile that you name that is not empty. A single card is turned face up.
    Several cards stay as they lie.
    """

    key = "move"
    value: Piles
    to: Piles = Field(description="Where the cards go: the first of these piles that has room.")
    cards: Annotated[
        int | str,
        Reads(lambda v: read_whole(v, 1, ALL, "all"), {"anyOf": [WHOLE, {"const": "all"}]}),
    ] = Field(1, description="How many cards move together: a number, or `all`.")
    bottom: Flag = Field(
        False, description="If true, the bottom card moves instead of the top card."
    )
    examples = (
        "actions:\n  lift: {times: 2, steps: [{move: waste, to: t1}]}",
        "actions:\n  sweep: {times: 1, pick: 1, steps: [{move: this, to: waste, cards: all}]}",
        "actions:\n  sink: {times: 1, pick: 1, steps: [{move: this, bottom: true, to: waste}]}",
    )

    def describe(self) -> str:
        cards = "all the cards" if isinstance(self.cards, str) else so_many(self.cards)
        cards = "the bottom card" if self.bottom else cards
        return f"move {cards} from {_first_of(self.value)} to {_first_of(self.to)}"

    def lower(self, rules: Rulebook) -> Effects:
        source, target = (
            first_filled(rules.select(self.value)),
            with_room(rules.select(self.to, "to")),
        )
        count = ALL if isinstance(self.cards, str) else self.cards
        if self.bottom and count != 1:
            rules.refuse("only one card can go from the bottom. Leave out either cards or bottom.")
        face, place = (
            Face.UP if count == 1 else Face.KEPT,
            Place.BOTTOM if self.bottom else Place.TOP,
        )
        return (Shift(source, target, count, face=face, place=place),)


class PlayCards(StepAbility):
    """Plays the top card of each pile that you name, if it fits somewhere.

    `this` is the pile that the card comes from. A card stays if another pile covers it. A face-down
    card stays too, except in `draw-steps`. The gates of `takes` and `spaces` limit only the
    player's moves, so this step ignores them.
    """

    key = "play"
    value: Piles
    to: Piles = Field(
        description="The piles to try. The card goes to the first whose `build` accepts it."
    )
    cards: Patterns = Field(("any",), description="The only cards that are played.")
    examples = ("after: [{draw: true, steps: [{play: waste, to: foundation, cards: ace}]}]",)

    def describe(self) -> str:
        card = "the top card" if self.cards == ("any",) else f"{any_of(self.cards)} on top"
        return f"play {card} of {each_of(self.value)} to {_first_of(self.to)} if it fits"

    def lower(self, rules: Rulebook) -> Effects:
        wanted = CardIn(
            CardAt(HERE, peek=rules.occasion == "draw"), rules.cards(self.cards, "cards")
        )
        free = all_of((wanted, rules.uncovered(range(len(rules.piles)))))
        play = If(free, (Play(HERE, rules.select(self.to, "to")),))
        return (ForEach(rules.select(self.value), (play,)),)
