"""Hints on how a game is drawn. They have no bearing on play."""

from pydantic import Field

from patiencekit.parts.fields import PileNames, Positive
from patiencekit.parts.section import Section


class Display(Section):
    """Hints for front ends on where piles sit and how they fan."""

    _spelt_out = ("squared", "fanned", "sideways")
    columns: Positive | None = Field(
        None, description="How many tableau piles stand in a row, whatever the screen's shape."
    )
    squared: PileNames = Field((), description="Piles drawn with only their top card in sight.")
    fanned: PileNames = Field((), description="Piles drawn with their cards spread downwards.")
    sideways: PileNames = Field((), description="Piles drawn with their cards spread to the right.")
