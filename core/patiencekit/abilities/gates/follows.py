"""`follows`: a card that depends on another pile's."""

from pydantic import Field

from patiencekit.primitives.base import Test
from patiencekit.primitives.selectors import MOVING, CardAt, Place
from patiencekit.primitives.tests import Follows
from patiencekit.spec.ability import GateAbility
from patiencekit.spec.build_words import relation
from patiencekit.spec.clauses import Match
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles
from patiencekit.spec.words import one_of


class FollowsTop(GateAbility):
    """Compares the moving card with a card of another pile.

    The moving card must fit on that card, by the `build` that you give. Name the other pile under
    either `top` or `bottom`.
    """

    key = "follows"
    top: Piles = Field(
        (), description="Compare with the top card of these piles. One match is enough."
    )
    bottom: Piles = Field(
        (), description="Compare with the bottom card of these piles. One match is enough."
    )
    build: Match = Field(
        description="How the moving card must fit on the other card. It takes the keys of a "
        "build, and `direction` defaults to `any`."
    )
    examples = (
        "tableau: {spaces: {follows: {top: left, build: {direction: up}}}}",
        "tableau: {spaces: {follows: {bottom: f1, build: {suit: same}}}}",
    )

    def describe(self) -> str:
        other = f"the {'top' if self.top else 'bottom'} card of {one_of(self.top or self.bottom)}"
        return f"the card must be {relation(self.build, other)}"

    def lower(self, group: PileGroup, rules: Rulebook) -> Test:
        if bool(self.top) == bool(self.bottom):
            rules.refuse("name piles under either top or bottom.")
        place = Place.TOP if self.top else Place.BOTTOM
        other = CardAt(rules.select(self.top or self.bottom, place.value), place)
        return Follows(MOVING, other, rules.pairs(self.build))
