"""The Service, which hands each request to the method of that name in one of its areas."""

import inspect
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple, Self, get_type_hints

from typing_extensions import TypedDict

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing.operations import Browsing
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.playing.games import Games
from patiencekit.frontends.service.playing.operations import Playing
from patiencekit.frontends.service.refusals import Refusal, refusal_for
from patiencekit.frontends.service.running.processes import WorkerPool
from patiencekit.frontends.service.running.runner import Abandoned, Runner
from patiencekit.frontends.service.searching.operations import Searching
from patiencekit.frontends.service.workshop.form.operations import Form
from patiencekit.frontends.service.workshop.jobs import Jobs
from patiencekit.frontends.service.workshop.operations import Workshop

API_VERSION = 1


class Service:
    """Answers requests from any thread. `files` are rule files to offer beside the catalog's.

    Searches run in other processes, unless `runner` gives another way.
    """

    def __init__(
        self,
        catalog: pk.Catalog | None = None,
        *,
        files: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        limits: Limits | None = None,
        runner: Runner | None = None,
    ) -> None:
        self.limits = limits or Limits()
        catalog = catalog or pk.default_catalog()
        paths = map(os.path.abspath, [files] if isinstance(files, str | os.PathLike) else files)
        shelf = Shelf(catalog, paths, self.limits.rules_characters)
        games, form = Games(catalog, self.limits.game_moves), Form(shelf)
        self._runner = runner or WorkerPool(self.limits.searches, "searches")
        self._jobs = Jobs(self.limits.measurements)
        areas = (
            _Server(self.limits),
            Browsing(shelf, games),
            Playing(shelf, games),
            Searching(shelf, self._runner, self.limits),
            Workshop(shelf, self._jobs, form, self.limits),
            form,
        )
        self._areas = {type(area): area for area in areas}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop every search and measurement."""
        self._runner.close()
        self._jobs.close()

    def answer(
        self, name: str, fields: Mapping[str, Any], *, abandoned: Abandoned = bool
    ) -> dict[str, Any]:
        """The reply to a request, ready for JSON. Raises Refusal, and nothing else.

        A search asks `abandoned` now and then whether its client has gone, and if so stops.
        """
        if name not in OPERATIONS:
            raise Refusal("not-found", f"there is no such request. Use {', '.join(OPERATIONS)}")
        operation = OPERATIONS[name]
        try:
            request = requests.read(operation.request, fields)
            area = self._areas[operation.area]
            return dict(operation.method(area, request, *[abandoned] * (name in SEARCHES)))
        except Exception as error:
            raise refusal_for(error) from None


class About(TypedDict):
    api: int
    version: str
    limits: dict[str, float]


class _Server:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def about(self, request: requests.Request) -> About:
        """The versions and the limits."""
        return {"api": API_VERSION, "version": pk.__version__, "limits": asdict(self._limits)}


class Operation(NamedTuple):
    area: type
    method: Callable[..., Mapping[str, Any]]
    request: type[requests.Request]
    reply: Any
    summary: str


def _operations(area: type) -> Iterator[tuple[str, Operation]]:
    """Each public method that takes a `request`. Its docstring is the published summary."""
    for name, method in vars(area).items():
        if not name.startswith("_") and "request" in (types := get_type_hints(method)):
            summary = inspect.getdoc(method) or ""
            yield name, Operation(area, method, types["request"], types["return"], summary)


OPERATIONS = {
    name: operation
    for area in (_Server, Browsing, Playing, Searching, Workshop, Form)
    for name, operation in _operations(area)
}

SEARCHES = tuple(name for name, operation in OPERATIONS.items() if operation.area is Searching)
"""The requests that take seconds to answer."""
