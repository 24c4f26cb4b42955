"""Deals in which cards go to the foundations as they turn up: Citadel, Frog and their like."""

from typing import ClassVar, Literal

from pydantic import Field, field_validator

import patiencekit as pk
from patiencekit_variants.released import first_revision


class Founding(pk.Deal):
    """Deals row by row, but plays a card straight to a foundation if it fits there."""

    key = "founding"
    revision: ClassVar[str] = first_revision(__name__)
    cards: Literal["any", "aces"] = Field(
        "any", description="Which cards go to a foundation if they fit: `any` or `aces`."
    )
    place: Literal["skipped", "refilled"] = Field(
        "skipped",
        description="What happens to the pile that the card was meant for. With `skipped` it has "
        "one card fewer. With `refilled` it gets the next card instead.",
    )
    during: Literal["deal", "whole-game"] = Field(
        "deal",
        description="With `deal`, this happens only in the deal. With `whole-game`, it also "
        "happens to cards drawn from the stock, and the next card is always drawn in their place.",
    )

    @field_validator("cards", mode="before")
    @classmethod
    def _one_spelling(cls, value: object) -> object:
        typed = str(value).strip().lower()
        return {"ace": "aces", "aces": "aces", "a": "aces", "any": "any", "all": "any"}.get(
            typed, value
        )

    def deal(self, table: pk.Table) -> None:
        for pile in table.rows():
            while table.deck:
                card = table.deck.pop(0)
                foundation = table.foundation_for(card) if self._goes_up(card) else None
                table.piles[foundation or pile].append(card)
                if foundation is None or self.place == "skipped":
                    break

    def founds_drawn(self, card: pk.Card) -> bool:
        return self.during == "whole-game" and self._goes_up(card)

    def _goes_up(self, card: pk.Card) -> bool:
        return self.cards == "any" or card.rank == 1

    def describe(self) -> str:
        card = "an ace" if self.cards == "aces" else "any card"
        when = "the deal" if self.during == "deal" else "the deal or a later draw"
        then = "its pile goes without" if self.place == "skipped" else "the next takes its place"
        return f"in {when}, {card} goes straight to a foundation if it fits, and {then}"
