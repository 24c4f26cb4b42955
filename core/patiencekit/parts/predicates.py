"""The built-in tests of a card against the card it would lie on."""

from itertools import pairwise
from typing import Literal

from pydantic import Field

from patiencekit.model.cards import RANK_NAMES, Card
from patiencekit.model.text import listing
from patiencekit.parts.base import PairPredicate
from patiencekit.parts.context import Ranks, describe_pattern
from patiencekit.parts.fields import Patterns, Whole

DIRECTIONS = ("down", "up", "up-or-down", "same-rank", "any", "lower", "higher")
SUIT_RULES = {
    "same": "of the same suit",
    "alternate": "of the other colour",
    "same-colour": "of the same colour",
    "different": "of a different suit",
    "any": "of any suit",
}


class RankOrder(PairPredicate):
    """The `direction`, `step` and `wrap` of a build, which only make sense together.

    It must look at ranks alone, since tables ask it about one card of each rank.
    """

    key = "direction"
    direction: str | tuple[str, ...]
    step: int
    wrap: bool | Literal["from-base"]

    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool:
        if isinstance(self.direction, tuple):
            own = tuple(RANK_NAMES.index(name) + 1 for name in self.direction)
            base = ranks.base if self.wrap == "from-base" else None
            return onto.rank in own and self._rises(onto.rank, card.rank, Ranks(own, base))
        if self.direction in ("lower", "higher"):
            gain = ranks.order.index(card.rank) - ranks.order.index(onto.rank)
            return gain < 0 if self.direction == "lower" else gain > 0
        if self.direction in ("any", "same-rank"):
            return self.direction == "any" or card.rank == onto.rank
        return (self.direction != "down" and self._rises(onto.rank, card.rank, ranks)) or (
            self.direction != "up" and self._rises(card.rank, onto.rank, ranks)
        )

    def _rises(self, low: int, high: int, ranks: Ranks) -> bool:
        if ranks.shift(low, self.step, wrap=bool(self.wrap)) != high:
            return False
        return self.wrap != "from-base" or all(
            ranks.shift(low, passed) != ranks.base for passed in range(1, self.step + 1)
        )

    def describe(self) -> str:
        if isinstance(self.direction, tuple):
            place = "next" if self.step == 1 else f"{self.step} places on"
            return f"a card must be {place} in the order {', '.join(self.direction)}"
        if self.direction in ("lower", "higher"):
            return f"a card must be of any {self.direction} rank"
        if self.direction in ("any", "same-rank"):
            return f"a card must be of {'any' if self.direction == 'any' else 'the same'} rank"
        way = {"down": "lower", "up": "higher", "up-or-down": "higher or lower"}[self.direction]
        return f"a card must be {'one rank' if self.step == 1 else f'{self.step} ranks'} {way}"

    def refusal(self, card: Card, onto: Card) -> str:
        wrapping = self.model_copy(update={"wrap": True})
        if self.direction not in ("lower", "higher") and wrapping.allows(
            card, onto, Ranks(tuple(range(1, 14)), None)
        ):
            limit = " past the base rank" if self.wrap else ""
            return f"{super().refusal(card, onto)}, and ranks do not wrap round{limit}"
        return super().refusal(card, onto)


class SuitRule(PairPredicate):
    """The `suit` of a build. It must look at suits alone, as `RankOrder` at ranks."""

    key = "suit"
    rule: str | tuple[str, ...]

    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool:
        if isinstance(self.rule, tuple):
            return (onto.suit, card.suit) in pairwise((*self.rule, self.rule[0]))
        if self.rule in ("same", "different"):
            return (card.suit == onto.suit) == (self.rule == "same")
        return self.rule == "any" or (card.colour == onto.colour) == (self.rule == "same-colour")

    def describe(self) -> str:
        if isinstance(self.rule, tuple):
            return f"the suits must go round in the order {', '.join(self.rule)}"
        return f"a card must be {SUIT_RULES[self.rule]}"


class Sum(PairPredicate):
    """The ranks of the two cards must add up to a total.

    In a `build`, also write `direction: any`. Otherwise the default direction must hold too.
    """

    key = "sum"
    total: Whole = Field(
        description="The total. An ace counts 1, a jack 11, a queen 12 and a king 13."
    )

    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool:
        return card.rank + onto.rank == self.total

    def describe(self) -> str:
        return f"the two ranks must add up to {self.total}"


class NotOnto(PairPredicate):
    """No card may be put on the cards that you name."""

    key = "not-onto"
    cards: Patterns = Field(description="The cards that nothing may be put on.")

    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool:
        return not any(ranks.matches(onto, pattern) for pattern in self.cards)

    def describe(self) -> str:
        return f"nothing may go on {listing(map(describe_pattern, self.cards), 'or')}"
