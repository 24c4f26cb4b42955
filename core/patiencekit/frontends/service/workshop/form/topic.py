"""The controls that bear on the same keys, and the rules that their values come to."""

from collections.abc import Mapping

from patiencekit.frontends.service.workshop.form import dealing, display
from patiencekit.frontends.service.workshop.form.controls import CONTROLS
from patiencekit.frontends.service.workshop.form.controls.control import Control
from patiencekit.frontends.service.workshop.form.rules import Rules

Values = Mapping[Control, str | None]


def values(topic: str, rules: Rules) -> dict[Control, str | None]:
    return {each: each.value(rules) for each in CONTROLS.values() if each.topic == topic}


def with_values(rules: Rules, wanted: Values) -> Rules:
    """The deal follows only once all are put, so their order has no part in it. Raises Unfit."""
    changed = [control for control, value in wanted.items() if value != control.value(rules)]
    if not changed:
        return rules
    new = rules.copy()
    for control in changed:
        control.check(rules)
        control.put(new, wanted[control] or "")
    dealing.balance(new, rules)
    display.follow(new, rules)
    return new
