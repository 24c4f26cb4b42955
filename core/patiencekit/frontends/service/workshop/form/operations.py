"""The main rules of a file as a form."""

import re

import patiencekit as pk
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form import messages
from patiencekit.frontends.service.workshop.form.controls import CONTROLS, FIRST_RELEASE
from patiencekit.frontends.service.workshop.form.controls.control import Control
from patiencekit.frontends.service.workshop.form.draft import Draft
from patiencekit.frontends.service.workshop.form.notes import note
from patiencekit.frontends.service.workshop.form.rules import Unfit
from patiencekit.frontends.service.workshop.form.writing.text import RuleText

_STILL_BROKEN = "The file had errors, so only this key was set. It still has some."


class Form:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def edit(self, request: messages.Edit) -> messages.Edited:
        """Change one of the main settings in a rule file, leaving the rest as it is written."""
        text, value = self._shelf.bounded(request.rules), request.value
        if request.key not in CONTROLS:
            raise Refusal("bad-request", f"key: use one of {', '.join(CONTROLS)}")
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", value):
            raise Refusal("bad-request", "value: use one of the setting's choices")
        control = CONTROLS[request.key]
        try:
            old = Draft.of(text, self._shelf.from_text(text))
        except pk.RuleError:
            # A file may be half written, or the value that is replaced may be all that is wrong.
            if (edited := _with_key_alone(text, control, value)) is None:
                raise
            return {"rules": edited, "note": None if self._deals(edited) else _STILL_BROKEN}
        try:
            new = old.changed(control, value)
        except Unfit as reason:
            is_open = control in FIRST_RELEASE and not _crosses_a_list(old, control)
            edited = _with_key_alone(text, control, value) if is_open else None
            if edited and self._deals(edited):
                return {"rules": edited, "note": None}
            advice = (
                f'To set "{control.label}" to {value}, change it in the text, at {control.key}.'
            )
            raise Refusal("bad-rules", f"{reason} {advice}") from None
        return {"rules": self._shelf.bounded(new.text), "note": note(old.rules, new.rules)}

    def settings(self, text: str, variant: pk.Variant) -> list[messages.Setting]:
        """The controls for a sound file and its game."""
        try:
            draft = Draft.of(text, variant)
        except Refusal:  # The parser that loads rules is a little more lenient.
            settings = map(Draft(text, variant, None).setting, CONTROLS.values())
            off = "The form can change only a file that is plain, sound YAML."
            return [{**setting, "off": off} for setting in settings]
        return [draft.setting(control) for control in CONTROLS.values()]

    def _deals(self, text: str) -> bool:
        try:
            self._shelf.from_text(text).deal(1)
        except pk.PatienceError:
            return False
        return True


def _with_key_alone(text: str, control: Control, value: str) -> str | None:
    """With nothing else changed. None if that would replace a list."""
    written, path = RuleText(text), tuple(control.key.split("."))
    if any(written.has_list(path[: end + 1]) for end in range(len(path))):
        return None
    written.set(path, value)
    return written.text


def _crosses_a_list(draft: Draft, control: Control) -> bool:
    """Whether to set its key would replace a list, inherited or not."""
    value = draft.rules.data
    for key in control.key.split("."):
        value = value.get(key, {}) if isinstance(value, dict) else value
    return isinstance(value, list)
