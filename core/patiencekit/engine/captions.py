"""What is written by each pile and on its empty place, worked out from the rules."""

from patiencekit.engine.rules import Rules
from patiencekit.model.cards import CODES, card_set, cards_in, rank_name
from patiencekit.model.moves import Kind
from patiencekit.primitives.records import Pile
from patiencekit.primitives.tests import ALWAYS
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.table_plan import overlaps

_COUNTABLE = (Kind.FOUNDATION.value, Kind.CELL.value)
_TWO_BASES = (1, 2)
"""What holds for both does not depend on the base rank."""


def caption(rules: Rules, group: PileGroup) -> str:
    """Nothing for a plain tableau, unless a reserve could be taken for one."""
    if group.kind == Kind.TABLEAU and overlaps(group):
        return ""
    if group.name:
        return group.name.replace("-", " ")
    if group.title == Kind.TABLEAU.value and not rules.plan.of_kind(Kind.RESERVE):
        return ""
    several = sum(pile.title == group.title for pile in rules.piles) > 1
    if not several and _takes_discards(rules, rules.piles[group.piles[0]]):
        return "discards"
    return group.title.replace("-", " ") + "s" * (several and group.title in _COUNTABLE)


def takes(rules: Rules, pile: Pile) -> str:
    """What starts a pile. See `Spot.takes`."""
    if rules.pairing and pile.index == rules.pairing.discard:
        return "pairs"
    if not (pile.is_taker and pile.has_spaces):
        return "none"
    if pile.fewest > 1:
        return "run"
    first, second = (
        {card.rank for card in cards_in(rules.tables(base).fills[pile.index]) if not card.is_joker}
        for base in _TWO_BASES
    )
    if first != second or pile.chooses_base:
        return "base"
    if len(first) == 1:
        return rank_name(*first)
    free = pile.index in rules.filled_by_table and pile.arrival is ALWAYS
    return "any" if free and first == {card.rank for card in rules.deck.suited} else ""


def _takes_discards(rules: Rules, pile: Pile) -> bool:
    """Whether it is a foundation on which the player builds nothing up."""
    if pile.kind != Kind.FOUNDATION:
        return False
    if takes(rules, pile) == "pairs" or not (pile.is_taker and pile.builds):
        return True
    onto, deck = rules.tables(_TWO_BASES[0]).onto[pile.index], card_set(rules.deck.suited)
    return all(onto[CODES[card]] & deck == deck for card in rules.deck.suited)
