"""The Rulebook: a game as primitives, which its abilities write one after another."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from patiencekit.model import limits
from patiencekit.model.cards import Card
from patiencekit.model.errors import quote, suggest
from patiencekit.model.moves import Kind
from patiencekit.model.text import word
from patiencekit.parts.base import Deal
from patiencekit.parts.context import Ranks
from patiencekit.primitives.base import Effects, Selector, Test
from patiencekit.primitives.cards import Cards
from patiencekit.primitives.effects import Draw
from patiencekit.primitives.footprint import (
    HAND_PILE,
    Footprint,
    PileSet,
    Primitive,
    Scope,
    goes_round,
    move_scope,
)
from patiencekit.primitives.records import (
    Action,
    Drawing,
    On,
    Opening,
    Pairing,
    Pile,
    Redealing,
    Trigger,
)
from patiencekit.primitives.selectors import HERE, CardAt, Fixed
from patiencekit.primitives.tests import ALWAYS, NEVER, AnyOf, CardIn, all_of, is_empty
from patiencekit.spec.footprints import footprints
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.translating import Translator


class Taken(NamedTuple):
    """One card that is taken out of the deck before the deal."""

    pile: int
    cards: Cards
    must_fit: bool = False


@dataclass
class Setup:
    """How the first position is made. It runs before play, so it costs the solver nothing."""

    taken: list[Taken] = field(default_factory=list)
    steps: Effects = ()
    laid: PileSet = frozenset()
    """The piles that `steps` put cards on."""
    started: set[int] = field(default_factory=set)
    """The piles that a step takes a card out for."""
    dealer: Deal | None = None
    """Lays the cards out. Without one, the piles that `steps` leave alone get their shares."""
    sorts: list[tuple[int, Callable[[Card, Ranks], int]]] = field(default_factory=list)
    """Piles that are then sorted, each with its key. The lowest goes to the bottom."""
    hidden: list[tuple[int, Callable[[int], Iterable[int]]]] = field(default_factory=list)
    """Piles with face-down cards, each with what gives their places from the pile's size."""

    def stepped(self) -> PileSet | None:
        """The piles that get cards from steps, or None where the deal has no steps."""
        return None if self.dealer else self.laid | self.started


@dataclass
class DrawDraft:
    """What the stock's abilities agree on for the move `deal`."""

    rounds: tuple[int, ...] = ()
    targets: Selector = field(default_factory=lambda: Fixed(()))
    test: Test = ALWAYS
    room: Test = NEVER
    """Whether one of the targets can take a card."""
    before: Effects = ()
    """Runs before each card is drawn."""
    steps: Effects = ()
    """Takes the place of `rounds` and `targets`."""


