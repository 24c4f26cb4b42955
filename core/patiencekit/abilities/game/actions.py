"""`actions`: moves with a name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from patiencekit.abilities.selectors.roles import Source, Target
from patiencekit.model import limits
from patiencekit.model.text import listing
from patiencekit.parts.fields import WHOLE, Flag, Off, Patterns, Reads, Whole, read_whole
from patiencekit.parts.section import Section, sections_below
from patiencekit.primitives.base import Effect, Selector, Test
from patiencekit.primitives.effects import Add, ForEach, Shift
from patiencekit.primitives.records import Action, Counter
from patiencekit.primitives.selectors import (
    HERE,
    PICKED,
    SOURCE,
    TARGET,
    CardAt,
    Fixed,
    Place,
    Where,
)
from patiencekit.primitives.tests import (
    ALWAYS,
    CARDS_MOVED,
    AllOf,
    Among,
    AnyOf,
    CardIn,
    Every,
    Fits,
    InSequence,
    RankSum,
    Size,
    Value,
    all_of,
    is_filled,
    with_room,
)
from patiencekit.spec.ability import Findings, GameAbility
from patiencekit.spec.build_words import matching
from patiencekit.spec.clauses import Match, When
from patiencekit.spec.numbers import by_name
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import Steps, tell_steps
from patiencekit.spec.words import a_pile_of, any_of, said_of, so_many, times_over

_Picks = Annotated[
    int, Reads(lambda v: read_whole(v, 0, limits.PICKS), WHOLE | {"maximum": limits.PICKS})
]


class ActionRule(Section):
    """One action."""

    pick: _Picks = Field(
        0,
        description="How many piles the player picks. Each must show a card that is free to be "
        "played, so an empty pile cannot be picked.",
    )
    from_: Piles = Field(("tableau",), description="The piles that the player may pick from.")
    buried: Flag = Field(
        False,
        description="If true, the player picks a card from below the top of a pile. This needs "
        "`pick: 1`.",
    )
    cards: Patterns | None = Field(None, description="The cards that may be picked.")
    run: Annotated[Match | None, Off] = Field(
        None,
        description="A build that the picked cards must form. They may be picked in any order.",
    )
    sum_: Annotated[Whole | None, Off] = Field(
        None, description="The total that the ranks of the picked cards must add up to."
    )
    to: Piles = Field(
        (),
        description="Where the picked cards go. Each goes to the first of these piles that has "
        "room, and it does not have to fit there.",
    )
    play_to: Piles = Field(
        (),
        description="Piles that the picked card may be played to. The player chooses one, and the "
        "card must fit there by the usual rules. This needs `pick: 1`.",
    )
    times: Annotated[Whole | None, Off] = Field(
        None,
        description="How many times the action may be used in one game. By default there is no "
        "limit.",
    )
    when: Annotated[When | None, Off] = Field(
        None, description="Conditions that must hold for the action to be used."
    )
    steps: Steps = Field(
        (),
        description="What the action does. If it also has `to` or `play-to`, the picked cards "
        "move first.",
    )

    def faults(self) -> Iterator[str]:
        picky = (
            self.from_ != ("tableau",),
            self.cards is not None,
            self.run,
            self.sum_ is not None,
            self.to,
        )
        if any(picky) and not self.pick:
            yield "say how many piles are picked, as in pick: 2."
        if (self.buried or self.play_to) and self.pick != 1:
            yield "buried and play-to are about one card, so write pick: 1."
        if (self.buried or self.play_to) and (self.run or self.sum_ is not None):
            yield "run and sum are about several top cards, not one that is buried or played."
        if self.to and self.play_to:
            yield "use either to or play-to."
        if not (self.to or self.play_to or self.steps):
            yield "this action does nothing. Give it steps, or piles for its cards to go to."

    def action(self, name: str, rules: Rulebook) -> Action:
        offered = rules.fixed(self.from_, "from") if self.pick else ()
        if len(offered) < self.pick and offered:
            rules.refuse(f"{self.pick} piles cannot be picked from {len(offered)}.")
        picks = (offered,) * self.pick
        tests: list[Test] = []
        effects: list[Effect] = []
        if self.times is not None:
            left = rules.declare(Counter(f"{name}-left", self.times, 0, self.times))
            tests.append(
                Value(left, 1).because(
                    "used-up", f"{name} can be used only {times_over(self.times)}"
                )
            )
            effects.append(Add(left, -1))
        tests += self._of_cards(offered, rules)
        if self.to:
            self._remove(tests, effects, rules)
        if self.play_to:
            targets = rules.fixed(self.play_to, "play-to")
            picks += (targets,)
            tests += _playable(self._card, offered, targets, rules)
            effects.append(Shift(SOURCE, TARGET, place=self._card.place))
        tests.append(
            rules.test(self.when, "when", told=lambda _, why: f"{name} is allowed only when {why}")
        )
        effects += rules.steps(self.steps, "steps")
        return Action(name, tuple(effects), picks, all_of(tests), self.buried, self.sentence())

    @property
    def _card(self) -> CardAt:
        return CardAt(HERE, Place.MOVING if self.buried else Place.TOP)

    @property
    def _piles(self) -> Selector:
        return SOURCE if self.pick == 1 else PICKED

    def _of_cards(self, offered: tuple[int, ...], rules: Rulebook) -> Iterator[Test]:
        if self.pick:
            yield Every(self._piles, rules.shows_a_card(offered)).because(
                "no-card", "each pile must show a free card"
            )
        if self.cards is not None:
            wanted = CardIn(self._card, rules.cards(self.cards, "cards"))
            yield Every(self._piles, wanted).because(
                "card", f"each card must be {any_of(self.cards)}"
            )
        if self.run:
            in_order = InSequence(PICKED, rules.pairs(self.run), any_order=True)
            yield in_order.because("run", f"the cards must make a sequence{matching(self.run)}")
        if self.sum_ is not None:
            total = RankSum(PICKED, self.sum_, self.sum_)
            yield total.because("card", f"the ranks must add up to {self.sum_}")

    def _remove(self, tests: list[Test], effects: list[Effect], rules: Rulebook) -> None:
        piles = rules.fixed(self.to, "to")
        if any(rules.piles[pile].chooses_base for pile in piles):
            rules.refuse("the player cannot choose a base if the rules place the first card.")
        room = sum(rules.piles[pile].capacity for pile in piles)
        if room < len(rules.plan.deck):
            fits = Size(Fixed(piles), 0, room - self.pick)
            tests.append(fits.because("full", f"there is no room in {name_piles(self.to, 'or')}"))
        target = with_room(Fixed(piles))
        effects.append(ForEach(self._piles, (Shift(HERE, target, place=self._card.place),)))

    def sentence(self) -> str:
        """What the player does, as an order."""
        card = "buried card" if self.buried else "top card"
        picked = f"pick {so_many(self.pick, card)} of {name_piles(self.from_, 'or')}"
        each = "which must be" if self.pick == 1 else "each"
        terms = [f"{each} {any_of(self.cards)}"] if self.cards is not None else []
        terms += [_sequence(self.run)] if self.run else []
        terms += [f"adding up to {self.sum_}"] if self.sum_ is not None else []
        orders = [", ".join([picked, *terms])] if self.pick else []
        if self.to:
            orders.append(
                f"move {'it' if self.pick == 1 else 'them'} to {name_piles(self.to, 'or')}"
            )
        if self.play_to:
            orders.append(f"play it to {name_piles(self.play_to, 'or')}, where it must fit")
        text = "; then ".join([*orders, tell_steps(self.steps)] if self.steps else orders)
        when = self.when.describe() if self.when and self.when.parts else ""
        limits = [times_over(self.times)] if self.times is not None else []
        limits += [f"when {said_of('that pile', when)}"] if when else []
        text = f"{text}. You may do so only {', and only '.join(limits)}" if limits else text
        return self._with_picks_named(text)

    def _with_picks_named(self, text: str) -> str:
        """A player picks piles, and knows of no source or target."""
        if self.play_to:
            first, last = "the card's old pile", "the card's new pile"
        elif self.pick == 1:
            first = last = "the picked pile"
        else:
            first, last = "the pile picked first", "the pile picked last"
        return text.replace(Source.noun, first).replace(Target.noun, last)

    def confuses_its_picks(self) -> bool:
        """Whether it speaks of two piles and picks one."""
        used = {type(section) for section in sections_below(self)}
        return self.pick == 1 and not self.play_to and {Source, Target} <= used


def _sequence(run: Match) -> str:
    plain = {"same-rank": "all of one rank", "lower": "all of different ranks"}
    if run.suit == "any" and not run.parts and run.direction in plain:
        return plain[str(run.direction)]
    return f"making a sequence{matching(run)}"


def _playable(
    card: CardAt, sources: tuple[int, ...], targets: tuple[int, ...], rules: Rulebook
) -> Iterator[Test]:
    """A picked card must pass all that its two piles ask of a card that is moved between them."""
    yield Fits(card, TARGET).because("build", "the card does not fit there")

    def reached(source: int) -> list[int]:
        return [
            t
            for t in targets
            if t in rules.piles[source].destinations and rules.piles[t].fewest == 1
        ]

    if any(len(reached(source)) < len(targets) for source in sources):
        allowed = Among(TARGET, rules.related(SOURCE, reached))
        yield allowed.because("destination", "one card cannot go from there to that pile")
    for role, piles in ((SOURCE, sources), (TARGET, targets)):
        for group in dict.fromkeys(map(rules.plan.group_of, piles)):
            pile = rules.piles[group.piles[0]]
            filling = AnyOf((is_filled(HERE), pile.filling)) if pile.has_spaces else ALWAYS
            arriving = (rules.uncovered(group.piles), pile.arrival, filling)
            asked = all_of(map(_for_one, (pile.departure,) if role == SOURCE else arriving))
            if asked != ALWAYS:
                within = Where(role, Among(HERE, group.selector))
                yield Every(within, asked).because("rule", f"{a_pile_of(group.title)} forbids that")


def _for_one(test: Test) -> Test:
    """However deep a picked card lies, it is one card that moves."""
    if isinstance(test, AllOf | AnyOf) and test.tests and ALWAYS not in test.tests:
        return replace(test, tests=tuple(map(_for_one, test.tests)))
    if isinstance(test, AnyOf) and test.tests:
        return ALWAYS
    return ALWAYS if test == Value(CARDS_MOVED, 1, 1) else test


class Actions(GameAbility):
    """Adds moves of your own, each under a name.

    A move is written as the name and the piles that the player picks, such as `trio(t1,t4,t9)`. An
    action named `deal` is the move `deal`, which a click on the stock plays.

    In an action's conditions and steps, `picked` means all the picked piles. `this` and `source`
    mean the first of them, and `target` means the last. If the action uses none of those three
    words, the player may pick the piles in any order.
    """

    key = "actions"
    heading = "Actions"
    value: Annotated[dict[str, ActionRule], by_name(ActionRule)]
    examples = (
        "actions:\n  cut: {times: 1, steps: [{rotate: tableau}]}",
        "cell: {capacity: unlimited, takes: none, move: none}\n"
        "actions:\n  twins: {pick: 2, from: [tableau, waste], "
        "run: {direction: same-rank}, to: cell}\n"
        "win: {empty: [tableau, stock]}",
        "actions:\n  dig: {times: 1, pick: 1, buried: true, play-to: [tableau, foundation]}",
        "foundation: {count: 1, capacity: unlimited, takes: none}\n"
        "actions:\n"
        "  fourteen: {pick: 2, from: [tableau, waste], sum: 14, to: foundation}\n"
        "  spare: {pick: 1, cards: [king, queen], when: {empty: stock}, to: foundation}\n"
        "win: {empty: tableau}",
        "stock: {draw: none}\n"
        "waste: none\n"
        "actions:\n"
        "  deal: {when: {filled: stock}, steps: [{close-up: tableau}, {to: tableau}]}",
    )

    def describe(self) -> str:
        return f"you may also use {listing(self.value)}"

    def check(self, plan: Plan) -> Findings:
        for name, rule in self.value.items():
            yield from (((self.key, name), fault) for fault in rule.faults())

    def lower(self, rules: Rulebook) -> None:
        for name, rule in self.value.items():
            with rules.at(name):
                rules.action(rule.action(name, rules))

    def warn(self, rules: Rulebook) -> Findings:
        fault = "with pick: 1, source and target are the same pile. For two piles, write pick: 2."
        confused = (name for name, rule in self.value.items() if rule.confuses_its_picks())
        return (((self.key, name, "pick"), fault) for name in confused)

    def explain(self, rules: Rulebook) -> Iterable[str]:
        for name, rule in self.value.items():
            verb = "redeal" if rules.stock is None else "draw"
            label = f"to {verb}," if name == "deal" else f"{name.replace('-', ' ')}:"
            yield f"{label} {rule.sentence()}"
