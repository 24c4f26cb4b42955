"""All the warnings of a game, each at the line that its author would change."""

from functools import partial

from patiencekit.engine.rules import Rules
from patiencekit.game.review import counting, dealing, defaults, idle, matching, piles, triggers
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.model.errors import Problem
from patiencekit.parts.base import blaming
from patiencekit.parts.registry import Registry
from patiencekit.spec.ability import (
    Ability,
    ConditionAbility,
    DealAbility,
    GameAbility,
    GateAbility,
    GroupAbility,
    Inline,
)
from patiencekit.spec.reading.document import Document
from patiencekit.spec.reading.inheritance import at_own_lines
from patiencekit.spec.validate import validate

_OTHERS = (GameAbility, ConditionAbility, DealAbility, Inline)


def warnings(document: Document, registry: Registry) -> tuple[Problem, ...]:
    found = at_own_lines(_found(document, registry), document, partial(_found, registry=registry))
    return tuple(sorted(dict.fromkeys(found), key=lambda one: (one.source, one.line or 0)))


def _found(document: Document, registry: Registry) -> list[Problem]:
    # The rules are lowered anew, so that no check can touch those that are being played.
    subject = Subject(document, Rules(validate(document, registry)))
    return [document.problem(path, text) for check in _CHECKS for path, text in check(subject)]


def _of_abilities(subject: Subject) -> Warnings:
    groups = {group.path: group for group in subject.plan.groups}
    for path, ability in subject.sections(Ability):
        with blaming(ability):
            if isinstance(ability, GroupAbility | GateAbility):
                group = groups.get(path[:2])
                findings = list(ability.warn(group, subject.book)) if group else []
            else:
                findings = list(ability.warn(subject.book)) if isinstance(ability, _OTHERS) else []
        own = subject.as_written(path)
        yield from ((own, found) if isinstance(found, str) else found for found in findings)


_CHECKS = (
    dealing.undealable,
    matching.never_matching,
    idle.covered_builds,
    idle.covered_gates,
    idle.implied_conditions,
    idle.unused_keys,
    defaults.lone_discards,
    defaults.lists_by_pile,
    piles.naming_no_pile,
    dealing.overlooked_gates,
    triggers.never_set_off,
    counting.unwinnable,
    _of_abilities,
)
