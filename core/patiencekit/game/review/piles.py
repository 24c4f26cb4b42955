"""Selectors that name no pile, wherever they are seen from."""

from patiencekit.abilities.selectors.neighbours import Above, Below
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.parts.base import blaming
from patiencekit.parts.section import Path
from patiencekit.primitives.selectors import Related
from patiencekit.spec.ability import SelectorAbility


def naming_no_pile(subject: Subject) -> Warnings:
    for path, ability in subject.sections(SelectorAbility):
        with blaming(ability):
            lowered = ability.lower(subject.book)
        if not isinstance(lowered, Related):
            continue
        everywhere = range(len(subject.rules.piles))
        starts: set[int] = set()
        for here in _seen_from(subject, path):
            known = lowered.of.resolve(here)
            starts.update(everywhere if known is None else known)
        if starts and not any(lowered.table[pile] for pile in starts):
            cure = "Name other piles, or take it out."
            if isinstance(ability, Above | Below):
                cure = "The piles stand in one row. Give them rows, as in grid: {columns: 4}."
            yield subject.as_written(path), f'"{ability.key}" names no pile. {cure}'


def _seen_from(subject: Subject, path: Path) -> range:
    """The piles that `this` can be: a group's own, but below a key that may loop over others."""
    keys = [step for step in path[2:] if isinstance(step, str)]
    if keys in (["to"], ["refill"], ["spaces", "from"], ["takes", "from"]):
        for group in subject.plan.groups:
            if group.path == path[:2]:
                return group.piles
    return range(len(subject.rules.piles))
