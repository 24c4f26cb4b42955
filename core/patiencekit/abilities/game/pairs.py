"""`pairs`: removing two cards that match."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from patiencekit.abilities.game.win import NO_FOUNDATION
from patiencekit.model.moves import Kind
from patiencekit.parts.base import all_described
from patiencekit.parts.fields import Off
from patiencekit.primitives.base import Test
from patiencekit.primitives.footprint import move_scope
from patiencekit.primitives.records import Pairing
from patiencekit.primitives.selectors import HERE, SOURCE, TARGET, Join, Where
from patiencekit.primitives.tests import ALWAYS, Among, Every, all_of
from patiencekit.spec.ability import Findings, GameAbility, Setting
from patiencekit.spec.build_words import wrapping
from patiencekit.spec.clauses import Match
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import PileLimit, name_piles


class PairRule(Match):
    """Which two cards match."""

    where: PileLimit = Field(
        None, description="Where one card must lie, seen from the other, such as `touching`."
    )


class PairsKey(Setting, GameAbility):
    """Two exposed cards that match go together to the first foundation.

    That needs `capacity: unlimited`, and `takes: none` unless a card may also go there alone. This
    takes the keys of a build, with `direction: any` as the default. The move is from one card's
    pile to the other's.
    """

    key = "pairs"
    heading = "Pairs"
    value: Annotated[PairRule | None, Off] = None
    examples = (
        "foundation: {count: 1, capacity: unlimited, takes: none}\npairs: {direction: same-rank}",
        "foundation: {count: 1, capacity: unlimited, takes: none}\n"
        "pairs: {suit: same, where: [left, right, waste]}",
    )

    def check(self, plan: Plan) -> Findings:
        foundations = plan.of_kind(Kind.FOUNDATION)
        if self.value and not foundations:
            yield ("foundation",), NO_FOUNDATION
        elif self.value and foundations[0].capacities[0] < len(plan.deck):
            yield (*foundations[0].path, "capacity"), "pairs go here, so write capacity: unlimited."

    def lower(self, rules: Rulebook) -> None:
        if not (pairs := self.value):
            return
        tests: list[Test] = []
        if pairs.where is not None:
            near = Among(TARGET, rules.select(pairs.where, "where"))
            tests.append(near.because("pair", _place(pairs)))
        for group in rules.plan.groups:
            if (departure := rules.of(group)[0].departure) != ALWAYS:
                free = Every(Where(Join((SOURCE, TARGET)), Among(HERE, group.selector)), departure)
                tests.append(free.because("condition", "one of the two may not leave its pile now"))
        test, anywhere = all_of(tests), frozenset(range(len(rules.piles)))
        rules.trace_test(test, move_scope(anywhere, anywhere, anywhere))
        rules.pairing = Pairing(rules.pairs(pairs), rules.plan.piles("foundation")[0], test)

    def explain(self, rules: Rulebook) -> Iterator[str]:
        if pairs := self.value:
            discard = rules.plan.of_kind(Kind.FOUNDATION)[0].ids[0]
            yield "remove two exposed cards that match by moving one onto the other"
            yield f"they go to {discard}"
            if tests := pairs.limits():
                yield f"to match, {all_described(tests)}{wrapping(rules.plan, pairs)}"
            else:
                yield "any two cards match"
            if pairs.where is not None:
                yield _place(pairs)


def _place(pairs: PairRule) -> str:
    return f"a card pairs only with one in {name_piles(pairs.where or (), 'or') or 'no pile'}"
