"""`follows`: a card that depends on another pile's."""

from pydantic import Field

from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import MOVING, CardAt, Place
from patiencekit.primitives.tests import Follows
from patiencekit.spec.ability import GateAbility
from patiencekit.spec.build_words import matching
from patiencekit.spec.clauses import Match
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles


class FollowsTop(GateAbility):
    """The moving card must be one that could be built on the top card of another pile."""

    key = "follows"
    top: Piles = Field((), description="The piles, of which any one will do.")
    bottom: Piles = Field((), description="The same, for a pile's bottom card instead.")
    build: Match = Field(description="How the card must relate to that pile's card.")
    examples = (
        "tableau: {spaces: {follows: {top: left, build: {direction: up}}}}",
        "tableau: {spaces: {follows: {bottom: f1, build: {suit: same}}}}",
    )

    def describe(self) -> str:
        piles = name_piles(self.top or self.bottom, "or")
        return f"the card must follow the {'top' if self.top else 'bottom'} card of {piles}{matching(self.build)}"

    def lower(self, group: PileGroup, rules: Rulebook) -> Test:
        if bool(self.top) == bool(self.bottom):
            rules.refuse("name piles under either top or bottom.")
        place = Place.TOP if self.top else Place.BOTTOM
        other = CardAt(rules.select(self.top or self.bottom, place.value), place)
        return Follows(MOVING, other, rules.pairs(self.build))
