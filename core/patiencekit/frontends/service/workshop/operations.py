"""Checking, changing and measuring a rule file."""

from functools import partial

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.refusals import problems_of
from patiencekit.frontends.service.workshop import messages, tasks
from patiencekit.frontends.service.workshop.form.operations import Form
from patiencekit.frontends.service.workshop.jobs import Jobs
from patiencekit.frontends.service.workshop.parents import parent_name


class Workshop:
    def __init__(self, shelf: Shelf, jobs: Jobs, form: Form, limits: Limits) -> None:
        self._shelf, self._jobs, self._limits = shelf, jobs, limits
        self._form = form

    def check(self, request: messages.Check) -> messages.Checked:
        """The problems of a rule file or, if it has none, its warnings and its main settings."""
        try:
            variant = self._shelf.from_text(request.rules)
        except pk.RuleError as error:
            return {
                "problems": problems_of(error.problems),
                "warnings": [],
                "name": None,
                "extends": None,
                "settings": [],
            }
        parent = self._parent(request.rules)
        return {
            "problems": [],
            "warnings": problems_of(variant.warnings),
            "name": variant.name,
            "extends": parent.id if parent else None,
            "settings": self._form.settings(request.rules, variant),
        }

    def measure(self, request: messages.Measure) -> messages.Job:
        """Start to measure how often a game can be won, beside the game that it extends."""
        limits = self._limits
        requests.within("deals", request.deals, limits.measure_deals)
        requests.within("max_states", request.max_states, limits.measure_states)
        variant, parent = self._shelf.from_text(request.rules), self._parent(request.rules)
        variants = [parent, variant] if parent else [variant]
        seconds = limits.measure_seconds
        task = partial(tasks.measure, variants, request.deals, request.max_states, seconds)
        return self._jobs.start(task, seconds).status.copy()

    def progress(self, request: messages.OfJob) -> messages.Job:
        """How far a measurement has come, and at the end its result."""
        return self._jobs.find(request.job).status.copy()

    def cancel(self, request: messages.OfJob) -> messages.Job:
        """Stop a measurement."""
        job = self._jobs.find(request.job)
        job.cancel()
        return job.status.copy()

    def _parent(self, rules: str) -> pk.Variant | None:
        name = parent_name(rules)
        return self._shelf.catalog.load(name, paths=False) if name else None
