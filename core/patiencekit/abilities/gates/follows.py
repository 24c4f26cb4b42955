"""`follows`: a card that depends on another pile's."""

from pydantic import Field

from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import MOVING, CardAt
from patiencekit.primitives.tests import Follows
from patiencekit.spec.ability import GateAbility
from patiencekit.spec.build_words import relation
from patiencekit.spec.clauses import Match
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import one_of


class FollowsTop(GateAbility):
    """The moving card must be one that could be built on the top card of another pile."""

    key = "follows"
    top: Piles = Field(description="The piles, of which any one will do.")
    build: Match = Field(description="How the card must relate to that pile's top card.")
    examples = ("tableau: {spaces: {follows: {top: left, build: {direction: up}}}}",)

    def describe(self) -> str:
        piles = one_of(self.top)
        return f"the card must be {relation(self.build, f'the top card of {piles}')}"

    def lower(self, group: PileGroup, rules: Rulebook) -> Test:
        return Follows(MOVING, CardAt(rules.select(self.top, "top")), rules.pairs(self.build))
