"""`start`: named cards at the bottom of piles."""

from collections.abc import Iterator

from patiencekit.model.text import counted
from patiencekit.parts.fields import RELATIVE_RANKS, Patterns
from patiencekit.primitives.cards import Cards
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook, Taken
from patiencekit.spec.words import in_turn


class Start(Setting, GroupAbility):
    """Cards that are taken out of the deck before the deal, to start the piles.

    The first card goes at the bottom of the first pile, the second at the bottom of the second, and
    so on. They count towards the number in `deal`.
    """

    key = "start"
    topic = Topic.DEAL
    value: Patterns = ()
    examples = ("tableau: {start: [king, king]}",)

    def piles_needed(self) -> int:
        return len(self.value)

    def shape(self, group: PileGroup, plan: Plan) -> None:
        shares = enumerate(group.shares)
        group.shares = tuple(max(share, int(place < len(self.value))) for place, share in shares)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if len(self.value) > len(group.piles):
            yield f"this names {len(self.value)} cards for {counted(len(group.piles), 'pile')}."
        if plan.base_mode == "chosen" and set(self.value) & set(RELATIVE_RANKS):
            yield "the base rank is not known until the player chooses it."
        yield from plan.lacking(self.value)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        rules.setup.taken += [
            Taken(pile, Cards((card,))) for pile, card in zip(group.piles, self.value, strict=False)
        ]

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value:
            where = "one pile each" if self.value[1:] else "the first pile"
            cards = in_turn(self.value)
            yield f"before dealing, take out {cards} to start {where if group.piles[1:] else 'it'}"
