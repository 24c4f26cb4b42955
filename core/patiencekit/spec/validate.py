"""From a Document to a Plan, or to all that is wrong with it."""

from pydantic import ValidationError

from patiencekit.model.errors import Problem, RuleError
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Path, messages
from patiencekit.spec.checks import impossibilities
from patiencekit.spec.clauses import Build
from patiencekit.spec.document import Document
from patiencekit.spec.group import Group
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
        problems += [document.problem(path, _advised(path, text)) for path, text in messages(error)]
    else:
        problems += [document.problem(path, text) for path, text in impossibilities(plan)]
        if not problems:
            return plan
    raise RuleError(sorted(problems, key=_reading_order))


def _advised(path: Path, text: str) -> str:
    """A rightly spelt key that is refused has most likely lost its indent."""
    fault, unknown, _ = text.partition(" is not a key here.")
    if unknown and len(path) == 1 and path[0] in Group.own_keys():
        return f"{fault}{unknown} It belongs under a group of piles such as tableau: indent it."
    if unknown and path[-1] in Build.own_keys() and "build" not in path and "run" not in path:
        return f"{fault}{unknown} It belongs under build, as in build: {{{path[-1]}: ...}}."
    return text


def _reading_order(problem: Problem) -> tuple[str, int]:
    return problem.source, problem.line or 0
