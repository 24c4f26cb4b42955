"""patiencekit: solitaire games from rule files, to play, embed, solve and compare."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING, Any

from patiencekit.model.collector import collector_paused as _collector_paused

with _collector_paused():
    from patiencekit import primitives
    from patiencekit.game.actions import NamedAction
    from patiencekit.game.catalog import Catalog, PluginWarning, default_catalog, load, variants
    from patiencekit.game.files import write_text
    from patiencekit.game.game import Game
    from patiencekit.game.variant import Variant
    from patiencekit.model.cards import Card, Deck, Suit, rank_name
    from patiencekit.model.errors import (
        DealError,
        IllegalMove,
        LayoutError,
        NotAMove,
        PatienceError,
        PluginError,
        Problem,
        Refusal,
        RuleError,
        SaveError,
        UnknownVariant,
        printable,
    )
    from patiencekit.model.events import BaseChosen, Counted, Event, Flipped, Moved, Redealt, Relaid
    from patiencekit.model.moves import Kind, Move, Status
    from patiencekit.model.text import decode, word
    from patiencekit.parts.base import (
        CardPredicate,
        Condition,
        Deal,
        MovePredicate,
        PairPredicate,
        Part,
        PileType,
        WinCondition,
    )
    from patiencekit.parts.context import Position, Ranks, Table
    from patiencekit.parts.deferred import Deferred
    from patiencekit.parts.fields import Patterns
    from patiencekit.plugins.hooks import hookimpl
    from patiencekit.spec.ability import (
        Ability,
        ConditionAbility,
        DealAbility,
        GameAbility,
        GateAbility,
        GroupAbility,
        SelectorAbility,
        Topic,
    )
    from patiencekit.spec.clauses import When
    from patiencekit.spec.plan import PileGroup, Plan
    from patiencekit.spec.reading.reader import tidy_rules
    from patiencekit.spec.rulebook import Rulebook
    from patiencekit.spec.selecting import Piles, name_piles
    from patiencekit.spec.steps import StepAbility, Steps, tell_steps

if TYPE_CHECKING:
    from patiencekit.engine.fans import Fan
    from patiencekit.engine.geometry import Geometry, Spot
    from patiencekit.engine.view import Marks, PileView, Updated, View
    from patiencekit.game.action_space import ActionSpace, Slot
    from patiencekit.game.atlas import Winnability
    from patiencekit.game.board import Board
    from patiencekit.game.finding import search
    from patiencekit.game.schema import schema
    from patiencekit.game.snapshot import Snapshot
    from patiencekit.game.summary import Summary
    from patiencekit.model.layout_text import format_layout
    from patiencekit.players.assist import (
        Difficulty,
        auto_finish,
        autoplay,
        difficulty,
        is_dead,
        openings,
        winnable_deal,
    )
    from patiencekit.players.chances import Chances, chances
    from patiencekit.players.guesses import sample
    from patiencekit.players.hints import hint
    from patiencekit.players.rewinding import Rewind, last_winnable
    from patiencekit.players.stalling import is_stalled
    from patiencekit.solver.batch.batch import Batch, BatchError
    from patiencekit.solver.result import LimitError, Limits, Result, Verdict
    from patiencekit.solver.solve import SlowSolverWarning, default_max_states, solve
    from patiencekit.spec.writing.diff import Difference
    from patiencekit.study import Player, Turn, compare, tune

__version__ = "0.2.0"

__all__ = [
    "Ability",
    "ActionSpace",
    "BaseChosen",
    "Batch",
    "BatchError",
    "Board",
    "Card",
    "CardPredicate",
    "Catalog",
    "Chances",
    "Condition",
    "ConditionAbility",
    "Counted",
    "Deal",
    "DealAbility",
    "DealError",
    "Deck",
    "Deferred",
    "Difference",
    "Difficulty",
    "Event",
    "Fan",
    "Flipped",
    "Game",
    "GameAbility",
    "GateAbility",
    "Geometry",
    "GroupAbility",
    "IllegalMove",
    "Kind",
    "LayoutError",
    "LimitError",
    "Limits",
    "Marks",
    "Move",
    "MovePredicate",
    "Moved",
    "NamedAction",
    "NotAMove",
    "PairPredicate",
    "Part",
    "PatienceError",
    "Patterns",
    "PileGroup",
    "PileType",
    "PileView",
    "Piles",
    "Plan",
    "Player",
    "PluginError",
    "PluginWarning",
    "Position",
    "Problem",
    "Ranks",
    "Redealt",
    "Refusal",
    "Relaid",
    "Result",
    "Rewind",
    "RuleError",
    "Rulebook",
    "SaveError",
    "SelectorAbility",
    "Slot",
    "SlowSolverWarning",
    "Snapshot",
    "Spot",
    "Status",
    "StepAbility",
    "Steps",
    "Suit",
    "Summary",
    "Table",
    "Topic",
    "Turn",
    "UnknownVariant",
    "Updated",
    "Variant",
    "Verdict",
    "View",
    "When",
    "WinCondition",
    "Winnability",
    "__version__",
    "auto_finish",
    "autoplay",
    "chances",
    "compare",
    "decode",
    "default_catalog",
    "default_max_states",
    "difficulty",
    "format_layout",
    "hint",
    "hookimpl",
    "is_dead",
    "is_stalled",
    "last_winnable",
    "load",
    "name_piles",
    "openings",
    "primitives",
    "printable",
    "rank_name",
    "sample",
    "schema",
    "search",
    "solve",
    "tell_steps",
    "tidy_rules",
    "tune",
    "variants",
    "winnable_deal",
    "word",
    "write_text",
]

_ON_DEMAND = {
    "engine.fans": ("Fan",),
    "engine.geometry": ("Geometry", "Spot"),
    "engine.view": ("Marks", "PileView", "Updated", "View"),
    "game.board": ("Board",),
    "game.action_space": ("ActionSpace", "Slot"),
    "game.atlas": ("Winnability",),
    "game.finding": ("search",),
    "game.schema": ("schema",),
    "game.snapshot": ("Snapshot",),
    "game.summary": ("Summary",),
    "model.layout_text": ("format_layout",),
    "players.assist": (
        "Difficulty",
        "auto_finish",
        "autoplay",
        "difficulty",
        "is_dead",
        "openings",
        "winnable_deal",
    ),
    "players.chances": ("Chances", "chances"),
    "players.guesses": ("sample",),
    "players.hints": ("hint",),
    "players.rewinding": ("Rewind", "last_winnable"),
    "players.stalling": ("is_stalled",),
    "solver.batch.batch": ("Batch", "BatchError"),
    "solver.result": ("LimitError", "Limits", "Result", "Verdict"),
    "solver.solve": ("SlowSolverWarning", "default_max_states", "solve"),
    "spec.writing.diff": ("Difference",),
    "study": ("Player", "Turn", "compare", "tune"),
}
"""The names that dealing does not need, by module. Each is imported when asked for."""


def __getattr__(name: str) -> Any:
    for module, names in _ON_DEMAND.items():
        if name in names:
            globals()[name] = found = getattr(_import_module(f"{__name__}.{module}"), name)
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
