"""The game that a rule file extends."""

from patiencekit.frontends.service.workshop.form.writing.text import RuleText


def parent_name(text: str) -> str | None:
    """What sound rules give for `extends`."""
    return RuleText(text).scalar(("extends",))
