"""`deal`: how the shuffled deck is laid out."""

from collections.abc import Iterator
from typing import Annotated, Any

from patiencekit.parts.base import Deal, all_described, blaming
from patiencekit.parts.deals import ByRows
from patiencekit.parts.fields import ReadsWith, is_none
from patiencekit.parts.registry import Registry
from patiencekit.primitives.cards import Cards
from patiencekit.primitives.effects import If, Play, Repeat
from patiencekit.primitives.footprint import HAND_PILE
from patiencekit.primitives.selectors import CardAt, Fixed
from patiencekit.primitives.tests import CardIn
from patiencekit.spec.ability import Findings, GameAbility, Setting
from patiencekit.spec.clauses import NamedParts
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.steps import StepAbility, read_steps, tell_steps
from patiencekit.spec.words import TURNS_UP


class NamedDeal(NamedParts):
    """A way to deal, by its name."""

    part_bases = (Deal,)


def _read(value: Any, registry: Registry) -> NamedDeal | tuple[StepAbility, ...] | None:
    if isinstance(value, list | tuple):
        return read_steps(value, registry) or None
    return None if is_none(value) else NamedDeal.model_validate(value, context=registry)


class Dealing(Setting, GameAbility):
    """How the shuffled deck is laid out. Give the name of a way to deal, or a list of steps.

    Steps start with the whole deck in the hand. After them, any group that got no card is dealt row
    by row, and the cards that are left become the stock.

    Groups are dealt in the order of their pile types. Their order in the file does not matter.
    """

    key = "deal"
    heading = "Deal"
    value: Annotated[NamedDeal | tuple[Any, ...] | None, ReadsWith(_read, "steps")] = None
    examples = (
        "deal: by-piles",
        "deal:\n  - {take: ace, to: foundation}\n  - {to: tableau, cards: 6, next-pile-at: king}",
    )

    @property
    def dealer(self) -> Deal | None:
        """None where the deal is a list of steps."""
        if isinstance(self.value, tuple):
            return None
        return self.value.parts[0] if self.value and self.value.parts else ByRows.model_construct()

    def check(self, plan: Plan) -> Findings:
        if isinstance(self.value, NamedDeal) and len(self.value.parts) > 1:
            yield "a game has one deal. Switch an inherited one off with none."
        resting = [group for group in plan.groups if group.takes_rest]
        if len(resting) > 1:
            both = f"both the {resting[0].title} and the {resting[1].title} are dealt the rest"
            yield (*resting[0].path, "deal"), f"{both}. Give one of them a number."
        fixed = [group for group in plan.groups if group not in resting] or resting
        path, size = (*max(fixed, key=lambda g: sum(g.shares)).path, "deal"), len(plan.deck)
        if plan.spare < 0:
            yield path, f"{size - plan.spare} cards are dealt, but the deck has only {size}."
        elif plan.spare and not resting and self.dealer:
            cure = "Deal more, write deal: rest, or add a stock."
            yield path, f"{plan.spare} of the {size} cards are left with nowhere to go. {cure}"

    def lower(self, rules: Rulebook) -> None:
        setup = rules.setup
        setup.dealer = self.dealer
        if isinstance(self.value, tuple):
            setup.steps = rules.steps(self.value, occasion="deal")
            found = rules.trace(setup.steps, {})
            setup.laid, setup.forced = (
                frozenset(found.put_on - {HAND_PILE}),
                frozenset(found.forced),
            )
        elif setup.dealer and rules.stock is not None:
            _divert(setup.dealer, rules.stock, rules)

    def explain(self, rules: Rulebook) -> Iterator[str]:
        if rules.plan.deals_lone_base:
            yield "one card goes to a foundation before the others are dealt"
        if isinstance(self.value, tuple):
            yield f"with the shuffled deck in hand, {(steps := tell_steps(self.value))}"
            hiding = (rules.piles[p] for p in rules.setup.laid if p != rules.stock)
            if "face down" in steps and all(pile.flips for pile in hiding):
                yield TURNS_UP
        elif self.dealer and not isinstance(self.dealer, ByRows):
            yield all_described([self.dealer])


def _divert(dealer: Deal, stock: int, rules: Rulebook) -> None:
    """The cards that a deal sends up as they are drawn."""
    with blaming(dealer):
        going_up = tuple(str(c) for c in rules.plan.deck.suited if dealer.founds_drawn(c))
    if going_up:
        source, foundations = Fixed((stock,)), Fixed(rules.plan.piles("foundation"))
        wanted = CardIn(CardAt(source, peek=True), Cards(going_up))
        rules.draw.before = (Repeat((If(wanted, (Play(source, foundations),)),)),)
