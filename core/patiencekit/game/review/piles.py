"""Selectors that name no pile, wherever they are seen from."""

from patiencekit.abilities.selectors.neighbours import Above, Below
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.parts.base import blaming
from patiencekit.parts.section import Path
from patiencekit.primitives.selectors import Related
from patiencekit.spec.ability import SelectorAbility


def naming_no_pile(subject: Subject) -> Warnings:
    known: dict[tuple[str, range], bool] = {}
    for path, ability in subject.sections(SelectorAbility):
        case = repr(ability), _seen_from(subject, path)
        if case not in known:
            known[case] = _names_none(subject, ability, case[1])
        if known[case]:
            cure = "Name other piles, or take it out."
            if isinstance(ability, Above | Below):
                cure = "The piles stand in one row. Give them rows, as in grid: {columns: 4}."
            yield subject.as_written(path), f'"{ability.key}" names no pile. {cure}'


def _names_none(subject: Subject, ability: SelectorAbility, seen_from: range) -> bool:
    with blaming(ability):
        selector = ability.lower(subject.book)
    if not isinstance(selector, Related):
        return False
    starts: set[int] = set()
    for here in seen_from:
        piles = selector.of.resolve(here)
        starts.update(range(len(subject.rules.piles)) if piles is None else piles)
    return bool(starts) and not any(selector.table[pile] for pile in starts)


def _seen_from(subject: Subject, path: Path) -> range:
    """The piles that `this` can be: a group's own, but below a key that may loop over others."""
    keys = [step for step in path[2:] if isinstance(step, str)]
    if keys in (["to"], ["refill"], ["spaces", "from"], ["takes", "from"]):
        for group in subject.plan.groups:
            if group.path == path[:2]:
                return group.piles
    return range(len(subject.rules.piles))
