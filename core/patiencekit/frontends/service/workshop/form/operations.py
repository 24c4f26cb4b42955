"""The main rules of a file as a form."""

import re
from contextlib import suppress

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
            # The value that is being replaced may be all that is wrong.
            if mended := self._with_key_alone(text, control, value):
                return mended
            raise
        try:
            new = old.changed(control, value)
        except Unfit as reason:
            is_open = control in FIRST_RELEASE and not _crosses_a_list(old, control)
            if is_open and (edited := self._with_key_alone(text, control, value)):
                return edited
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

    def _with_key_alone(self, text: str, control: Control, value: str) -> messages.Edited | None:
        """With nothing else changed, if that makes a game."""
        with suppress(pk.PatienceError):
            written, path = RuleText(text), tuple(control.key.split("."))
            if not any(written.has_list(path[: end + 1]) for end in range(len(path))):
                written.set(path, value)
                self._shelf.from_text(written.text).deal(1)
                return {"rules": written.text, "note": None}
        return None


def _crosses_a_list(draft: Draft, control: Control) -> bool:
    """Whether to set its key would replace a list, inherited or not."""
    value = draft.rules.data
    for key in control.key.split("."):
        value = value.get(key, {}) if isinstance(value, dict) else value
    return isinstance(value, list)
