"""The requests behind the HTTP API and `patience engine`, apart from any transport."""

from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.running.runner import InPlace, Runner
from patiencekit.frontends.service.service import Service

__all__ = ["InPlace", "Limits", "Refusal", "Runner", "Service"]
