"""The workshop's requests, and their replies."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator
from typing_extensions import TypedDict

from patiencekit.frontends.service.refusals import Error, Problem
from patiencekit.frontends.service.requests import Name, Request, RuleText
from patiencekit.frontends.service.workshop.form.messages import Setting

USUAL_STATES = 100_000
Shared = Literal["layout", "shuffle", "nothing"]


class Check(Request):
    rules: RuleText


class Complete(Check):
    cursor: int = Field(ge=0, description="How many characters (code points) come before it.")


class Upload(Request):
    file: str = Field(description="The bytes of a rule file, in Base64.")


class Measure(Check):
    deals: int = Field(200, ge=1)
    max_states: int = Field(
        USUAL_STATES, ge=1, description="The most positions searched for a deal."
    )
    against: Name | None = Field(None, description="A game to take the extended one's place.")
    against_rules: RuleText | None = None
    alone: bool = Field(False, description="Whether to measure it against no game.")

    @model_validator(mode="after")
    def _names_one_rival(self) -> Self:
        if (self.against is not None) + (self.against_rules is not None) + self.alone > 1:
            raise ValueError("give at most one of against, against_rules, alone")
        return self


class Tune(Check):
    target: float = Field(ge=0, le=1, description="The share of deals that should be winnable.")
    within: float = Field(0.03, ge=0.005, le=0.25, description="The tolerance, as a share.")


class OfJob(Request):
    job: Name


class Checked(TypedDict):
    """With `problems`, the other fields are empty. `extends` is the id of the game it changes.

    `yaml` and `parent_yaml` are the two games as files that stand alone.
    """

    problems: list[Problem]
    warnings: list[Problem]
    name: str | None
    extends: str | None
    settings: list[Setting]
    fingerprint: str | None
    yaml: str | None
    parent_yaml: str | None


class Completion(TypedDict):
    """To take it, write `before` and `after` on either side of the cursor."""

    label: str
    before: str
    after: str
    help: str


class Completions(TypedDict):
    """Each takes the place of the characters from `start` up to `end`. The best come first."""

    start: int
    end: int
    completions: list[Completion]


class Uploaded(TypedDict):
    rules: str


class Download(TypedDict):
    """`note` says how `rules` differs from what was sent, or what else the game needs."""

    rules: str
    note: str | None


class Job(TypedDict):
    """A measurement or a tuning.

    `result` is what `patience compare --json` prints, the other game first, or what
    `patience tune --json` prints, with `rules` for each of its `candidates`.
    """

    job: str
    state: Literal["running", "done", "cancelled", "failed"]
    done: int
    total: int
    result: dict[str, Any] | None
    error: Error | None


class Measurement(Job):
    """`shared` is what one deal number gives both games. With one game, it is null."""

    shared: Shared | None
