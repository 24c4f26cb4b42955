"""Comments at the foot of a file, which keep values that a change would otherwise lose.

A deal that has been shared among other piles cannot be worked out again, and the text is all that
a request brings. So the old values wait there until their control is set back.
"""

import re
from typing import Any

import yaml

from patiencekit.frontends.service.workshop.form.writing.spelling import inline


def read(text: str, topic: str) -> dict[str, Any]:
    """What is kept, as `with_rules` takes it."""
    found = _block(topic).search(text)
    lines = re.findall(r"# +([\w.-]+): (.*)", found[1]) if found else ()
    try:
        return {key: yaml.load(value, yaml.BaseLoader) for key, value in lines}
    except (yaml.YAMLError, RecursionError):
        return {}


def without(text: str, topic: str) -> str:
    return _block(topic).sub("", text)


def added(text: str, topic: str, values: dict[str, Any]) -> str:
    lines = "".join(f"#   {key}: {inline(value)}\n" for key, value in values.items())
    return f"{text}\n{_heading(topic)}\n{lines}"


def _heading(topic: str) -> str:
    return f"# Kept so that the form can restore {topic}:"


def _block(topic: str) -> re.Pattern[str]:
    return re.compile(rf"(?m)(?:^\n)?^{re.escape(_heading(topic))}\n((?:#   [\w.-]+: .*\n)*)")
