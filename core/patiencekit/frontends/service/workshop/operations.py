"""Writing, checking, measuring and tuning a rule file."""

import base64
from functools import partial

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing.shelf import Shelf
from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.refusals import Refusal, problems_of
from patiencekit.frontends.service.workshop import messages, tasks
from patiencekit.frontends.service.workshop.completing.completer import Completer
from patiencekit.frontends.service.workshop.downloads import Downloads
from patiencekit.frontends.service.workshop.form.operations import Form
from patiencekit.frontends.service.workshop.jobs import Jobs


class Workshop:
    def __init__(self, shelf: Shelf, jobs: Jobs, form: Form, limits: Limits) -> None:
        self._shelf, self._jobs, self._limits = shelf, jobs, limits
        self._form, self._completer, self._downloads = form, Completer(shelf.catalog), Downloads()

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
                "fingerprint": None,
                "yaml": None,
                "parent_yaml": None,
            }
        parent = _parent(variant)
        return {
            "problems": [],
            "warnings": problems_of(variant.warnings),
            "name": variant.name,
            "extends": parent.id if parent else None,
            "settings": self._form.settings(request.rules, variant),
            "fingerprint": variant.fingerprint,
            "yaml": variant.to_yaml(),
            "parent_yaml": parent.to_yaml() if parent else None,
        }

    def complete(self, request: messages.Complete) -> messages.Completions:
        """The keys or values that could stand at the cursor of a half-typed rule file."""
        rules = self._shelf.bounded(request.rules)
        if request.cursor > len(rules):
            raise Refusal("bad-request", f"cursor: the rules have only {len(rules)} characters")
        return self._completer.at(rules, request.cursor)

    def upload(self, request: messages.Upload) -> messages.Uploaded:
        """The text of a rule file in any common encoding. Nothing is stored."""
        try:
            data = base64.b64decode(request.file, validate=True)
        except ValueError:
            raise Refusal("bad-request", "file: this is not Base64") from None
        return {"rules": self._shelf.bounded(pk.decode(data))}

    def download(self, request: messages.Check) -> messages.Download:
        """A rule file for the same game that needs none of this server's own games."""
        return self._downloads.of(request.rules, self._shelf.from_text(request.rules))

    def measure(self, request: messages.Measure) -> messages.Measurement:
        """Start to measure how often a game can be won, beside the one it extends or another."""
        limits = self._limits
        requests.within("deals", request.deals, limits.measure_deals)
        requests.within("max_states", request.max_states, limits.measure_states)
        variant = self._shelf.from_text(request.rules)
        rival = self._rival(request, variant)
        variants, shared = (
            ([rival, variant], _shared(rival, variant)) if rival else ([variant], None)
        )
        seconds = limits.measure_seconds
        task = partial(tasks.measure, variants, request.deals, request.max_states, seconds)
        return {**self._jobs.start(task, seconds).status, "shared": shared}

    def tune(self, request: messages.Tune) -> messages.Job:
        """Start to look for the fewest changes that make a game as winnable as `target`."""
        variant, seconds = self._shelf.from_text(request.rules), self._limits.measure_seconds
        max_states = min(messages.USUAL_STATES, self._limits.measure_states)
        task = partial(tasks.tune, variant, request, max_states, seconds)
        return self._jobs.start(task, seconds).status.copy()

    def progress(self, request: messages.OfJob) -> messages.Job:
        """How far a measurement or a tuning has come, and at the end its result."""
        return self._jobs.find(request.job).status.copy()

    def cancel(self, request: messages.OfJob) -> messages.Job:
        """Stop a measurement or a tuning."""
        job = self._jobs.find(request.job)
        job.cancel()
        return job.status.copy()

    def _rival(self, request: messages.Measure, variant: pk.Variant) -> pk.Variant | None:
        if request.against is not None:
            return self._shelf.load(request.against)
        if request.against_rules is not None:
            try:
                return self._shelf.from_text(request.against_rules)
            except pk.RuleError as error:
                problems = problems_of(error.problems)
                why = f"the rules to measure against have an error: {problems[0]['message']}"
                raise Refusal("bad-rules", why, problems) from None
        return None if request.alone else _parent(variant)


def _parent(variant: pk.Variant) -> pk.Variant | None:
    """A game may extend a file that is only part of a game, which cannot be shown or measured."""
    try:
        return variant.parent
    except pk.RuleError:
        return None


def _shared(left: pk.Variant, right: pk.Variant) -> messages.Shared:
    if left.deck != right.deck:
        return "nothing"
    # Rules that treat some cards apart in the deal show it only in some deals.
    alike = all(_dealt(left, deal) == _dealt(right, deal) for deal in range(1, 11))
    return "layout" if alike else "shuffle"


def _dealt(variant: pk.Variant, deal: int) -> dict[str, object]:
    """The piles that a deal puts cards in, by their type."""
    layout = variant.deal(deal).layout().items()
    return {key: piles for key, piles in layout if isinstance(piles, list) and any(piles)}
