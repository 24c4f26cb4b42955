"""`redeal`: playing the cards again."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from patiencekit.abilities.game.deal import Dealing
from patiencekit.engine.dealing_table import DealingTable
from patiencekit.model import limits
from patiencekit.model.moves import Kind
from patiencekit.parts.base import Deal, blaming
from patiencekit.parts.fields import WHOLE, Flag, Off, Reads, read_whole
from patiencekit.parts.section import Section
from patiencekit.primitives.base import Effect, Effects
from patiencekit.primitives.effects import PythonEffect, Recycle
from patiencekit.primitives.frame import Frame
from patiencekit.primitives.records import Redealing
from patiencekit.primitives.selectors import Fixed
from patiencekit.primitives.tests import Size, all_of
from patiencekit.spec.ability import DealAbility, Findings, GameAbility, Setting
from patiencekit.spec.clauses import When
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import Steps, tell_steps
from patiencekit.spec.translating import lowered
from patiencekit.spec.words import times_over

_BY_DEAL = ("by-deal",)


class RedealRule(Section):
    """How often there is a redeal, and what it does."""

    _spelt_out = ("times", "shuffle", "gather")
    times: Annotated[
        int | Literal["unlimited"],
        Reads(
            lambda value: read_whole(value, 0, limits.NUMBER, "unlimited"),
            {"anyOf": [WHOLE, {"const": "unlimited"}]},
        ),
    ] = Field(1, description="How many redeals the player has: a number, or `unlimited`.")
    shuffle: Flag = Field(False, description="If true, the gathered cards are shuffled.")
    gather: Piles = Field(
        ("waste",),
        description="The piles whose cards are picked up to become the new stock. In a game with "
        "no stock, they are stacked with the first pile on top and laid out again face up, each "
        "pile getting as many cards as it was first dealt. `by-deal` leaves the whole redeal to a "
        "plugin's way to deal.",
    )
    steps: Steps = Field(
        (),
        description="Steps that make up the redeal. Use them when `gather` and `shuffle` are not "
        "enough.",
    )
    when: Annotated[When | None, Off] = Field(
        None, description="Conditions that must hold for the player to redeal."
    )


class Redeal(Setting, GameAbility):
    """Lets the player pick cards up and go through them again.

    The player redeals with the move `deal`, once the stock is empty. A game with no stock can have
    redeals too. By default there is one redeal, which turns the waste over to make a new stock.
    """

    key = "redeal"
    heading = "Redeal"
    value: Annotated[RedealRule | None, Off] = None
    examples = (
        "redeal: {times: 2}",
        "redeal:\n  steps: [{gather: [tableau, waste]}, shuffle, {to: tableau, cards: 2}]",
        "redeal: {shuffle: true, gather: [waste, tableau], when: {some: foundation, is: filled}}",
    )

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return True

    def check(self, plan: Plan) -> Findings:
        if self.value and self.value.steps and self.value.shuffle:
            yield ("redeal", "shuffle"), "with steps, shuffle is a step. Write shuffle: false here."
        if not (redeal := self.value) or redeal.times == 0 or redeal.steps:
            return
        dealer = plan[Dealing].dealer
        if redeal.gather == _BY_DEAL:
            if not isinstance(dealer, DealAbility) and (
                not dealer or type(dealer).redeal is Deal.redeal
            ):
                deal = f'the deal "{dealer.key}"' if dealer else "a deal by steps"
                yield ("redeal", "gather"), f"{deal} has no redeal of its own."
        elif not redeal.gather or (
            redeal.gather == ("waste",) and not (plan.piles("stock") and plan.piles("waste"))
        ):
            yield (
                "there is nothing to gather: the game has no stock and waste. "
                "Add them, or name the piles, as in gather: tableau."
            )

    def lower(self, rules: Rulebook) -> None:
        if not (redeal := self.value) or redeal.times == 0:
            return
        test = rules.test(
            redeal.when, "when", told=lambda _, why: f"you may redeal only when {why}"
        )
        if redeal.steps:
            effects = rules.steps(redeal.steps, "steps", occasion="redeal")
        elif redeal.gather == _BY_DEAL:
            effects = _by_deal(rules)
        else:
            piles = _gathered(redeal, rules)
            effects = (Recycle(piles, redeal.shuffle),)
            some = Size(Fixed(piles), 1).because("no-cards", "there are no cards to redeal")
            test = all_of((some, test))
        rules.trace_test(test, {})
        rules.trace(effects, {})
        rules.redealing = Redealing(
            effects, None if redeal.times == "unlimited" else redeal.times, test
        )

    def explain(self, rules: Rulebook) -> Iterator[str]:
        redeal, has_stock = self.value, bool(rules.plan.of_kind(Kind.STOCK))
        if not redeal or redeal.times == 0:
            if rules.drawing() and rules.stock not in rules.dealt_to:
                yield "there is no redeal"
            return
        often = "as often as you like" if redeal.times == "unlimited" else times_over(redeal.times)
        only = (
            f", but only when {redeal.when.describe()}" if redeal.when and redeal.when.parts else ""
        )
        yield f"{'when the stock is empty ' * has_stock}you may redeal {often}{only}"
        piles = name_piles(redeal.gather)
        if redeal.steps:
            yield tell_steps(redeal.steps)
        elif redeal.gather == _BY_DEAL:
            yield f"the deal lays the cards out again{', shuffled' * redeal.shuffle}"
        elif has_stock and redeal.shuffle:
            yield f"shuffle {piles} to make the new stock"
        elif has_stock:
            yield f"turn {piles} over, without shuffling, to make the new stock"
        else:
            how = (
                "shuffle the cards"
                if redeal.shuffle
                else "keep them in order with the first on top"
            )
            yield f"gather {piles}, {how}, and lay them out again face up"
            yield "each pile in turn gets as many cards as it was first dealt, while they last"


def _gathered(redeal: RedealRule, rules: Rulebook) -> tuple[int, ...]:
    with rules.at("gather"):
        piles = rules.fixed(redeal.gather)
        for pile in piles:
            if rules.piles[pile].kind in (Kind.STOCK, Kind.FOUNDATION):
                rules.refuse(f"a redeal cannot gather the {rules.piles[pile].title}.")
    return piles


def _by_deal(rules: Rulebook) -> Effects:
    dealer, plan = rules.plan[Dealing].dealer, rules.plan
    assert dealer is not None
    rules.redeals_by_deal = True
    if isinstance(dealer, DealAbility):
        with blaming(dealer):
            return tuple(lowered(effect, Effect) for effect in dealer.lower(rules))

    def redeal(frame: Frame) -> None:
        table = DealingTable(plan, frame)
        with blaming(dealer):
            dealer.redeal(table)
        table.finish(dealer)

    return (PythonEffect(dealer.key, redeal),)
