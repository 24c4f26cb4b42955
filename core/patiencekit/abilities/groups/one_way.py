"""`one-way`: piles that build up or down, but never turn back."""

from typing import Annotated

from patiencekit.abilities.groups.build import Building
from patiencekit.abilities.groups.move import Moving
from patiencekit.parts.fields import choice
from patiencekit.primitives.selectors import HERE, MOVING, CardAt
from patiencekit.primitives.tests import AnyOf, Follows, Run, all_of, is_empty
from patiencekit.spec.ability import Findings, GroupAbility, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook

_WORDS = {
    "each": "each pile keeps the direction that its second card sets",
    "together": "the first card built on any of the piles sets the direction for them all",
}


class OneWay(GroupAbility):
    """Makes piles that build `up-or-down` keep to the direction that they start in.

    - `each`: the first card built on a pile sets the direction of that pile.
    - `together`: the first card built on any pile sets the direction of the whole group.

    The direction is open again once no card lies on another.
    """

    key = "one-way"
    topic = Topic.BUILDING
    value: Annotated[str, choice("a way to settle the direction", tuple(_WORDS))]
    examples = (
        "tableau: {deal: 1, build: {direction: up-or-down}, one-way: each}",
        "foundation: {base: jack, build: {direction: up-or-down}, one-way: together}",
    )

    def describe(self) -> str:
        return _WORDS[self.value]

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if [build.direction for build in group[Building].value] != ["up-or-down"]:
            yield "this needs one build, with direction: up-or-down. Or write one-way: none."
        if not set(group[Moving].value) <= {"one"}:
            yield "cards that move together may run the other way. Write move: one."
        if max(group.shares) > 1:
            yield "the cards dealt to a pile may go neither way. Deal at most one to each."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        (build,), piles = group[Building].value, HERE if self.value == "each" else group.selector
        up, down = (rules.pairs(build.model_copy(update={"direction": w})) for w in ("up", "down"))
        ways = (all_of((Follows(MOVING, CardAt(HERE), way), Run(piles, way))) for way in (up, down))
        rules.require(group, AnyOf((is_empty(HERE), *ways)).because("build", self.describe()))
