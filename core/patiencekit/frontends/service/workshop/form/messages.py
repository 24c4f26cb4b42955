"""The form's request, and what is said of its controls."""

from pydantic import Field
from typing_extensions import TypedDict

from patiencekit.frontends.service.requests import (
    Name,
    Request,
    RuleText,
)


class Edit(Request):
    rules: RuleText
    key: Name = Field(description="The key of one of the `settings` that `check` lists.")
    value: Name


class Setting(TypedDict):
    """One of the main rules. `value` is null where the file says more than a form can.

    `off` says why it cannot be set in this game, and is null if it can. `help` says what it sets.
    """

    key: str
    label: str
    value: str | None
    choices: list[str]
    off: str | None
    help: str


class Edited(TypedDict):
    """Rules that deal, if those sent did. `note` tells what else had to change, if anything."""

    rules: str
    note: str | None
