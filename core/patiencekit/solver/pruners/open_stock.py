"""A looser game that is quick to decide. A position that loses it is lost."""

from copy import copy
from dataclasses import replace

from patiencekit.engine.rules import Redeal, Rules
from patiencekit.solver.pruners.talon import has_talon


def with_open_stock(rules: Rules) -> Rules | None:
    """The game with a stock that turns singly and for ever, if that is looser than its own.

    Where draws can be put off, nothing but a move from the stock or the waste can tell how they
    went. Such a stock can bring any of its cards to either top at any time, so it can follow every
    line of the real game. Its search is much smaller: the order of the cards no longer matters.
    """
    if not rules.stock or not has_talon(rules):
        return None
    looser = copy(rules)
    looser.stock = replace(rules.stock, draws=(1,))
    looser.redeal = Redeal(times=None, shuffle=False, gather=rules.stock.targets)
    return None if (looser.stock, looser.redeal) == (rules.stock, rules.redeal) else looser
