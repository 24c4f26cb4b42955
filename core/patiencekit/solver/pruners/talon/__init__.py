"""A macro move: draw until a card shows, then play it."""

from patiencekit.engine.rules import Lift, Rules
from patiencekit.solver.pruners.facts import (
    Facts,
    is_boundless,
    lone_waste,
    move_tests,
)
from patiencekit.solver.pruners.talon.unit import Talon


def has_talon(rules: Rules) -> bool:
    """Whether "draw until this card shows, then play it" can stand for all draws.

    It can if a draw is always allowed and nothing else can tell that one was made: no refill takes
    from the stock or the waste, no pair is made with them, and conditions count them only
    together. Then a draw commutes with every move of another pile's card, so in any winning line
    the draws can be put off until just before the next move from the stock or the waste.
    """
    stock, waste = rules.stock, lone_waste(rules)
    if not stock or not waste or not stock.draws[0] or stock.tests or stock.skips_spaces:
        return False
    ends = {stock.pile, waste.index}
    counted = [(ends & set(test.piles or ()), test) for test in (*move_tests(rules), *rules.win)]
    return (
        is_boundless(rules, waste)
        and rules.discard is None
        and all(rules.piles[pile].lifts in (0, Lift.ONE) for pile in ends)
        and not ends & rules.feeders
        and all(not named or (named == ends and not test.each) for named, test in counted)
    )


def set_up(unit: Talon, facts: Facts) -> bool:
    stock = facts.rules.stock
    if stock and has_talon(facts.rules):
        unit.on, unit.stock, unit.waste = True, stock.pile, stock.targets[0]
    return unit.on
