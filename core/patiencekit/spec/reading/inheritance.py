"""Faults that show at an inherited line, traced to the change that brought them about."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import PurePath

from patiencekit.model.errors import PatienceError, Problem, RuleError
from patiencekit.parts.section import Path
from patiencekit.spec.reading.document import Document

Examine = Callable[[Document], Iterable[Problem]]
"""Gives what it finds in a document, or raises RuleError."""


def at_own_lines(found: Iterable[Problem], document: Document, examine: Examine) -> list[Problem]:
    """Each inherited fault moves to a key of the file's own without which it is not there."""
    problems, parent = list(found), document.parent
    inherited = [p for p in problems if p.line and p.source != document.source]
    if parent is None or not inherited:
        return problems
    own = [key for key in document.data if _is_own(document, (key,))]
    own.sort(key=lambda key: document.places[(key,)].line or 0)
    without_any = _outcome(replace(parent, source=document.source), examine)

    @cache
    def without(key: str) -> set[object]:
        return _outcome(_undone(document, parent, key), examine)

    def traced(problem: Problem) -> Problem:
        if problem not in inherited or _place(problem) in without_any:
            return problem
        causes = (key for key in own if _place(problem) not in without(key))
        if (first := next(causes, None)) is None:
            return problem
        # Undoing one change may break another, and so hide the fault instead of curing it.
        key = next((key for key in chain([first], causes) if None not in without(key)), first)
        return document.problem(*_blamed(problem, document, parent, key))

    return list(map(traced, problems))


def _is_own(document: Document, path: Path) -> bool:
    place = document.places.get(path)
    return place is not None and place.source == document.source


def _undone(document: Document, parent: Document, key: str) -> Document:
    rest = document.without(key)
    kept = parent.without(*(other for other in parent.data if other != key))
    return replace(rest, data=rest.data | kept.data, places=kept.places | rest.places)


def _place(problem: Problem) -> tuple[str, int | None, str]:
    return problem.source, problem.line, problem.key


def _outcome(document: Document, examine: Examine) -> set[object]:
    """The places of its faults, and None if it does not even load."""
    try:
        return set(map(_place, examine(document)))
    except RuleError as error:
        return {None, *map(_place, error.problems)}
    except PatienceError:
        return {None}


def _blamed(problem: Problem, document: Document, parent: Document, key: str) -> tuple[Path, str]:
    fault = problem.message.replace(f" (Inherited by {document.source}.)", "")
    place = f"{problem.key} ({PurePath(problem.source).name}:{problem.line})"
    groups = parent.data.get(key)
    if isinstance(groups, list) and len(groups) > 1 and isinstance(document.data[key], Mapping):
        return (key,), (
            f"this mapping replaces the inherited list of {len(groups)} groups, since lists do not "
            f"merge. Write the whole list, with the change in it. As it is, {place} fails: {fault}"
        )
    return _narrowed(document, (key,)), f"this does not suit the inherited {place}: {fault}"


def _narrowed(document: Document, path: Path) -> Path:
    """As far down as the file writes only one key."""
    value = document.value(path)
    below = [(*path, key) for key in value] if isinstance(value, Mapping) else []
    own = [inner for inner in below if _is_own(document, inner)]
    return _narrowed(document, own[0]) if len(own) == 1 else path
