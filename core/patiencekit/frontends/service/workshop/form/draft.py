"""A rule file that loads, with what its controls show and what setting one makes of it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form import messages
from patiencekit.frontends.service.workshop.form.controls.control import Control
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit, changes
from patiencekit.frontends.service.workshop.form.writing import kept, overlay
from patiencekit.frontends.service.workshop.form.writing.text import RuleText


class Draft:
    def __init__(self, text: str, variant: pk.Variant, parent: Rules | None) -> None:
        self.text, self.variant, self._parent = text, variant, parent

    @classmethod
    def of(cls, text: str, variant: pk.Variant) -> "Draft":
        written = RuleText(text)
        name = written.scalar(("extends",))
        parent = None
        with suppress(pk.RuleError):  # A file may extend rules that are no game by themselves.
            parent = Rules.of(variant.catalog.load(name, paths=False)) if name else None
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
        origin = self._origin(control)
        new = self._written(control.changed(origin, value), kept.without(self.text, control.label))
        if not new._leads_back(control, origin):
            new.text = kept.added(new.text, control.label, changes(new.rules, origin))
        return new

    def _choices(self, control: Control) -> list[str]:
        control.check(self.rules)
        origin, choices, reasons = self._origin(control), [], []
        known = [value for rules in (origin, self.rules) if (value := control.value(rules))]
        for value in dict.fromkeys([*map(str, control.candidates(origin)), *known]):
            try:
                control.changed(origin, value)
            except Unfit as reason:
                reasons.append(reason)
            else:
                choices.append(value)
        if len(choices) < 2:
            raise reasons[-1] if reasons else Unfit("No other value fits these rules.")
        numbers = sorted(filter(str.isdecimal, choices), key=int)
        return numbers + [choice for choice in choices if not choice.isdecimal()]

    def _origin(self, control: Control) -> Rules:
        """The rules before this control was used, if nothing that it changed was touched since.

        Every value is worked out from those, so the way to a value has no part in the result.
        """
        value = control.value(self.rules) or ""
        for rules in self._earlier(control, value):
            with suppress(Unfit):
                control.check(rules)
                if control.changed(rules, value).data == self.rules.data:
                    return rules
        return self.rules

    def _earlier(self, control: Control, value: str) -> Iterator[Rules]:
        """What the file keeps in its comments, and then what it inherits."""
        if values := kept.read(self.text, control.label):
            yield from self._with(values)
        if self._parent and control.value(self._parent) != value:
            try:
                control.check(self._parent)
                made = control.changed(self._parent, value)
            except Unfit:
                return
            yield from self._with(changes(made, self._parent))

    def _with(self, values: dict[str, Any]) -> Iterator[Rules]:
        with suppress(pk.RuleError):
            yield Rules.of(self.variant.with_rules(values))

    def _leads_back(self, control: Control, origin: Rules) -> bool:
        try:
            control.check(self.rules)
            back = control.changed(self._origin(control), control.value(origin) or "")
        except Unfit:
            return False
        return back.data == origin.data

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
