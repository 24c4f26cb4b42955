"""`counters`: numbers that are part of the position, such as the score."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from patiencekit.model import limits
from patiencekit.model.text import listing
from patiencekit.parts.fields import Integer, read_whole
from patiencekit.parts.section import Section
from patiencekit.primitives.records import Counter
from patiencekit.spec.ability import GameAbility
from patiencekit.spec.numbers import Amounts, by_name, name_counter
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import name_piles


class CounterRule(Section):
    """One counter. A number alone is its start."""

    start: Integer = Field(
        0,
        description="The counter's value before the deal. `score: 10` is short for `score: "
        "{start: 10}`.",
    )
    per_card: Amounts = Field(
        {},
        description="Piles, each with an amount. Every card in those piles adds that amount to "
        "the counter for as long as it lies there.",
    )
    least: Integer | None = Field(
        None, description="The lowest value that steps can bring the counter to."
    )
    most: Integer | None = Field(
        None, description="The highest value that steps can bring the counter to."
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        return value if isinstance(value, Mapping) else {"start": read_whole(value, -limits.NUMBER)}

    def counter(self, name: str, rules: Rulebook) -> Counter:
        least = -limits.COUNTER_VALUE if self.least is None else self.least
        most = limits.COUNTER_VALUE if self.most is None else self.most
        if not least <= self.start <= most:
            rules.refuse(f"it starts at {self.start}, which is not from its least to its most.")
        worth = (
            (pile, amount)
            for piles, amount in self.per_card.items()
            for pile in rules.fixed([piles], "per-card", piles)
        )
        return Counter(name, self.start, least, most, tuple(worth))

    def clauses(self, name: str) -> Iterator[str]:
        counter = name_counter(name)
        yield f"{counter} starts at {self.start}"
        for piles, amount in self.per_card.items():
            yield f"each card in {name_piles([piles])} counts {amount} towards it"
        for side, bound in (("below", self.least), ("above", self.most)):
            if bound is not None:
                yield f"{'no step takes it' if self.per_card else 'it never goes'} {side} {bound}"


class Counters(GameAbility):
    """Whole numbers that the game keeps track of, each under a name.

    Steps change them and conditions test them. The counter named `score` is the game's score.
    """

    key = "counters"
    heading = "Counters"
    value: Annotated[dict[str, CounterRule], by_name(CounterRule)]
    examples = ("counters:\n  score: {start: -12, per-card: {foundation: 5}}",)

    def describe(self) -> str:
        return f"the game counts {listing(map(name_counter, self.value))}"

    def prepare(self, rules: Rulebook) -> None:
        for name, rule in self.value.items():
            with rules.at(name):
                rules.declare(rule.counter(name, rules))

    def explain(self, rules: Rulebook) -> Iterable[str]:
        return (clause for name, rule in self.value.items() for clause in rule.clauses(name))
