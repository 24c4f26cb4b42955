"""The game that a rule file extends."""

import re

from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form.writing.text import RuleText


def parent_name(text: str) -> str | None:
    """What sound rules give for `extends`."""
    try:
        return RuleText(text).scalar(("extends",))
    except Refusal:
        # Rule files may be looser than YAML.
        found = re.search(r"^ *extends *:([^#\n]+)", text, re.I | re.M)
        return found[1].strip() if found else None
