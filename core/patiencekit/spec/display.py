"""Hints on how a game is drawn. They have no bearing on play."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator

from patiencekit.model import limits
from patiencekit.parts.fields import PileNames, Positive, one_or_list, read_name, read_text
from patiencekit.parts.section import Section, read_entries

GAP = "."


def _read_row(value: Any) -> str:
    if not isinstance(value, str) or not (words := read_text(value).replace(",", " ").split()):
        raise ValueError(f'a row is text, such as "f1 {GAP} tableau".')
    if len(words) > limits.PILES:
        raise ValueError(f"a row has at most {limits.PILES} places.")
    return " ".join(word if word == GAP else read_name(word) for word in words)


_Rows = Annotated[
    tuple[str, ...],
    PlainValidator(lambda value: read_entries(_read_row, value)),
    one_or_list({"type": "string"}),
]


class Display(Section):
    """Hints on how to draw the game. They do not affect play."""

    _spelt_out = ("squared", "fanned", "sideways")
    columns: Positive | None = Field(
        None,
        description="How many tableau piles are drawn in a row, whatever the shape of the screen.",
    )
    squared: PileNames = Field(
        (), description="Piles to draw as a neat stack, so that only the top card shows."
    )
    fanned: PileNames = Field((), description="Piles to draw with their cards spread downwards.")
    sideways: PileNames = Field(
        (), description="Piles to draw with their cards spread to the right."
    )
    plan: _Rows = Field(
        (),
        description="Where the piles go on the table, with one line of text for each row. A row "
        "can hold pile ids, ranges such as `f1-f4`, names of groups, and a dot for a gap. Piles "
        "that you leave out are placed as usual.",
    )