class Rulebook(Translator):
    """What `lower` writes to. Each method that adds a rule checks it at once."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.piles = [
            Pile(
                index,
                pile,
                group.kind,
                group.title,
                group.piles.start,
                share,
                room,
                over,
                most=most,
            )
            for group in plan.groups
            for index, pile, share, room, over, most in zip(
                group.piles,
                group.ids,
                group.shares,
                group.capacities,
                group.covers,
                group.most,
                strict=True,
            )
        ]
        self.stock = next((pile.index for pile in self.piles if pile.kind == Kind.STOCK), None)
        self.setup, self.draw = Setup(), DrawDraft()
        self.redealing: Redealing | None = None
        self.redeals_by_deal = False
        """Whether a deal's own redeal is used. Layouts then state their seed, needed or not."""
        self.pairing: Pairing | None = None
        self.opening: Opening | None = None
        self.actions: list[Action] = []
        self.triggers: list[Trigger] = []
        self.win: Test = ALWAYS
        self.lose: Test = NEVER
        self.automatic: set[tuple[PileSet, PileSet]] = set()
        """The ways that cards move for as long as they can, which must never lead round."""

    def of(self, group: PileGroup) -> list[Pile]:
        """The records of a group's piles."""
        return self.piles[group.piles.start : group.piles.stop]

    def require(self, group: PileGroup, test: Test, *, leaving: bool = False) -> None:
        """Every move to a pile of the group, or `leaving` one, must pass. That pile is `HERE`."""
        self.trace_move(group, test, leaving=leaving)
        for pile in self.of(group):
            if leaving:
                pile.departure = all_of((pile.departure, test))
            elif pile.arrival != NEVER:
                pile.arrival = all_of((pile.arrival, test))

    def action(self, action: Action) -> None:
        """Add a move with a name. One named `deal` is what a click on the stock does."""
        if action.name != word(action.name) or not re.fullmatch(r"[^\W\d][\w-]{0,39}", action.name):
            self.refuse(f"{quote(action.name)} is no name for an action. Use a word such as swap.")
        if any(known.name == action.name for known in self.actions):
            self.refuse(f'two actions are named "{action.name}".')
        if action.name == "deal" and (action.picks or self.drawing() or self.redealing):
            self.refuse("an action named deal picks nothing, and needs draw: none and no redeal.")
        if len(action.picks) > limits.PICKS or (action.buried and not action.picks):
            self.refuse(f"an action picks at most {limits.PICKS} piles, and one for a buried card.")
        elif sum(known.ways() for known in (*self.actions, action)) > limits.CHOICES:
            self.refuse(f"the actions offer more than {limits.CHOICES} ways to pick piles.")
        self.trace_test(action.test, action.scope())
        self.trace(action.effects, action.scope())
        self.actions.append(action)

    def trigger(self, trigger: Trigger) -> None:
        """Add what the rules do by themselves."""
        footprint = self.trace(trigger.effects, trigger.scope(len(self.piles)))
        if trigger.on is On.ACTION and all(a.name != trigger.action for a in self.actions):
            advice = suggest(trigger.action, (action.name for action in self.actions))
            self.refuse(f'this game has no action "{trigger.action}". {advice}'.strip())
        if trigger.on is On.TURNED and (footprint.written or footprint.opaque):
            self.refuse("when a card turns up, only counters may change.")
        if trigger.on is On.ALWAYS:
            left_over = [(frozenset([HAND_PILE]), frozenset([self.stock or 0]))]
            flows = [*footprint.flows, *(left_over * (HAND_PILE in footprint.put_on))]
            self.flow(
                flows,
                "this could run for ever, since a card could come back to a pile that it has left.",
            )
        self.triggers.append(trigger)

    def flow(self, flows: Iterable[tuple[PileSet, PileSet]], fault: str) -> None:
        """Note ways that cards move for as long as they can."""
        if goes_round(together := self.automatic | set(flows)):
            self.refuse(fault)
        else:
            self.automatic = together

    def wins(self, test: Test) -> None:
        """The game is won only if this holds too."""
        self.trace_test(test, {})
        self.win = all_of((self.win, test))

    def loses(self, test: Test) -> None:
        """The game is lost as soon as this holds."""
        self.trace_test(test, {})
        self.lose = test if self.lose == NEVER else AnyOf((self.lose, test))

    def steps(self, steps: Iterable[StepAbility], *keys: str, occasion: str = "") -> Effects:
        """The effects of a whole list of steps. Only the deal starts with cards in hand."""
        self.occasion, self.holding, self.steps_taken = occasion, occasion == "deal", False
        return self.effects(steps, *keys)

    def uncovered(self, piles: Iterable[int]) -> Test:
        """The test that nothing lies over `HERE`, which is one of `piles`."""
        if not any(self.piles[pile].covered_by for pile in piles):
            return ALWAYS
        return is_empty(self.related(HERE, lambda pile: self.piles[pile].covered_by))

    def shows_a_card(self, piles: Iterable[int]) -> Test:
        """The test that `HERE`, which is one of `piles`, has a free card face up."""
        return all_of((CardIn(CardAt(HERE), Cards()), self.uncovered(piles)))

    def share_left(self, pile: int) -> int:
        """The cards that a deal or a redeal owes a pile."""
        taken = sum(taken.pile == pile for taken in self.setup.taken)
        return max(self.piles[pile].share - taken * (self.occasion == "deal"), 0)

    @cached_property
    def dealt_to(self) -> set[int]:
        """The piles that effects put cards on. It is for when all is lowered."""
        found = footprints(self)
        return {
            p for footprint in found if footprint is not found.redealing for p in footprint.put_on
        }

    def drawing(self) -> Drawing | None:
        draw = self.draw
        if draw.steps:
            return Drawing(draw.steps, draw.test)
        if self.stock is None or not draw.rounds:
            return None
        room = draw.room.because("full", "the stock has no pile with room to deal to")
        effect = Draw(self.stock, draw.targets, draw.rounds, draw.before)
        return Drawing((effect,), all_of((draw.test, room)))

    def trace_move(self, group: PileGroup, test: Test, *, leaving: bool = False) -> None:
        own, anywhere = frozenset(group.piles), frozenset(range(len(self.piles)))
        self.trace_test(
            test, move_scope(own, anywhere, own) if leaving else move_scope(anywhere, own, own)
        )

    def trace_test(self, test: Test, scope: Scope) -> None:
        """Check a test that a player's move or the game's end depends on."""
        footprint = self.trace((test,), scope)
        if "peek" in footprint.features or HAND_PILE in footprint.read:
            self.refuse("a player cannot see the cards that this asks about.")

    def trace(self, primitives: Iterable[Primitive], scope: Scope) -> Footprint:
        """Check primitives where the roles in `scope` have a meaning, and give their footprint."""
        footprint = Footprint(len(self.piles), len(self.counters))
        with self.at():
            footprint.visit_all(primitives, {**scope, "stock": frozenset(self.plan.piles("stock"))})
        if footprint.work > limits.WORK:
            self.refuse(
                f"this could take more than {limits.WORK} steps. Use fewer or shorter loops."
            )
        return footprint
