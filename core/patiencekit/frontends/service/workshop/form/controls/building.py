"""Which card goes on which in the tableau."""

from collections.abc import Iterable
from typing import Any, ClassVar

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.controls.control import (
    Control,
    one_of,
    takes_whole_runs,
)
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit

_WITHOUT_NEIGHBOURS = ("any", "same-rank", "lower", "higher")
_MIXED = ("alternate", "different")


class _OfBuild(Control):
    choices: ClassVar[tuple[str, ...]]

    @property
    def _name(self) -> str:
        return self.key.rpartition(".")[2]

    def read(self, rules: Rules) -> Any:
        build = rules.tableau.data["build"]
        return build[self._name] if isinstance(build, dict) else None

    def check(self, rules: Rules) -> None:
        data = rules.tableau.data
        if "none" in (data["build"], data["takes"]) or data.get("capacity") == 1:
            raise Unfit("Nothing is built on the tableau in this game.")
        if self.value(rules) is None:
            raise Unfit("The build says more than the form can: change it in the text.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return self.choices

    def put(self, rules: Rules, value: str) -> None:
        build = rules.tableau.data["build"]
        build[self._name] = {"true": True, "false": False}.get(value, one_of(value, self.choices))
        _check_cards_match(build, rules.deck)


class Direction(_OfBuild):
    key = "tableau.build.direction"
    topic = "the direction"
    label = "Build direction"
    help = "Which rank may go on a tableau card."
    choices = ("down", "up", "up-or-down", "same-rank", "any", "lower", "higher")

    def check(self, rules: Rules) -> None:
        super().check(rules)
        data = rules.tableau.data
        if "sum" in data["build"]:
            raise Unfit("Cards are built by the sum of their ranks.")
        if "one-way" in data:
            raise Unfit("The first card that is built settles the direction.")

    def put(self, rules: Rules, value: str) -> None:
        super().put(rules, value)
        if value in _WITHOUT_NEIGHBOURS and rules.tableau.data["build"]["step"] != 1:
            raise Unfit("The build has a step, which only up and down have.")
        against = {"up": ("down", "lower"), "down": ("up", "higher")}
        for build in _run_builds(rules):
            if value in ("same-rank", *against.get(str(build["direction"]), ())) and (
                value != build["direction"]
            ):
                raise Unfit("The foundations take whole runs, which could not be built so.")


class Suit(_OfBuild):
    key = "tableau.build.suit"
    topic = "the suit"
    label = "Build suit"
    help = "Which suit may go on a tableau card."
    choices = ("same", "alternate", "same-colour", "different", "any")

    def put(self, rules: Rules, value: str) -> None:
        super().put(rules, value)
        for build in _run_builds(rules):
            suits = (value, build["suit"])
            if ("same" in suits and any(mixed in suits for mixed in _MIXED)) or (
                "same-colour" in suits and "alternate" in suits
            ):
                raise Unfit("The foundations take whole runs, which could not be built so.")


class Wrap(_OfBuild):
    key = "tableau.build.wrap"
    topic = "the wrap"
    label = "King and ace wrap"
    help = "Whether king and ace are neighbours on the tableau."
    choices = ("true", "false", "from-base")

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if rules.tableau.data["build"]["direction"] in _WITHOUT_NEIGHBOURS:
            raise Unfit("The build does not go by neighbouring ranks, so there is nothing to wrap.")


def _run_builds(rules: Rules) -> list[dict[str, Any]]:
    """The builds of the foundations, if their cards must first be put in order on the tableau."""
    builds = (group.data["build"] for group in rules.groups(pk.Kind.FOUNDATION))
    return [build for build in builds if isinstance(build, dict) and takes_whole_runs(rules)]


def _check_cards_match(build: dict[str, Any], deck: pk.Deck) -> None:
    colours = {suit.colour for suit in deck.suits}
    kinds = {"alternate": len(colours), "different": len(deck.suits)}
    if build["direction"] == "same-rank":
        kinds |= {"same": deck.copies}
    if kinds.get(str(build["suit"])) == 1:
        raise Unfit("No two cards of this deck could be built on each other.")
