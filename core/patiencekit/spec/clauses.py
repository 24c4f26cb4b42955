"""The small mappings that many abilities share: builds, conditions and gates."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from patiencekit.model.cards import SUITS
from patiencekit.model.moves import Kind
from patiencekit.parts.base import (
    CardPredicate,
    Condition,
    MovePredicate,
    PairPredicate,
    Part,
    WinCondition,
    all_described,
)
from patiencekit.parts.deferred import Classes, Known, outline
from patiencekit.parts.fields import (
    PATTERN,
    Flag,
    Off,
    Patterns,
    Reads,
    ReadsWith,
    Schema,
    is_none,
    keyword,
    read_choice,
    read_distinct,
    read_flag,
    read_pattern,
    read_rank,
    read_suit,
    read_whole,
)
from patiencekit.parts.predicates import DIRECTIONS, SUIT_RULES, RankOrder, SuitRule
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Section, read_entries
from patiencekit.spec.ability import ConditionAbility, GateAbility
from patiencekit.spec.open import Clause
from patiencekit.spec.selecting import PileLimit

_DIRECTION_SYNONYMS = {
    **{
        link.join(ways): "up-or-down"
        for link in ("-or-", "-and-", "-", "/", "-/-")
        for ways in (("up", "down"), ("down", "up"))
    },
    "both": "up-or-down",
    "either": "up-or-down",
    "ascending": "up",
    "descending": "down",
    "same": "same-rank",
    "any-lower": "lower",
    "any-higher": "higher",
}
_SUIT_SYNONYMS = {
    **dict.fromkeys(("alternating", "alternate-colour", "alternate-colours"), "alternate"),
    **dict.fromkeys(("alternating-colour", "alternating-colours", "red-black"), "alternate"),
    **{f"{rule}-suit": rule for rule in ("same", "different", "any")},
    "colour": "same-colour",
}


def _read_step(value: Any) -> Any:
    return read_whole(
        value["by"] if isinstance(value, Mapping) and [*value] == ["by"] else value, 1, 12
    )


def _read_direction(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return _an_order(read_distinct(read_rank, value))
    return read_choice(value, "a direction", DIRECTIONS, _DIRECTION_SYNONYMS)


def _read_suit_rule(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return _an_order(read_distinct(read_suit, value))
    return read_choice(value, "a suit rule", tuple(SUIT_RULES), _SUIT_SYNONYMS)


def _an_order(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) < 2:
        raise ValueError("an order needs at least two entries.")
    return names


def _word_or_list(words: Iterable[str], item: Schema) -> Schema:
    return {"anyOf": [{"enum": list(words)}, {"type": "array", "items": item, "minItems": 2}]}


_STEP = {"type": "integer", "minimum": 1, "maximum": 12}
_SUIT = {"enum": list(map(str, SUITS))}
Direction = Annotated[
    str | tuple[str, ...], Reads(_read_direction, _word_or_list(DIRECTIONS, PATTERN))
]
SuitChoice = Annotated[
    str | tuple[str, ...], Reads(_read_suit_rule, _word_or_list(SUIT_RULES, _SUIT))
]
Wrap = Annotated[
    bool | Literal["from-base"],
    Reads(lambda value: read_flag(value, "from-base"), {"enum": [True, False, "from-base"]}),
]
Stride = Annotated[
    int, Reads(_read_step, {"anyOf": [_STEP, {"type": "object", "properties": {"by": _STEP}}]})
]


class Build(Clause):
    """A build says which card may be put on which. All of its keys must hold.

    A face-down card never fits a build.
    """

    part_bases = (PairPredicate, CardPredicate)
    _spelt_out = ("direction", "suit", "wrap", "step")
    direction: Direction = Field(
        "down",
        description="How the card's rank must compare with the rank of the card under it. `down`, "
        "`up` and `up-or-down` mean the next rank. `lower` and `higher` allow a gap of any size. "
        "`same-rank` needs equal ranks, and `any` ignores rank. A list of ranks gives an order of "
        "your own.",
    )
    suit: SuitChoice = Field(
        "any",
        description="How the card's suit must compare with the suit of the card under it: `same`, "
        "`alternate` (the other colour), `same-colour`, `different` (any other suit) or `any`. "
        "With a list, the suits must follow in that order, and the first comes again after the "
        "last.",
    )
    wrap: Wrap = Field(
        False,
        description="Whether the highest and the lowest rank count as neighbours, so that a build "
        "can go on between king and ace. Foundations wrap unless you say otherwise. With "
        "`from-base`, king and ace are neighbours, but the base rank and the rank below it are "
        "not.",
    )
    step: Stride = Field(
        1,
        description="How many ranks apart the two cards must be. `2` can also be written `{by: "
        "2}`.",
    )

    def predicates(self) -> tuple[Part, ...]:
        order = RankOrder.model_construct(direction=self.direction, step=self.step, wrap=self.wrap)
        return (order, SuitRule.model_construct(rule=self.suit), *self.parts)


class Match(Build):
    """How two cards must relate. Any two match unless a key says otherwise."""

    direction: Direction = Field(
        "any", description="How the ranks must compare. The values are those of a build."
    )

    def limits(self) -> list[Part]:
        """The predicates that rule some pair out."""
        order, suit, *parts = self.predicates()
        return [order] * (self.direction != "any") + [suit] * (self.suit != "any") + parts


class NamedParts(Clause):
    """A clause of parts alone, where a part with no settings may be given by its bare key."""

    @classmethod
    def expand(cls, value: Any) -> Any:
        return {keyword(value): None} if keyword(value) else value


def _is_whole(condition: Any) -> bool:
    return isinstance(condition, Mapping) and "piles" in condition


class Win(NamedParts):
    """What wins the game. All conditions must hold."""

    part_bases = (Condition, ConditionAbility)

    @classmethod
    def expand(cls, value: Any) -> Any:
        if isinstance(value, list | tuple):
            raise ValueError(
                "a list does not say whether all its conditions must hold, or one. For all, write "
                "one mapping, as in {empty: [tableau, stock]}. For one, put the list under any-of."
            )
        return super().expand(value)

    @classmethod
    def _regrouped(cls, value: Mapping[str, Any], registry: Any) -> Mapping[str, Any]:
        """`is` and its like stand beside a condition on piles, and belong below it."""
        if "is" not in value or "is" in (classes := cls.part_classes(registry)):
            return value
        named = [key for key in value if key in classes and "is" in classes[key].own_keys()]
        owners = [key for key in named if not is_none(value[key]) and not _is_whole(value[key])]
        if len(owners) > 1 or not named:
            raise ValueError('"is" must stand beside either "every" or "some".')
        # Where none needs them, they are left from a parent whose condition was replaced.
        beside = {k for key in named for k in classes[key].own_keys() if k not in classes}
        below = {key: item for key, item in value.items() if key in beside}
        moved = {owner: {"piles": value[owner], **below} for owner in owners}
        return {key: item for key, item in value.items() if key not in beside} | moved

    def describe(self) -> str:
        clauses = [all_described([part]) for part in self.parts]
        # What followed "either a, or b" would seem to belong to b.
        clauses.sort(key=lambda clause: clause.startswith("either "))
        joins = any(word in clause for clause in clauses for word in (" and ", " or "))
        return ", and ".join(clauses) if joins else all_described(self.parts)


class When(Win):
    """Conditions on the position. All must hold."""

    @classmethod
    def part_classes(cls, registry: Registry) -> Classes:
        return super().part_classes(registry).where(lambda part: not _only_wins(part))


def _only_wins(known: Known) -> bool:
    base, flagged = outline(known), getattr(known, "wins_only", False)
    return issubclass(base, WinCondition) or (issubclass(base, ConditionAbility) and flagged)


class Gate(Clause):
    """A gate describes moves that a pile accepts. All of its keys must hold.

    `king` is short for `{cards: king}`, and `reserve` is short for `{from: reserve}`.
    """

    part_bases = (CardPredicate, MovePredicate, GateAbility)
    from_: PileLimit = Field(None, description="The piles that the cards may come from, or `any`.")
    cards: Patterns | None = Field(
        None,
        description="The cards that are accepted. When several cards move together, this tests "
        "the one at the bottom.",
    )
    single: Flag | None = Field(None, description="If true, cards must arrive one at a time.")
    when: Annotated[When | None, Off] = Field(
        None,
        description="Conditions that must hold before the move. In them, `this` is the pile that "
        "the cards go to.",
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        if isinstance(value, Mapping):
            return value
        if value is True or keyword(value) in ("any", "yes", "true"):
            return {}
        if keyword(value).removesuffix("s") in tuple(Kind):
            return {"from": value}
        return {"cards": read_pattern(value, "none")}

    def to_data(self) -> Any:
        return super().to_data() or "any"


def entries(model: type[Section]) -> ReadsWith:
    """In `Annotated`: `none`, one mapping or a list of them."""
    return ReadsWith(
        lambda value, registry: read_entries(partial(model.model_validate, context=registry), value)
    )


Alternatives = Annotated[tuple[When, ...], entries(When)]
