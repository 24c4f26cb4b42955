"""Many deals of several games: how often each can be won, by whom, and which rule is to blame."""

from patiencekit.players.referee import Player, Turn
from patiencekit.study.errors import StudyError
from patiencekit.study.results import (
    Axis,
    Between,
    Cause,
    Comparison,
    Explanation,
    Openings,
    Pair,
    PlayerResult,
    Rule,
    Skipped,
    VariantResult,
)
from patiencekit.study.run import compare
from patiencekit.study.stats import Estimate, Spread
from patiencekit.study.tabulate import Table, tables

__all__ = [
    "Axis",
    "Between",
    "Cause",
    "Comparison",
    "Estimate",
    "Explanation",
    "Openings",
    "Pair",
    "Player",
    "PlayerResult",
    "Rule",
    "Skipped",
    "Spread",
    "StudyError",
    "Table",
    "Turn",
    "VariantResult",
    "compare",
    "tables",
]
