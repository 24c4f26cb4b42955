"""patiencekit: solitaire games from rule files, to play, embed, solve and compare."""

from patiencekit.engine.view import PileView, View
from patiencekit.game.catalog import Catalog, PluginWarning, default_catalog, load, variants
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
    RuleError,
    SaveError,
    UnknownVariant,
)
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
from patiencekit.plugins.hooks import hookimpl
from patiencekit.spec.diff import Difference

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
    "Event",
    "Flipped",
    "Game",
    "IllegalMove",
    "Kind",
    "LayoutError",
    "Move",
    "MovePredicate",
    "Moved",
    "NotAMove",
    "PairPredicate",
    "Part",
    "PatienceError",
    "PileType",
    "PileView",
    "PluginError",
    "PluginWarning",
    "Position",
    "Problem",
    "Ranks",
    "Redealt",
    "RuleError",
    "SaveError",
    "Status",
    "Suit",
    "Table",
    "UnknownVariant",
    "Variant",
    "View",
    "WinCondition",
    "default_catalog",
    "hookimpl",
    "load",
    "rank_name",
    "variants",
]
