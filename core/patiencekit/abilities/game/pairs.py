"""`pairs`: removing two cards that match."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from patiencekit.abilities.game.win import NO_FOUNDATION
from patiencekit.model.cards import Card
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.base import all_described
from patiencekit.parts.context import Ranks
from patiencekit.parts.fields import Patterns, ReadsWith
from patiencekit.parts.predicates import Sum
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import read_entries
from patiencekit.primitives.base import Test
from patiencekit.primitives.cards import Pairs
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
from patiencekit.spec.words import any_of


class PairRule(Match):
    """Which two cards match."""

    where: PileLimit = Field(
        None,
        description="Where one card must lie in relation to the other, as a selector such as "
        "`touching`.",
    )
    cards: Patterns | None = Field(
        None, description="The cards that can be paired. Both cards must be among them."
    )

    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool:
        wanted = ("any",) if self.cards is None else self.cards
        named = all(any(ranks.matches(one, pattern) for pattern in wanted) for one in (card, onto))
        return named and Pairs(self.predicates()).refusing(card, onto, ranks) is None

    def words(self, plan: Plan) -> str:
        terms = [f"both must be {any_of(self.cards)}"] if self.cards is not None else []
        terms += [all_described(self.limits()) + wrapping(plan, self)] if self.limits() else []
        return listing(terms)


def _read(value: Any, registry: Registry) -> tuple[PairRule, ...] | None:
    return read_entries(partial(PairRule.model_validate, context=registry), value) or None


class PairsKey(Setting, GameAbility):
    """Lets the player remove two exposed cards that match.

    The player moves one card onto the other, and both go to the first foundation. Give that
    foundation `capacity: unlimited`. Also give it `takes: none`, unless single cards may go there
    too.

    Say which cards match with the keys of a build. Here `direction` defaults to `any`. If you give
    a list, two cards need to match only one entry.
    """

    key = "pairs"
    heading = "Pairs"
    unwraps = True
    value: Annotated[tuple[PairRule, ...] | None, ReadsWith(_read)] = None
    examples = (
        "foundation: {count: 1, capacity: unlimited, takes: none}\npairs: {direction: same-rank}",
        "foundation: {count: 1, capacity: unlimited, takes: none}\n"
        "pairs: {suit: same, where: [left, right, waste]}",
        "foundation: {count: 1, capacity: unlimited, takes: none}\n"
        "pairs: [{sum: 4}, {direction: same-rank, cards: [two, jack, queen, king]}]",
    )

    def check(self, plan: Plan) -> Findings:
        foundations = plan.of_kind(Kind.FOUNDATION)
        if len({str(rule.where) for rule in self.value or ()}) > 1:
            yield "give every entry the same where."
        if self.value and not foundations:
            yield ("foundation",), NO_FOUNDATION
        elif self.value and foundations[0].capacities[0] < len(plan.deck):
            yield (*foundations[0].path, "capacity"), "pairs go here, so write capacity: unlimited."

    def lower(self, rules: Rulebook) -> None:
        if not self.value:
            return
        pairs = self.value[0]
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
        rules.pairing = Pairing(
            self._table(self.value, rules), rules.plan.piles("foundation")[0], test
        )

    @staticmethod
    def _table(ways: tuple[PairRule, ...], rules: Rulebook) -> Pairs:
        tables = [rules.pairs(way) for way in ways]
        for way in ways:
            rules.cards(way.cards or (), "cards")
        if len(ways) == 1 and ways[0].cards is None:
            return tables[0]
        return Pairs((lambda *cards: any(way.allows(*cards) for way in ways),), rules.wild)

    def explain(self, rules: Rulebook) -> Iterator[str]:
        if self.value:
            pairs, first = self.value[0], rules.plan.of_kind(Kind.FOUNDATION)[0]
            discard = "the foundation" if first.is_alone and not first.name else first.ids[0]
            terms = [way.words(rules.plan) for way in self.value]
            which = _which(pairs) if len(terms) == 1 else None if all(terms) else ""
            yield (
                f"remove two exposed cards{' that match' if which is None else which}: "
                f"move one onto the other, and both go to {discard}"
            )
            if which is None:
                yield f"to match, {'; or else '.join(terms)}"
            if pairs.where is not None:
                yield _place(pairs)


def _which(pairs: PairRule) -> str | None:
    """` of the same rank`. None where it takes a sentence to say which cards match."""
    terms = {"any": [], "same-rank": [" of the same rank"]}.get(str(pairs.direction))
    sums = [f" whose ranks add up to {p.total}" for p in pairs.parts if isinstance(p, Sum)]
    suits = {"any": [], "same": [" of the same suit"]}.get(str(pairs.suit))
    if terms is None or suits is None or len(sums) < len(pairs.parts) or pairs.cards is not None:
        return None
    return " and".join(terms + suits) + "".join(sums)


def _place(pairs: PairRule) -> str:
    return f"a card pairs only with one in {name_piles(pairs.where or (), 'or') or 'no pile'}"
