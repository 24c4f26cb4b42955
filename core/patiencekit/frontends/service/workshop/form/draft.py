"""A rule file that loads, with what its controls show and what setting one makes of it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form import messages, topic
from patiencekit.frontends.service.workshop.form.controls.control import Control
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit, changes
from patiencekit.frontends.service.workshop.form.writing import kept, overlay
from patiencekit.frontends.service.workshop.form.writing.text import RuleText


class Draft:
    def __init__(self, text: str, variant: pk.Variant, parent: Rules | None) -> None:
        self.text, self.variant, self._parent = text, variant, parent
        self._origins: dict[str, Rules] = {}

    @classmethod
    def of(cls, text: str, variant: pk.Variant) -> "Draft":
        written, parent = RuleText(text), None
        with suppress(pk.PatienceError):  # A file may extend rules that are no game by themselves.
            parent = Rules.of(extended) if (extended := variant.parent) else None
        return cls(written.text, variant, parent)

    @cached_property
    def rules(self) -> Rules:
        return Rules.of(self.variant)

    def setting(self, control: Control) -> messages.Setting:
        value, off = control.value(self.rules), None
        try:
            choices = self._choices(control)
        except Unfit as reason:
            choices, off = [value] if value else [], str(reason)
        return {
            "key": control.key,
            "label": control.label,
            "value": value,
            "choices": choices,
            "off": off,
            "help": control.help,
        }

    def changed(self, control: Control, value: str) -> "Draft":
        """One that loads, deals and shows the value. Raises Unfit if there is none."""
        if value == control.value(self.rules):
            return self
        control.check(self.rules)
        name, origin = control.topic, self._origin(control.topic)
        new = self._written(self._with_value(control, value), kept.without(self.text, name))
        if not new._leads_back(name, origin):
            new.text = kept.added(new.text, name, changes(new.rules, origin))
            new._origins[name] = origin
        return new

    def rewritten(self, rules: Rules) -> "Draft":
        """The same file for other rules. Raises Unfit if they cannot be written into it."""
        return self._written(rules, self.text)

    def _with_value(self, control: Control, value: str) -> Rules:
        wanted = topic.values(control.topic, self.rules) | {control: value}
        return topic.with_values(self._origin(control.topic), wanted)

    def _choices(self, control: Control) -> list[str]:
        control.check(self.rules)
        origin, choices, reasons = self._origin(control.topic), [], []
        known = [value for rules in (origin, self.rules) if (value := control.value(rules))]
        for value in dict.fromkeys([*map(str, control.candidates(self.rules)), *known]):
            try:
                self._with_value(control, value)
            except Unfit as reason:
                reasons.append(reason)
            else:
                choices.append(value)
        if len(choices) < 2:
            raise reasons[-1] if reasons else Unfit("No other value fits these rules.")
        numbers = sorted(filter(str.isdecimal, choices), key=int)
        return numbers + [choice for choice in choices if not choice.isdecimal()]

    def _origin(self, name: str) -> Rules:
        """The rules before a topic's controls were used, unless their work was touched since.

        Every value is worked out from those, so the way to a value has no part in the result.
        """
        if name not in self._origins:
            values = topic.values(name, self.rules)
            found = (r for r in self._earlier(name, values) if _comes_to(r, values, self.rules))
            self._origins[name] = next(found, self.rules)
        return self._origins[name]

    def _earlier(self, name: str, values: topic.Values) -> Iterator[Rules]:
        """What the comments keep; the parent; and the file with just this topic as inherited."""
        yield from self._with_rules(kept.read(self.text, name))
        if self._parent:
            yield self._parent
            with suppress(Unfit):
                made = topic.with_values(self._parent, values)
                yield from self._with_rules(changes(made, self._parent))

    def _with_rules(self, keys: dict[str, Any]) -> Iterator[Rules]:
        if keys:
            with suppress(pk.RuleError):
                yield Rules.of(self.variant.with_rules(keys))

    def _leads_back(self, name: str, origin: Rules) -> bool:
        return _comes_to(self._origin(name), topic.values(name, origin), origin)

    def _written(self, rules: Rules, start: str) -> "Draft":
        fault = "The form cannot write this change into the file as it is spelt."
        for write in (overlay.write_differences, overlay.write_whole_keys):
            text = RuleText(start)
            write(text, self.rules, rules, self._parent)
            try:
                variant = self.variant.catalog.from_text(text.text, paths=False)
                variant.deal(1)
            except pk.RuleError as error:
                problem = error.problems[0]
                fault = f"That would break {problem.key or 'the rules'}: {problem.message}"
            except pk.DealError as error:
                fault = f"The game could not be dealt: {error}."
            else:
                draft = Draft(text.text, variant, self._parent)
                if draft.rules.data == rules.data:
                    return draft
        raise Unfit(fault)


def _comes_to(rules: Rules, values: topic.Values, end: Rules) -> bool:
    try:
        return topic.with_values(rules, values).data == end.data
    except Unfit:
        return False
