"""Push Pin: cards are pushed out of a line from between two that match."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.accordion import alike

_BETWEEN = "between two cards of the same rank or suit"


def _along(places: int, rules: pk.Rulebook) -> p.Selector:
    """The pile so many places to the right of `HERE` in its group."""
    return rules.related(
        p.HERE, lambda pile: [pile + places] * (pile + places in rules.plan.group_of(pile).piles)
    )


def _match(left: int, right: int, rules: pk.Rulebook) -> p.Test:
    ends = p.CardAt(_along(left, rules)), p.CardAt(_along(right, rules))
    return p.Follows(*ends, p.Pairs((alike,), rules.wild))


class Pinned(pk.ConditionAbility):
    """The piles on either side of `this` pile show cards of the same rank or the same suit."""

    key = "pinned"
    revision = "1"
    examples = ("tableau: {move-when: {not: pinned}}",)

    def lower(self, rules: pk.Rulebook) -> p.Test:
        return _match(-1, 1, rules)

    def describe(self) -> str:
        return f"it is {_BETWEEN}"


class PinnedWith(pk.SelectorAbility):
    """A neighbour of `this` pile, if the two lie between cards of the same rank or suit."""

    key = "pinned-with"
    revision = "1"
    examples = ("tableau: {count: 4, to: [pinned-with, foundation]}",)

    def lower(self, rules: pk.Rulebook) -> p.Selector:
        right = p.Where(_along(1, rules), _match(-2, 1, rules))
        return p.Join((right, p.Where(_along(-1, rules), _match(-1, 2, rules))))

    def describe(self) -> str:
        return f"a pile next to it, where both together lie {_BETWEEN}"
