"""From a Document to a Plan, or to all that is wrong with it."""

from pydantic import ValidationError

from patiencekit.model.errors import Problem, RuleError
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import messages
from patiencekit.spec.advice import advised
from patiencekit.spec.checks import impossibilities
from patiencekit.spec.document import Document
from patiencekit.spec.plan import Plan
from patiencekit.spec.spec import Spec


def respelt(document: Document, registry: Registry) -> Document:
    """With `foundations` read as `foundation`, and so on, before any merging."""
    keys = {*registry.pile_types, *Spec.own_keys()}
    names = {f"{key}s": key for key in (*registry.pile_types, "redeal") if f"{key}s" not in keys}
    return document.renamed(names | {"tableaux": "tableau", "alias": "aliases"})


def validate(document: Document, registry: Registry) -> Plan:
    problems = list(document.problems)
    try:
        plan = Plan(Spec.model_validate(document.data, context=registry))
    except ValidationError as error:
        problems += [
            document.problem(path, advised(document, registry, path, text))
            for path, text in messages(error)
        ]
    else:
        problems += [document.problem(path, text) for path, text in impossibilities(plan)]
        if not problems:
            return plan
    raise RuleError(sorted(problems, key=_reading_order))


def _reading_order(problem: Problem) -> tuple[str, int]:
    return problem.source, problem.line or 0
