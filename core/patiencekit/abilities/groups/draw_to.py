"""`draw-to`: where the stock deals."""

from collections.abc import Iterable

from patiencekit.model.moves import Kind
from patiencekit.primitives.effects import Draw
from patiencekit.primitives.records import UNLIMITED
from patiencekit.primitives.selectors import Fixed
from patiencekit.primitives.tests import ALWAYS, Full, Not
from patiencekit.spec.ability import GroupAbility, Setting
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Entry, Piles


class DrawTo(Setting, GroupAbility):
    """The piles that the stock deals to, by default the waste. Only the stock has this key."""

    key = "draw-to"
    kinds = (Kind.STOCK,)
    unwraps = True
    value: Piles | None = None
    examples = (
        "stock: {draw-to: tableau}\nwaste: none",
        "stock: {draw-to: {among: tableau, with: {not: {top: king}}}}\nwaste: none",
    )

    @property
    def targets(self) -> tuple[Entry, ...]:
        return ("waste",) if self.value is None else self.value

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        plan = rules.plan
        targets = Fixed(plan.piles("waste")) if self.value is None else rules.select(self.value)
        draw = Draw(group.piles[0], targets, (1,))
        reached = rules.trace((draw,), {"here": frozenset(group.piles)}).put_on
        if any(plan.group_of(pile).bases[0] == "chosen" for pile in reached):
            rules.refuse("the player cannot choose a base that the stock deals.")
        endless = any(rules.piles[pile].capacity == UNLIMITED for pile in targets.resolve() or ())
        rules.draw.targets, rules.draw.room = targets, ALWAYS if endless else Not(Full(targets))

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterable[str]:
        return ()  # `draw` tells where its cards go.
