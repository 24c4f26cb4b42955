"""A counter that nothing in play depends on, such as a score, is never changed in a search.

The effects that would change it are taken out of the rules, and so are triggers that do no more.
The other pruners then see the game as if it had no score.
"""

from copy import copy
from dataclasses import replace

from patiencekit import primitives as p
from patiencekit.engine.rules import Rules
from patiencekit.primitives.base import Effects
from patiencekit.solver.features import STANDARD, features
from patiencekit.spec.rulebook import DrawDraft

UNREAD_COUNTERS = "unread_counters"
KNOWS = STANDARD


def without_unread_counters(rules: Rules) -> Rules:
    """Rules with the same moves and the same wins."""
    if not rules.counters or not features(rules) <= KNOWS:
        return rules
    read: set[int] = set()
    while True:
        # What is kept for the sake of one counter may read another.
        lean = _keeping(rules, read)
        if lean.footprints.counters_read <= read:
            return lean
        read |= lean.footprints.counters_read


def _keeping(rules: Rules, counters: set[int]) -> Rules:
    book = copy(rules.book)
    book.actions = [replace(a, effects=_kept(a.effects, counters)) for a in rules.actions]
    triggers = (replace(t, effects=_kept(t.effects, counters)) for t in rules.triggers)
    book.triggers = [trigger for trigger in triggers if trigger.effects]
    if redealing := rules.redealing:
        book.redealing = replace(redealing, effects=_kept(redealing.effects, counters))
    if rules.drawing and (steps := _kept(rules.drawing.effects, counters)):
        book.draw = DrawDraft(test=rules.drawing.test, steps=steps)
    return Rules(book)


def _kept(effects: Effects, counters: set[int]) -> Effects:
    return tuple(filter(None, (_lean(effect, counters) for effect in effects)))


def _lean(effect: p.Effect, counters: set[int]) -> p.Effect | None:
    match effect:
        case p.Add(counter) | p.Set(counter):
            return effect if counter in counters else None
        case p.If(test, then, otherwise):
            then, otherwise = _kept(then, counters), _kept(otherwise, counters)
            return p.If(test, then, otherwise) if then or otherwise else None
        case p.ForEach() | p.Repeat():
            body = _kept(effect.effects, counters)
            return replace(effect, effects=body) if body else None
        case p.Draw():
            return replace(effect, before=_kept(effect.before, counters))
    return effect
