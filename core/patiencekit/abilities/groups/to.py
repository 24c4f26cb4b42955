"""`to`: where a group's cards may go."""

from collections.abc import Iterator

from patiencekit.abilities.groups.move import Moving
from patiencekit.model.moves import Kind
from patiencekit.primitives.base import Reason
from patiencekit.primitives.selectors import TARGET
from patiencekit.primitives.tests import Among
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import PileLimit, name_piles
from patiencekit.spec.words import a_pile_of


class Destinations(Setting, GroupAbility):
    """The only piles that cards from this group may move to. The default is `any`.

    A card may move from one foundation to another only if `to` names that foundation.
    """

    key = "to"
    topic = Topic.LEAVING
    unwraps = True
    value: PileLimit = None
    examples = ("waste: {to: foundation}", "tableau: {to: [left, right, foundation]}")

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        anywhere = frozenset(range(len(rules.piles)))
        if self.value is None:
            barred = rules.plan.piles("foundation") if group.kind == Kind.FOUNDATION else ()
            for pile in rules.of(group):
                pile.destinations = anywhere.difference(barred)
            return
        allowed, card = rules.select(self.value), f"a card from {a_pile_of(group.title)}"
        words = f"{card} may only go to {name_piles(self.value, 'or')}"
        for pile in rules.of(group):
            known = allowed.resolve(pile.index)
            pile.destinations = anywhere if known is None else frozenset(known)
            pile.no_destination = Reason("destination", words) if self.value else None
        if allowed.resolve(group.piles[0]) is None:
            rules.require(group, Among(TARGET, allowed).because("destination", words), leaving=True)

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value and group[Moving].value:
            yield f"a card from here may go only to {name_piles(self.value, 'or')}"
        elif self.value is not None and group[Moving].value:
            yield "cards from here may not be put on any pile"
