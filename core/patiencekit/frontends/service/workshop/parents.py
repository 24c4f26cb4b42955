"""The game that a rule file extends."""

import re

from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form.settings import _entry, _plain, _root


def parent_name(text: str) -> str | None:
    """What sound rules give for `extends`."""
    text = _plain(text)
    try:
        entry = _entry(_root(text), "extends")
    except Refusal:
        # Rule files may be looser than YAML: pasted with a code fence round them, say.
        found = re.search(r"^ *extends *:([^#\n]+)", text, re.I | re.M)
        return found[1].strip() if found else None
    return str(entry[1].value) if entry else None
