"""What a game's rules are made of, as a set of words.

The machine, each pruner and the general search's key list the words that they *know*, and switch
off at any other. The words come from the rules themselves, so a rule that nobody has told them of
costs speed and never truth. They are:

- the class of each primitive and record, such as `Size`;
- each field that is not at its default, such as `Size.each`, with its value if that is an enum's,
  such as `Trigger.on=move`;
- each attribute of the Rules that holds something, such as `Rules.pairing`;
- the words in the footprints, such as `shuffle`, and a few that are derived below.
"""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from patiencekit.engine.rules import Rules
from patiencekit.primitives import Lift
from patiencekit.primitives.footprint import HAND_PILE, Footprint

Features = frozenset[str]

_OWN = ("patiencekit.primitives.", "patiencekit.engine.", "patiencekit.model.")


def known(*entries: str) -> Features:
    """Words from entries such as `Size: piles low`, which gives `Size`, `Size.piles`, `Size.low`.

    An entry without a colon is one word.
    """
    words = set()
    for entry in entries:
        name, _, members = entry.partition(":")
        words |= {name, *(f"{name}.{member}" for member in members.split())}
    return frozenset(words)


PILES = known(
    "Rules: book plan spec deck ids index piles stock win deal_step foundations givers takers",
    "Rules: refilled on settles_widely opening",
    "Deck: copies suits ranks",
    "Pile: index id title first share capacity covered_by lifts runs destinations no_destination",
    "Pile: builds starts arrival filling fewest most takes_top in_order chooses_base refill",
    "Pile: flips flips_last face=up face=down",
    "Pile: kind=tableau kind=foundation kind=stock kind=waste kind=reserve kind=cell",
    "Lift: ONE RUNS LONGEST_RUN PILE ANY",
    "Rules: counters",
    "Counter: name start least most worth shown",
    "Opening: sources targets words",
)
"""Piles, the moves between them, and counters so long as no rule uses them."""

GATES = known(
    "AllOf: tests",
    "AnyOf: tests",
    "Fixed: piles",
    "Size: piles low high each",
    "Role: name",
    "source",
    "Among: piles others",
    "CardIn: card cards",
    "CardAt: piles place=moving",
    "moving",
    "Value: counter low high",
    "count",
)
"""What the common `takes`, `spaces`, `draw-when` and `win` are made of."""

TESTS = GATES | known(
    "Pile: departure",
    "Rules: lose",
    "target",
    "here",
    "picked",
    "peek",
    "Related: of table",
    "Where: of test",
    "Nth: of place",
    "Join: parts",
    "CardAt: place=bottom place=any peek",
    "Full: piles",
    "Follows: card onto pairs",
    "Fits: card piles",
    "Run: piles pairs",
    "InSequence: piles pairs any_order",
    "RankSum: piles low high",
    "Every: piles test",
    "Tally: piles test low high",
    "Not: test",
)
"""Every selector, and every test of cards and piles."""

PAIRS = known("Rules: pairing", "Pairing: pairs discard")

EFFECTS = known(
    "Shift: source target count turned face=down face=kept place=bottom place=moving",
    "Play: source targets",
    "Flip: piles face=down face=kept",
    "If: test then otherwise",
    "ForEach: piles effects backwards",
    "Repeat: effects times",
    "Add: counter amount per_card",
    "Set: counter value",
    "counter",
)
"""The effects that need no hand, with counters."""

ACTIONS = known(
    "Rules: actions choices", "Action: name effects picks test buried description ordered"
)

STANDARD = (
    PILES
    | TESTS
    | PAIRS
    | EFFECTS
    | ACTIONS
    | known(
        "Deck: jokers",
        "Pairing: test",
        "hand",
        "redeals",
        "shuffle",
        "shuffle by pass",
        "Shuffle: counter",
        "Draw: stock targets rounds before",
        "Recycle: piles shuffle",
        "Rules: drawing redealing triggers",
        "Drawing: effects test",
        "Redealing: effects times test",
        "Trigger: effects piles action on=first-move on=move on=pair on=draw on=redeal on=action",
        "Trigger: on=emptied on=turned on=always",
    )
)
"""All that the built-in abilities are made of.

A new word goes in none of these sets, but in the `knows` of each that has learnt it.
"""


def features(rules: Rules) -> Features:
    records = (rules.drawing, rules.redealing, *rules.triggers)
    return of_table(rules) | of_records(records) | of_footprints(rules.footprints)


def of_table(rules: Rules) -> Features:
    """The words for the Rules and their records, but for those of dealing and triggers."""
    held = (name for name, value in vars(rules).items() if _holds_rules(rules, name, value))
    words = {_name(type(rules)), *(f"Rules.{name}" for name in held)}
    for lifts in {pile.lifts for pile in rules.piles}:
        flags = (Lift(2**place) for place in range(lifts.bit_length()))
        words |= {f"Lift.{flag.name}" for flag in flags if flag & lifts}
    records = (
        rules.deck,
        rules.pairing,
        rules.opening,
        *rules.piles,
        *rules.actions,
        *rules.counters,
    )
    return of_records(records) | words


def of_footprints(footprints: Iterable[Footprint]) -> Features:
    words: set[str] = set()
    for footprint in footprints:
        words |= {word for word in footprint.features if isinstance(word, str)}
        words |= of_records({id(found): found for found in footprint.primitives}.values())
        if HAND_PILE in footprint.written:
            words.add("hand")
    return frozenset(words)


def of_records(records: Iterable[Any]) -> Features:
    return frozenset(word for record in records if record is not None for word in _words(record))


def _words(record: Any) -> Iterator[str]:
    yield (name := _name(type(record)))
    for field in fields(record) if is_dataclass(record) else ():
        value = getattr(record, field.name)
        if field.name != "reason" and (field.default is MISSING or value != field.default):
            yield f"{name}.{field.name}" + (f"={value.value}" if isinstance(value, Enum) else "")


def _name(kind: type) -> str:
    """A class from elsewhere is never taken for ours of the same name."""
    own = kind.__module__.startswith(_OWN)
    return kind.__name__ if own else f"{kind.__module__}.{kind.__name__}"


def _holds_rules(rules: Rules, name: str, value: object) -> bool:
    derived = name.startswith("_") or isinstance(getattr(type(rules), name, None), cached_property)
    return bool(value) and not derived
