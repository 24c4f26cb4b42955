"""The Spec: a whole rule file, validated."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import (
    Field,
    PlainValidator,
    SkipValidation,
    WithJsonSchema,
)

from patiencekit.model import limits
from patiencekit.model.cards import RANK_NAMES, SUITS, Deck, Suit, parse_rank, parse_suit, rank_name
from patiencekit.model.moves import Kind
from patiencekit.parts.base import Condition, Deal, Part, PileType
from patiencekit.parts.conditions import AllFounded
from patiencekit.parts.deals import ByRows
from patiencekit.parts.fields import (
    PATTERN,
    WHOLE,
    Flag,
    Off,
    PileLimit,
    PileNames,
    Text,
    each,
    one_or_list,
    per_pile,
    read_choice,
    read_text,
    read_whole,
)
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Path, Reader, Section, read_entries
from patiencekit.spec.clauses import Clause, Dealing, Pairs, Win
from patiencekit.spec.display import Display
from patiencekit.spec.group import Group, read_group

ABOUT_KEYS = ("name", "aliases", "family", "description", "source", "display")
"""Keys that tell about a game and have no bearing on its play."""

_FEWER_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)


def _read_suits(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return read_whole(value, 1, 4)
    names = tuple(map(str, SUITS))
    return _once(
        per_pile(lambda v: str(parse_suit(str(v)) or read_choice(v, "a suit", names))), value
    )


def _read_ranks(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return read_whole(value, 1, 13)

    def read(item: Any) -> str:
        rank = parse_rank(str(item))
        return rank_name(rank) if rank else read_choice(item, "a rank", RANK_NAMES)

    return _once(per_pile(read), value)


def _once(read: Reader, value: Any) -> Any:
    names = read(value)
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        raise ValueError(f'"{twice[0]}" is listed twice. Use copies for more of each card.')
    return names


class DeckSpec(Section):
    """The cards that the game is played with."""

    copies: Annotated[
        int, PlainValidator(lambda v: read_whole(v, 1, limits.DECK_CARDS)), WithJsonSchema(WHOLE)
    ] = Field(1, description="How many there are of each card: 2 for two decks.")
    suits: Annotated[
        int | tuple[str, ...],
        PlainValidator(_read_suits),
        one_or_list({"type": ["string", "integer"]}),
    ] = Field(4, description="A list, or how many of spades, hearts, diamonds and clubs.")
    ranks: Annotated[int | tuple[str, ...], PlainValidator(_read_ranks), one_or_list(PATTERN)] = (
        Field(13, description="A list from lowest to highest, or how many counting from the ace.")
    )

    def cards(self) -> Deck:
        suits = _FEWER_SUITS[: self.suits] if isinstance(self.suits, int) else self.suits
        ranks = RANK_NAMES[: self.ranks] if isinstance(self.ranks, int) else self.ranks
        return Deck(
            self.copies,
            tuple(suit for suit in SUITS if suit in suits),
            tuple(RANK_NAMES.index(name) + 1 for name in ranks),
        )


class FirstMove(Section):
    """The move that must open the game. Nothing else is legal before it, and nothing refills."""

    from_: PileLimit = Field(None, description="The piles that it may take a card from.")
    to: PileLimit = Field(None, description="The piles that it may take the card to.")
    then_deal: PileNames | None = Field(
        None, description="Once it is made, the stock deals a card to each of these that is empty."
    )


class Redeal(Section):
    """Once the stock is empty, the move `deal` gathers cards to be played again."""

    times: Annotated[
        int | Literal["unlimited"],
        PlainValidator(lambda value: read_whole(value, 0, limits.NUMBER, "unlimited")),
        WithJsonSchema({"anyOf": [WHOLE, {"const": "unlimited"}]}),
    ] = Field(1, description="How many redeals there are.")
    shuffle: Flag = Field(False, description="Whether the gathered cards are shuffled.")
    gather: PileNames = Field(
        ("waste",),
        description="The piles gathered. They become the stock or, in a game without one, are "
        "stacked with the first on top and cut back into face-up piles of their first size. "
        "`by-deal` leaves it all to a plugin's deal.",
    )


class Declared(NamedTuple):
    """The groups under one top-level key."""

    type: PileType
    groups: tuple[Group, ...]


class Spec(Section):
    """The rules of one game."""

    name: Text | None = Field(None, description="The game's name. By default, made from its id.")
    aliases: Annotated[
        tuple[str, ...], PlainValidator(each(read_text)), one_or_list({"type": "string"})
    ] = Field((), description="Other names that it loads by.")
    family: Text | None = Field(None, description="The family that it is listed under.")
    description: Text | None = Field(None, description="What is special about it.")
    source: Text | None = Field(None, description="Whose rules it follows.")
    display: Annotated[Display | None, Off] = Field(None, description=Display.__doc__)
    deck: DeckSpec = Field(DeckSpec.model_construct(), description=DeckSpec.__doc__)
    deal: Annotated[Dealing | None, Off] = Field(None, description=Dealing.__doc__)
    first_move: Annotated[FirstMove | None, Off] = Field(None, description=FirstMove.__doc__)
    redeal: Annotated[Redeal | None, Off] = Field(None, description=Redeal.__doc__)
    pairs: Annotated[Pairs | None, Off] = Field(None, description=Pairs.__doc__)
    win: Annotated[Win | None, Off] = Field(None, description=Win.__doc__)
    parts: SkipValidation[tuple[Any, ...]] = ()

    @classmethod
    def open_keys(cls, registry: Registry) -> Mapping[str, Reader]:
        def read(pile_type: PileType, value: Any) -> Declared:
            read_one = partial(read_group, pile_type, registry)
            optional = pile_type.kind in (Kind.CELL, Kind.RESERVE) and isinstance(value, Mapping)
            if optional and value.get("count") in ("0", 0):
                read_one({**value, "count": 1})  # Its other keys are still checked.
                return Declared(pile_type, ())
            return Declared(pile_type, read_entries(read_one, value))

        return {key: partial(read, known) for key, known in registry.pile_types.items()}

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return key in ("deck", "redeal")

    @property
    def declared(self) -> list[Declared]:
        """In an order that the file's own has no part in: by kind, the built-in type first."""
        kinds = list(Kind)
        found: list[Declared] = [entry for entry in self.parts if entry.groups]
        return sorted(found, key=lambda d: (kinds.index(d.type.kind), d.type.key != d.type.kind))

    def groups(self) -> Iterator[tuple[Path, PileType, Group]]:
        """Each group, with where it stands in the file and its type."""
        for pile_type, groups in self.declared:
            for place, group in enumerate(groups):
                yield (pile_type.key, place), pile_type, group

    @property
    def dealing(self) -> Deal:
        deals = [part for part in (self.deal.parts if self.deal else ()) if isinstance(part, Deal)]
        return deals[0] if deals else ByRows.model_construct()

    @property
    def win_conditions(self) -> tuple[Condition, ...]:
        parts = self.win.parts if self.win else ()
        return tuple(p for p in parts if isinstance(p, Condition)) or (
            AllFounded.model_construct(),
        )

    def clauses(self) -> Iterator[tuple[Path, Clause]]:
        """Every mapping that can hold parts, with where it stands."""
        for key, clause in (("deal", self.deal), ("pairs", self.pairs), ("win", self.win)):
            if clause:
                yield (key,), clause
        for path, _, group in self.groups():
            if group.draw_when:
                yield (*path, "draw-when"), group.draw_when
            for key in ("build", "run", "takes", "spaces"):
                for place, entry in enumerate(getattr(group, key)):
                    yield (*path, key, place), entry
                    if when := getattr(entry, "when", None):
                        yield (*path, key, place, "when"), when

    def used_parts(self) -> list[Part]:
        return [part for _, clause in self.clauses() for part in clause.parts]

    def to_data(self) -> Any:
        """Every key with its value, defaults included."""
        data = super().to_data()
        for pile_type, groups in self.declared:
            entries = [group.to_data() for group in groups]
            data[pile_type.key] = entries[0] if len(entries) == 1 else entries
        return data
