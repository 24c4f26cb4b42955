"""`after`: what the rules do by themselves."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from patiencekit.abilities.steps.count import AddStep
from patiencekit.model.text import listing
from patiencekit.parts.fields import Flag, Name, Off, keyword
from patiencekit.parts.section import Section
from patiencekit.primitives.base import Selector
from patiencekit.primitives.effects import Add, If
from patiencekit.primitives.records import On, Trigger
from patiencekit.primitives.selectors import SOURCE, TARGET
from patiencekit.primitives.tests import ALWAYS, Among, all_of
from patiencekit.spec.ability import Findings, GameAbility
from patiencekit.spec.clauses import When, entries
from patiencekit.spec.numbers import Amounts
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Entry, PileLimit, Piles, name_piles
from patiencekit.spec.steps import StepAbility, Steps, tell_steps
from patiencekit.spec.words import an, pile_among, said_of

_EVENTS = ("move", "emptied", "turned", "action", "draw", "redeal", "pair", "always")
_PLAIN_EVENTS = {
    "draw": "after each draw",
    "redeal": "after each redeal",
    "pair": "after each pair",
    "always": "whenever possible",
}


class Route(Section):
    """The moves that set a trigger off."""

    from_: PileLimit = Field(None, description="Only moves from these piles count.")
    to: PileLimit = Field(None, description="Only moves to these piles count.")

    @classmethod
    def expand(cls, value: Any) -> Any:
        return {} if value is True or keyword(value) in ("any", "true", "yes") else value


class TriggerRule(Section):
    """One event, and what follows it."""

    move: Route | None = Field(
        None,
        description="Runs the trigger when the player moves cards. Write `any`, or narrow it with "
        "`from` and `to`. `this` is the pile that the cards went to.",
    )
    emptied: Piles = Field(
        (),
        description="Runs the trigger when a move, or a trigger of that move, empties one of "
        "these piles. `this` is the empty pile.",
    )
    turned: Piles = Field(
        (),
        description="Runs the trigger when a face-down card in one of these piles turns up by "
        "itself.",
    )
    action: Name | None = Field(
        None, description="Runs the trigger when the player uses the action of this name."
    )
    draw: Flag = Field(
        False, description="If true, runs the trigger when the player draws from the stock."
    )
    redeal: Flag = Field(False, description="If true, runs the trigger when the player redeals.")
    pair: Flag = Field(
        False, description="If true, runs the trigger when the player removes a pair."
    )
    always: Flag = Field(
        False,
        description="If true, runs the trigger after the deal and after every move, and repeats "
        "it until no card moves. Its steps must be ones that move cards.",
    )
    when: Annotated[When | None, Off] = Field(
        None, description="Conditions that must hold, just after the event, for the trigger to run."
    )
    add: Amounts = Field(
        {}, description="Amounts to add to counters, by name. It is short for an `add` step."
    )
    steps: Steps = Field((), description="The steps that run after the event.")

    @property
    def events(self) -> list[str]:
        return [event for event in _EVENTS if getattr(self, event)]

    @property
    def all_steps(self) -> tuple[StepAbility, ...]:
        return (AddStep.model_construct(value=self.add), *self.steps) if self.add else self.steps

    def trigger(self, rules: Rulebook) -> Trigger:
        (event,), tests = self.events, []
        for role, key, piles in self._route():
            tests.append(Among(role, rules.select(piles, "move", key)))
        test = all_of([*tests, rules.test(self.when, "when")])
        added = [Add(rules.counter(name, "add"), amount) for name, amount in self.add.items()]
        effects = (*added, *rules.steps(self.steps, "steps"))
        watched = rules.fixed(self.emptied or self.turned, event)
        guarded = effects if test == ALWAYS else (If(test, effects),)
        return Trigger(On(event), guarded, watched, self.action or "")

    def _route(self) -> list[tuple[Selector, str, tuple[Entry, ...]]]:
        ends = (
            ((SOURCE, "from", self.move.from_), (TARGET, "to", self.move.to)) if self.move else ()
        )
        return [(role, key, piles) for role, key, piles in ends if piles is not None]

    def sentence(self) -> str:
        if self.move:
            ends = (f" {key} {name_piles(piles, 'or')}" for _, key, piles in self._route())
            event = f"after each move{''.join(ends)}"
        elif self.emptied:
            event = f"when {an(pile_among(self.emptied))} is emptied"
        elif self.turned:
            event = f"when a card turns up in {name_piles(self.turned, 'or')}"
        else:
            event = (
                f"after each {self.action.replace('-', ' ')}"
                if self.action
                else _PLAIN_EVENTS[self.events[0]]
            )
        only = self.when.describe() if self.when and self.when.parts else ""
        only = only and f", if {said_of('that pile', only)}"
        return f"{event}{only}, {tell_steps(self.all_steps)}"


class After(GameAbility):
    """A list of triggers: things that happen by themselves after an event.

    Each trigger names one event, and says with `steps` or `add` what happens next. Cards that a
    trigger moves do not count as a move by the player, so they do not set off a `move` trigger.
    """

    key = "after"
    heading = "Automatic steps"
    value: Annotated[tuple[TriggerRule, ...], entries(TriggerRule)]
    examples = (
        "counters: {score: 0}\nafter:\n  - {move: {to: foundation}, add: {score: 5}}",
        "after:\n  - {emptied: tableau, steps: [{close-up: tableau}]}",
        "after:\n  - {always: true, steps: [{play: waste, to: foundation}]}",
        "tableau: {face-up: top}\n"
        "counters: {score: {least: 0}}\n"
        "redeal: {times: 1}\n"
        "after:\n"
        "  - {move: {from: waste}, add: {score: 1}}\n"
        "  - {turned: tableau, add: {score: 2}}\n"
        "  - {redeal: true, add: {score: -3}}\n"
        "win: {counter: {score: {least: 8}}}",
        "foundation: {count: 1, capacity: unlimited, takes: none}\n"
        "pairs: {direction: same-rank}\n"
        "actions: {cut: {times: 1, steps: [{rotate: tableau}]}}\n"
        "after:\n"
        "  - {pair: true, when: {empty: waste}, steps: [{to: waste}]}\n"
        "  - {action: cut, steps: [{to: t1}]}",
    )

    def describe(self) -> str:
        return "; ".join(rule.sentence() for rule in self.value)

    def check(self, plan: Plan) -> Findings:
        for place, rule in enumerate(self.value):
            if len(rule.events) != 1:
                yield (self.key, place), f"a trigger has one event: {listing(_EVENTS, 'or')}."
            elif not rule.all_steps:
                yield (self.key, place), "this trigger does nothing. Give it add or steps."

    def lower(self, rules: Rulebook) -> None:
        for place, rule in enumerate(self.value):
            with rules.at(place):
                rules.trigger(rule.trigger(rules))

    def explain(self, rules: Rulebook) -> Iterable[str]:
        return (rule.sentence() for rule in self.value)
