"""The main rules of a file as a form."""

from functools import cached_property
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.workshop.form import messages, settings


class Form:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def edit(self, request: messages.Edit) -> messages.Edited:
        """Change one of the main settings in a rule file, leaving the rest as it is written."""
        text = self._shelf.bounded(request.rules)
        return {"rules": settings.edited(text, request.key, request.value)}

    def settings(self, text: str, variant: pk.Variant) -> list[messages.Setting]:
        """The controls for a sound file and its game."""
        return settings.settings(variant, self._schema)

    @cached_property
    def _schema(self) -> dict[str, Any]:
        return pk.schema(self._shelf.catalog)
