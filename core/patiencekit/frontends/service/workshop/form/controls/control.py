"""What all controls have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, ClassVar

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit


class Control(ABC):
    key: ClassVar[str]
    """The dotted key of the rule file that it sets."""
    label: ClassVar[str]
    help: ClassVar[str]
    topic: ClassVar[str]
    """What it changes. Controls of one topic bear on the same keys, so are worked out together."""

    @abstractmethod
    def read(self, rules: Rules) -> Any:
        """The rule as it stands."""

    @abstractmethod
    def check(self, rules: Rules) -> None:
        """Raises Unfit if it has no meaning in these rules, whatever the value."""

    @abstractmethod
    def candidates(self, rules: Rules) -> Iterable[object]:
        """The values to offer, as far as `put` takes them."""

    @abstractmethod
    def put(self, rules: Rules, value: str) -> None:
        """Change the rules in place, or raise Unfit."""

    def value(self, rules: Rules) -> str | None:
        with suppress(Unfit):
            if isinstance(found := self.read(rules), str | int):
                return str(found).lower() if isinstance(found, bool) else str(found)
        return None


def number(value: str, least: int, most: int) -> int:
    if not (value.isdecimal() and least <= int(value) <= most):
        raise Unfit(f"Give a number from {least} to {most}.")
    return int(value)


def one_of(value: str, choices: Iterable[str]) -> str:
    if value not in choices:
        raise Unfit(f"Use one of {', '.join(choices)}.")
    return value


def takes_whole_runs(rules: Rules) -> bool:
    """Whether a foundation takes only a complete run, which must then be built on the tableau."""
    foundations = rules.groups(pk.Kind.FOUNDATION)
    return any(group.data["receive"] == "complete" for group in foundations)
