"""A rule file that gives the same game on another machine."""

from functools import cached_property

import patiencekit as pk
from patiencekit.frontends.service.workshop import messages
from patiencekit.frontends.service.workshop.rewriting import gives, standing_alone

_NEEDS_PLUGIN = "It uses rules from a plugin, which must be installed wherever it is played."


class Downloads:
    def of(self, text: str, variant: pk.Variant) -> messages.Download:
        if gives(self._shipped, text, variant):
            return {"rules": text, "note": None}
        try:
            parent = variant.parent
            whole = parent is None or gives(self._shipped, f"extends: {parent.id!r}", parent)
        except pk.RuleError:  # It extends a file that is only part of a game.
            whole = False
        written = standing_alone(text, variant)
        enough = gives(self._shipped, written, variant)
        if whole and not enough:
            return {"rules": text, "note": _NEEDS_PLUGIN}
        note = "The game that it extends is not shipped, so the file has all the rules written out."
        return {"rules": written, "note": note if enough else f"{note} {_NEEDS_PLUGIN}"}

    @cached_property
    def _shipped(self) -> pk.Catalog:
        """What every installation has."""
        return pk.Catalog(discover=False)
