"""A looser game that is quick to decide: the stock turns singly and for ever.

Where draws can be put off, nothing but a move from the stock or the waste can tell how they went.
Such a stock can bring any of its cards to either top at any time, so it can follow every line of
the real game, and a position that loses it is lost. Its search is much smaller, since the order of
the cards no longer matters. It knows what the talon knows.
"""

from copy import copy

from patiencekit import primitives as p
from patiencekit.engine.rules import Rules
from patiencekit.solver.pruners.dealing import PlainRedeal, redealing_of
from patiencekit.solver.pruners.facts import Facts
from patiencekit.solver.pruners.talon import has_talon
from patiencekit.spec.rulebook import DrawDraft

OPEN_STOCK = "open_stock"


def with_open_stock(facts: Facts) -> Rules | None:
    """None where the argument fails, or the game is no looser."""
    draw, drawing = facts.draw, facts.rules.drawing
    if not (draw and drawing and OPEN_STOCK in facts.wanted and has_talon(facts)):
        return None
    endless = PlainRedeal(draw.targets, shuffle=False, times=None)
    if (draw.rounds, facts.redeal) == ((1,), endless):
        return None
    book = copy(facts.rules.book)
    book.draw = DrawDraft(
        test=drawing.test, steps=(p.Draw(draw.stock, p.Fixed(draw.targets), (1,)),)
    )
    book.redealing = redealing_of(endless)
    return Rules(book)
