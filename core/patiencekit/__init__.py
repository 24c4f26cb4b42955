"""patiencekit: solitaire games from rule files, to play, embed, solve and compare."""

from typing import TYPE_CHECKING, Any

from patiencekit.engine.geometry import Fan, Geometry, Spot
from patiencekit.engine.view import PileView, View
from patiencekit.game.catalog import Catalog, PluginWarning, default_catalog, load, variants
from patiencekit.game.files import write_text
from patiencekit.game.game import Game
from patiencekit.game.schema import schema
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
    RuleError,
    SaveError,
    UnknownVariant,
)
from patiencekit.model.layout_text import format_layout
from patiencekit.model.moves import BaseChosen, Event, Flipped, Kind, Move, Moved, Redealt, Status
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
from patiencekit.spec.diff import Difference

if TYPE_CHECKING:
    from patiencekit.study import Player, Turn, compare

__all__ = [
    "BaseChosen",
    "Card",
    "CardPredicate",
    "Catalog",
    "Condition",
    "Deal",
    "DealError",
    "Deck",
    "Difference",
    "Difficulty",
    "Event",
    "Fan",
    "Flipped",
    "Game",
    "Geometry",
    "IllegalMove",
    "Kind",
    "LayoutError",
    "LimitError",
    "Limits",
    "Move",
    "MovePredicate",
    "Moved",
    "NotAMove",
    "PairPredicate",
    "Part",
    "PatienceError",
    "PileType",
    "PileView",
    "Player",
    "PluginError",
    "PluginWarning",
    "Position",
    "Problem",
    "Ranks",
    "Redealt",
    "Result",
    "RuleError",
    "SaveError",
    "SlowSolverWarning",
    "Spot",
    "Status",
    "Suit",
    "Table",
    "Turn",
    "UnknownVariant",
    "Variant",
    "Verdict",
    "View",
    "WinCondition",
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
    "openings",
    "rank_name",
    "sample",
    "schema",
    "solve",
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
