"""`build`: which card may go on which."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.model.cards import rank_name
from patiencekit.model.moves import Kind
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.build_words import building, either_building, is_free
from patiencekit.spec.clauses import Build, entries
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook


class Building(Setting, GroupAbility):
    """Which card may go on a pile's top card: a build, a list of which one is enough, or `none`."""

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

    def last_rank(self, group: PileGroup, plan: Plan) -> str | None:
        """The rank that completes a plain foundation, which needs no word on wrap or length."""
        (base, *others), names = set(group.bases), list(map(rank_name, plan.deck.ranks))
        if group.kind != Kind.FOUNDATION or others or set(group.capacities) != {len(names)}:
            return None
        if len(self.value) != 1 or self.value[0].step > 1 or self.value[0].parts:
            return None
        ends: dict[object, str] = {("up", names[0]): names[-1], ("down", names[-1]): names[0]}
        return ends.get((self.value[0].direction, base)) if self.value[0].wrap is True else None

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if last := self.last_rank(group, rules.plan):
            yield f"build {building(rules.plan, self.value[0], wraps=False)} to the {last}"
        elif is_free(self.value):
            yield "any card may go on any other"
        elif self.value:
            stops = all(b.direction in ("up", "down") and not b.wrap for b in self.value)
            ending = ", without wrapping round" * (stops and group.kind == Kind.FOUNDATION)
            yield f"build {either_building(rules.plan, self.value)}{ending}"
