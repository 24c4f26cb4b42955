"""patiencekit: solitaire games from rule files, to play, embed, solve and compare."""

from typing import TYPE_CHECKING, Any

from patiencekit import primitives
from patiencekit.engine.fans import Fan
from patiencekit.engine.geometry import Geometry, Spot
from patiencekit.engine.view import Marks, PileView, Updated, View
from patiencekit.game.actions import NamedAction
from patiencekit.game.catalog import Catalog, PluginWarning, default_catalog, load, variants
from patiencekit.game.files import write_text
from patiencekit.game.finding import search
from patiencekit.game.game import Game
from patiencekit.game.schema import schema
from patiencekit.game.snapshot import Snapshot
from patiencekit.game.summary import Summary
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
)
from patiencekit.model.events import BaseChosen, Counted, Event, Flipped, Moved, Redealt, Relaid
from patiencekit.model.layout_text import format_layout
from patiencekit.model.moves import Kind, Move, Status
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
from patiencekit.parts.fields import Patterns
from patiencekit.players.assist import (
    Difficulty,
    auto_finish,
    autoplay,
    difficulty,
    is_dead,
    openings,
    winnable_deal,
)
from patiencekit.players.guesses import sample
from patiencekit.players.hints import hint
from patiencekit.plugins.hooks import hookimpl
from patiencekit.solver.result import LimitError, Limits, Result, Verdict
from patiencekit.solver.solve import SlowSolverWarning, default_max_states, solve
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
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility, Steps, tell_steps
from patiencekit.spec.writing.diff import Difference

if TYPE_CHECKING:
    from patiencekit.study import Player, Turn, compare

__version__ = "0.2.0"

__all__ = [
    "Ability",
    "BaseChosen",
    "Card",
    "CardPredicate",
    "Catalog",
    "Condition",
    "ConditionAbility",
    "Counted",
    "Deal",
    "DealAbility",
    "DealError",
    "Deck",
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
    "RuleError",
    "Rulebook",
    "SaveError",
    "SelectorAbility",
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
    "__version__",
    "auto_finish",
    "autoplay",
    "compare",
    "default_catalog",
    "default_max_states",
    "difficulty",
    "format_layout",
    "hint",
    "hookimpl",
    "is_dead",
    "load",
    "name_piles",
    "openings",
    "primitives",
    "rank_name",
    "sample",
    "schema",
    "search",
    "solve",
    "tell_steps",
    "variants",
    "winnable_deal",
    "write_text",
]


def __getattr__(name: str) -> Any:
    """Studies bring in processes and a database, so they are imported only when asked for."""
    if name in ("Player", "Turn", "compare"):
        from patiencekit import study

        return getattr(study, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
