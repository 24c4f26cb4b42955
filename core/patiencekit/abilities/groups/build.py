"""`build`: which card may go on which."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.model.cards import RANK_NAMES, Card, rank_name
from patiencekit.model.moves import Kind
from patiencekit.parts.context import describe_pattern
from patiencekit.primitives.tests import ALWAYS
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.applying import barred_from, is_built_on, is_gated, keeps_its_order
from patiencekit.spec.build_words import building, either_building, is_free
from patiencekit.spec.clauses import Build, entries
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import a_pile, number, so_many


class Building(Setting, GroupAbility):
    """Which cards may be put on the top card of a pile.

    Give one build, or a list of builds of which a card must fit one. With `none`, no card may be
    put on another.
    """

    key = "build"
    topic = Topic.BUILDING
    unwraps = True
    value: Annotated[tuple[Build, ...], entries(Build)] = ()
    examples = (
        "tableau: {build: {direction: down, suit: alternate}}",
        "tableau: {build: {direction: lower, suit: same}}",
        "foundation: {build: {direction: [ace, three, queen, two, jack, king]}}",
        "foundation: {build: {suit: [spades, hearts]}}",
        "tableau: {build: {direction: up-or-down, wrap: true, step: 2}}",
    )

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return True

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        builds = tuple(map(rules.pairs, self.value))
        for pile in rules.of(group):
            pile.builds = builds

    def tells_all(self, group: PileGroup, rules: Rulebook) -> bool:
        """Whether its sentence also tells where a foundation starts and ends."""
        is_plain = group.kind == Kind.FOUNDATION and len(self.value) == 1
        return is_plain and not is_free(self.value) and is_built_on(group, rules)

    def tells_suits(self, group: PileGroup, rules: Rulebook) -> bool:
        """Whether its sentence also tells that the foundations are shared out among the suits."""
        suits, count = rules.plan.deck.suits, len(group.piles)
        shared = tuple(suits[place * len(suits) // count].value for place in range(count))
        in_suit = self.tells_all(group, rules) and self.value[0].suit == "same"
        return in_suit and group.suits == shared and count % len(suits) == 0

    def _end(self, group: PileGroup, rules: Rulebook) -> tuple[str | None, bool]:
        """The rank that completes a foundation, if one does, and whether it may wrap on the way."""
        build, names = self.value[0], list(map(rank_name, rules.plan.deck.ranks))
        (base, *others), (most, *unlike) = set(map(_rank_of, group.bases)), set(group.capacities)
        if others or unlike or base not in names or build.direction not in ("up", "down"):
            return None, True
        if not keeps_its_order(group, rules):
            return None, True
        names = names if build.direction == "up" else names[::-1]
        ranks = names[names.index(base) :: build.step]
        if not build.wrap or most <= len(ranks):
            return ranks[:most][-1], False
        ranks = [names[(names.index(base) + n * build.step) % len(names)] for n in range(most)]
        return ranks[-1] if build.wrap is True and len(set(ranks)) == most else None, True

    def _of_foundation(self, group: PileGroup, rules: Rulebook) -> str:
        build, (last, wraps) = self.value[0], self._end(group, rules)
        (base, *others), (most, *unlike) = set(group.bases), set(group.capacities)
        if others or base == "any":
            extent = " from any card" * (_starts_freely(group, rules) and not any(group.shares))
        elif base in ("chosen", "dealt"):
            extent = " from the base rank"
        else:
            extent = f" from {f'the {base}' if base in RANK_NAMES else describe_pattern(base)}"
        if last:
            extent += f" to the {last}"
        elif not unlike and most < len(rules.plan.deck):
            extent += f" until it holds {so_many(most)}"
        stops = build.direction in ("up", "down") and not (build.wrap or last)
        extent += ", without wrapping round" * stops
        course = building(rules.plan, build, wraps=wraps, extent=extent)
        if not self.tells_suits(group, rules):
            return f"build {'each ' * (' until it ' in extent and bool(group.piles[1:]))}{course}"
        each = len(group.piles) // len(rules.plan.deck.suits)
        own = "its own foundation," if each == 1 else f"{number(each)} foundations, each"
        return f"each suit has {own} built {course}"

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if not is_built_on(group, rules):
            return
        if self.tells_all(group, rules):
            yield self._of_foundation(group, rules)
        elif is_free(self.value):
            if group.kind != Kind.FOUNDATION or set(group.bases) != {"any"}:
                yield "build regardless of rank and suit"
            elif _starts_freely(group, rules):
                yield f"any card may be put on {a_pile(group)}"
            elif not is_gated(group, rules):
                yield "build regardless of rank and suit"
        else:
            stops = all(b.direction in ("up", "down") and not b.wrap for b in self.value)
            ending = ", without wrapping round" * (stops and group.kind == Kind.FOUNDATION)
            yield f"build {either_building(rules.plan, self.value)}{ending}"


def _rank_of(base: str) -> str:
    """The rank of a base that names one card. Any other base as it is."""
    return rank_name(Card.parse(base).rank) if base[-1].isupper() else base


def _starts_freely(group: PileGroup, rules: Rulebook) -> bool:
    """Whether any card at all may be moved to one of the piles while it is empty."""
    is_open = not (is_gated(group, rules) or barred_from(group, rules))
    return (
        is_open and {*group.bases, *group.suits} == {"any"} and rules.of(group)[0].filling == ALWAYS
    )
