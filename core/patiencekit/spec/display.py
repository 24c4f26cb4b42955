"""Hints on how a game is drawn. They have no bearing on play."""

from patiencekit.parts.section import Section


class Display(Section):
    """Hints for front ends on where piles sit and how they fan."""
