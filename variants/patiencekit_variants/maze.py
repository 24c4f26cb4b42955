"""Maze: the rows read on like a page, and the last place is followed by the first."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.montana import follows

_SMALL_MAZE = """\
tableau: {count: 12, capacity: 1, deal: 0, build: none, spaces: {joins-ring: true}}
foundation: {count: 1, base: king, build: {direction: same-rank, suit: any}, takes: none}
stock: none
waste: none
deal: [{to: tableau}, {play: tableau, to: foundation}]
win: sorted-ring"""
_RING = "reading the rows like a page whose end joins its start"
_NEXT_IN_SUIT, _ACE, _QUEEN = p.Pairs((follows,)), p.Cards(("ace",)), p.Cards(("queen",))


def _round(places: int, rules: pk.Rulebook) -> p.CardAt:
    """The card so many places on from `HERE`, going round its group."""

    def onward(pile: int) -> list[int]:
        ring = rules.plan.group_of(pile).piles
        return [ring[(ring.index(pile) + places) % len(ring)]]

    return p.CardAt(rules.related(p.HERE, onward))


class JoinsRing(pk.GateAbility):
    """A card must go next to its neighbour in suit, or be an ace that goes after a queen.

    The piles of the group form a ring, in which the first pile follows the last.
    """

    key = "joins-ring"
    revision = "1"
    examples = (_SMALL_MAZE,)

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> p.Test:
        before, after = _round(-1, rules), _round(1, rules)
        return p.AnyOf(
            (
                p.Follows(p.MOVING, before, _NEXT_IN_SUIT),
                p.Follows(after, p.MOVING, _NEXT_IN_SUIT),
                p.AllOf((p.CardIn(p.MOVING, _ACE), p.CardIn(before, _QUEEN))),
            )
        )

    def describe(self) -> str:
        return (
            "the card must be next in suit above the card before the space, or below the card "
            f"after it, or an ace after a queen, {_RING}"
        )


class SortedRing(pk.ConditionAbility):
    """Every tableau card but the aces lies just after the next lower card of its suit.

    The piles form a ring, in which the first pile follows the last.
    """

    key = "sorted-ring"
    wins_only = True
    revision = "1"
    examples = (_SMALL_MAZE,)

    def lower(self, rules: pk.Rulebook) -> p.Test:
        card = p.CardAt(p.HERE)
        in_place = p.CardIn(card, _ACE), p.Follows(card, _round(-1, rules), _NEXT_IN_SUIT)
        return p.Every(rules.select(["tableau"]), p.AnyOf((p.is_empty(p.HERE), *in_place)))

    def describe(self) -> str:
        return f"each suit runs up from its ace without a gap, {_RING}"
