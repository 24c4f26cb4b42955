"""Comments at the foot of a file, which keep values that a change would otherwise lose.

A deal that has been shared among other piles cannot be worked out again, and the text is all that
a request brings. So the old values wait there until their control is set back.
"""

import json
import re
from typing import Any


def read(text: str, label: str) -> dict[str, Any]:
    """What is kept for a control, as `with_rules` takes it."""
    found = _block(label).search(text)
    lines = re.findall(r"# +([\w.-]+): (.*)", found[1]) if found else ()
    try:
        return {key: json.loads(value) for key, value in lines}
    except (ValueError, RecursionError):
        return {}


def without(text: str, label: str) -> str:
    return _block(label).sub("", text)


def added(text: str, label: str, values: dict[str, Any]) -> str:
    lines = "".join(f"#   {key}: {json.dumps(value)}\n" for key, value in values.items())
    return f"{text}\n{_heading(label)}\n{lines}"


def _heading(label: str) -> str:
    return f'# Kept by the form, in case "{label}" is set back:'


def _block(label: str) -> re.Pattern[str]:
    return re.compile(rf"(?m)(?:^\n)?^{re.escape(_heading(label))}\n((?:#   [\w.-]+: .*\n)*)")
