"""The Spec: a whole rule file, validated."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainValidator, WithJsonSchema

from patiencekit.model import limits
from patiencekit.model.cards import RANK_NAMES, SUITS, Deck, Suit, parse_rank, parse_suit
from patiencekit.model.errors import quote, suggest
from patiencekit.model.moves import Kind
from patiencekit.parts.base import PileType
from patiencekit.parts.fields import (
    PATTERN,
    WHOLE,
    Off,
    Text,
    Whole,
    each,
    is_none,
    keyword,
    one_or_list,
    read_distinct,
    read_rank,
    read_suit,
    read_text,
    read_whole,
)
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Path, Reader, Section, read_entries
from patiencekit.spec.ability import GameAbility
from patiencekit.spec.display import Display
from patiencekit.spec.group import Group, group_data, read_group
from patiencekit.spec.open import Open, written

ABOUT_KEYS = ("name", "aliases", "family", "description", "source", "display")
"""Keys that tell about a game and have no bearing on its play."""

_FEWER_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_COLOURS = {"red": ("hearts", "diamonds"), "black": ("spades", "clubs")}


_MORE = "Use copies for more of each card."


def _read_suits(value: Any) -> Any:
    if named := _COLOURS.get(keyword(value)) or parse_suit(keyword(value)):
        value = named if isinstance(named, tuple) else [named]
    listed = isinstance(value, list | tuple)
    if keyword(value).isalpha():
        advice = suggest(value, (*map(str, SUITS), *_COLOURS))
        raise ValueError(f"{quote(value)} is neither a suit nor a number of suits. {advice}")
    return read_distinct(read_suit, value, _MORE) if listed else read_whole(value, 1, 4)


def _read_ranks(value: Any) -> Any:
    if keyword(value).isalpha() and parse_rank(keyword(value)):
        raise ValueError(
            f"{quote(value)} could be the only rank or the highest. Write a list of ranks, or how "
            f"many there are, as in ranks: {parse_rank(keyword(value))}."
        )
    listed = isinstance(value, list | tuple)
    return read_distinct(read_rank, value, _MORE) if listed else read_whole(value, 1, 13)


class DeckSpec(Section):
    """The cards that the game is played with. The default is one deck of 52."""

    _spelt_out = ("copies", "suits", "ranks")
    copies: Annotated[
        int, PlainValidator(lambda v: read_whole(v, 1, limits.DECK_CARDS)), WithJsonSchema(WHOLE)
    ] = Field(1, description="How many there are of each card. Write 2 for a game with two decks.")
    suits: Annotated[
        int | tuple[str, ...],
        PlainValidator(_read_suits),
        one_or_list({"type": ["string", "integer"]}),
    ] = Field(
        4,
        description="The suits in the deck, as a list or a number. A number takes that many of "
        "spades, hearts, diamonds and clubs, in that order.",
    )
    ranks: Annotated[int | tuple[str, ...], PlainValidator(_read_ranks), one_or_list(PATTERN)] = (
        Field(
            13,
            description="The ranks, as a list from lowest to highest. A number takes that many "
            "ranks, counting up from the ace.",
        )
    )
    jokers: Whole = Field(
        0, description="How many jokers are added. A joker fits no build unless it is `wild`."
    )

    def cards(self) -> Deck:
        suits = _FEWER_SUITS[: self.suits] if isinstance(self.suits, int) else self.suits
        ranks = RANK_NAMES[: self.ranks] if isinstance(self.ranks, int) else self.ranks
        return Deck(
            self.copies,
            tuple(suit for suit in SUITS if suit in suits),
            tuple(RANK_NAMES.index(name) + 1 for name in ranks),
            self.jokers,
        )


class Declared(NamedTuple):
    """The groups under one top-level key."""

    type: PileType
    groups: tuple[Group, ...]


class Spec(Open):
    """The rules of one game."""

    part_bases = (GameAbility,)
    _spelt_out = ("aliases", "deck")
    name: Text | None = Field(
        None, description="The name that players see. By default it is made from the game's id."
    )
    aliases: Annotated[
        tuple[str, ...], PlainValidator(each(read_text)), one_or_list({"type": "string"})
    ] = Field((), description="Other names for the game. It can be loaded by any of them.")
    family: Text | None = Field(
        None, description="The family of related games that it is listed under."
    )
    description: Text | None = Field(
        None, description="A sentence or two that tell a player what the game is like."
    )
    source: Text | None = Field(
        None, description="Where its rules come from, such as a book or another program."
    )
    display: Annotated[Display | None, Off] = Field(None, description=Display.__doc__)
    deck: DeckSpec = Field(DeckSpec.model_construct(), description=DeckSpec.__doc__)

    @classmethod
    def open_keys(cls, registry: Registry) -> Mapping[str, Reader]:
        def read(pile_type: PileType, value: Any) -> Declared | None:
            if is_none(value):
                return None
            read_one = partial(read_group, pile_type, registry)
            optional = pile_type.kind in (Kind.CELL, Kind.RESERVE) and isinstance(value, Mapping)
            if optional and value.get("count") in ("0", 0):
                read_one({**value, "count": 1})  # Its other keys are still checked.
                return Declared(pile_type, ())
            return Declared(pile_type, read_entries(read_one, value))

        piles = {key: partial(read, known) for key, known in registry.pile_types.items()}
        return {**super().open_keys(registry), **piles}

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return key == "deck"

    @property
    def declared(self) -> list[Declared]:
        """In an order that the file's own has no part in: by kind, the built-in type first."""
        kinds = list(Kind)
        found = [part for part in self.parts if isinstance(part, Declared) and part.groups]
        return sorted(found, key=lambda d: (kinds.index(d.type.kind), d.type.key != d.type.kind))

    def groups(self) -> Iterator[tuple[Path, PileType, Group]]:
        """Each group, with where it stands in the file and its type."""
        for pile_type, groups in self.declared:
            for place, group in enumerate(groups):
                yield (pile_type.key, place), pile_type, group

    @property
    def abilities(self) -> list[GameAbility]:
        return [part for part in self.parts if isinstance(part, GameAbility)]

    def to_data(self) -> Any:
        """Every key with its value, defaults included."""
        data = Section.to_data(self) | written(self.abilities)
        for pile_type, groups in self.declared:
            listed = [group_data(pile_type, group) for group in groups]
            data[pile_type.key] = listed[0] if len(listed) == 1 else listed
        return data
