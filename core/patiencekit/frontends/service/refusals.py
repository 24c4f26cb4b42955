"""How a request fails: with a code for programs and a message for people."""

import logging
import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import NotRequired

# Before Python 3.12, pydantic describes only this TypedDict.
from typing_extensions import TypedDict

import patiencekit as pk

STATUSES = {
    "bad-request": 400,
    "forbidden": 403,
    "not-found": 404,
    "unknown-variant": 404,
    "wrong-method": 405,
    "too-large": 413,
    "not-json": 415,
    "illegal-move": 422,
    "bad-rules": 422,
    "bad-game": 422,
    "over-limit": 422,
    "plugin-failed": 422,
    "busy": 429,
    "failed": 500,
}
"""Every code, with its HTTP status."""

_CODES: tuple[tuple[type[Exception], str], ...] = (
    (pk.IllegalMove, "illegal-move"),
    (pk.UnknownVariant, "unknown-variant"),
    (pk.RuleError, "bad-rules"),
    (pk.SaveError, "bad-game"),
    (pk.PluginError, "plugin-failed"),
    (pk.PatienceError, "bad-request"),
)
_ROOT = r"(?<![\w./\\])(?:[A-Za-z]:\\|/)"
# The folders of a rule file may have spaces in their names; those of other paths end at one.
_FOLDERS = re.compile(
    rf"{_ROOT}[^\n\"]*?[/\\](?=[^/\\\n]*?\.(?:ya?ml|json)\b)|{_ROOT}(?:[^\s/\\\"]+[/\\])+", re.I
)


class Problem(TypedDict):
    """One thing wrong with a rule file. Text that the client sent has the source `custom.yaml`."""

    source: str
    line: int | None
    key: str
    message: str


class Error(TypedDict):
    """An `illegal-move` has a `reason`: the stable code of the rule that the move breaks."""

    code: str
    message: str
    problems: list[Problem]
    reason: NotRequired[str]


class Failure(TypedDict):
    error: Error


class Refusal(pk.PatienceError):
    """A request that was not carried out. An `illegal-move` has the game's own code as `reason`."""

    def __init__(
        self, code: str, message: str, problems: Iterable[Problem] = (), reason: str | None = None
    ) -> None:
        self.code, self.message, self.problems, self.reason = code, message, list(problems), reason
        super().__init__(code, message, self.problems, reason)

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> Error:
        error: Error = {"code": self.code, "message": self.message, "problems": self.problems}
        if self.reason:
            error["reason"] = self.reason
        return error


def refusal_for(error: Exception) -> Refusal:
    """Any error as a client may see it: with no folder of this machine and no traceback."""
    if isinstance(error, Refusal):
        return error
    for kind, code in _CODES:
        if isinstance(error, kind):
            problems = problems_of(error.problems) if isinstance(error, pk.RuleError) else []
            reason = error.code if isinstance(error, pk.IllegalMove) else None
            return Refusal(code, without_folders(str(error)), problems, reason)
    logging.getLogger("patiencekit").error("A request failed", exc_info=error)
    return Refusal("failed", "this is a fault in patiencekit; the server's log has the details")


def problems_of(problems: Iterable[pk.Problem]) -> list[Problem]:
    return [
        {
            "source": PurePath(problem.source).name,
            "line": problem.line,
            "key": problem.key,
            "message": without_folders(problem.message),
        }
        for problem in problems
    ]


def without_folders(text: str) -> str:
    return _FOLDERS.sub("", text)
