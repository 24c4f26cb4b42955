"""The workshop's requests, and their replies."""

from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from patiencekit.frontends.service.refusals import Error, Problem
from patiencekit.frontends.service.requests import Name, Request, RuleText
from patiencekit.frontends.service.workshop.form.messages import Setting


class Check(Request):
    rules: RuleText


class Measure(Check):
    deals: int = Field(200, ge=1)
    max_states: int = Field(100_000, ge=1, description="The most positions searched for a deal.")


class OfJob(Request):
    job: Name


class Checked(TypedDict):
    """With `problems`, the other fields are empty. `extends` is the id of the game it changes."""

    problems: list[Problem]
    warnings: list[Problem]
    name: str | None
    extends: str | None
    settings: list[Setting]


class Job(TypedDict):
    """A measurement. `result` is what `patience compare --json` prints, the extended game first."""

    job: str
    state: Literal["running", "done", "cancelled", "failed"]
    done: int
    total: int
    result: dict[str, Any] | None
    error: Error | None
