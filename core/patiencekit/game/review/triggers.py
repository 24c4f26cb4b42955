"""Triggers whose event cannot happen."""

from patiencekit.abilities.game.after import TriggerRule
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.primitives.effects import Face
from patiencekit.spec.selecting import PileLimit


def never_set_off(subject: Subject) -> Warnings:
    for path, rule in subject.sections(TriggerRule):
        if why := _why_never(subject, rule):
            yield (*path, rule.events[0]), f"this never happens: {why}, or take the trigger out."


def _why_never(subject: Subject, rule: TriggerRule) -> str | None:
    rules = subject.rules
    own_deal = any(action.name == "deal" for action in rules.actions)
    if own_deal and (rule.draw or rule.redeal):
        return "in this game deal is an action. Write action: deal"
    if rule.pair and not rules.pairing:
        return "the game has no pairs. Add pairs"
    if rule.draw and not rules.drawing:
        return "nothing is drawn. Add a stock with a draw"
    if rule.redeal and not rules.redealing:
        return "the game has no redeal. Add one"
    if rule.emptied and not subject.gives(_piles(subject, rule.emptied)):
        return "no card ever leaves those piles. Name others"
    if rule.turned and not any(_turns_up(subject, pile) for pile in _piles(subject, rule.turned)):
        return "no card turns up by itself in those piles. Give them face-up: top"
    if rule.move and not any(rules.piles[pile].lifts for pile in _piles(subject, rule.move.from_)):
        return "the player moves no card from those piles. Name others"
    if rule.move and not any(rules.piles[pile].is_taker for pile in _piles(subject, rule.move.to)):
        return "the player moves no card to those piles. Name others"
    return None


def _piles(subject: Subject, named: PileLimit) -> tuple[int, ...]:
    """All piles, where it depends on the position which are meant."""
    known = None if named is None else subject.book.select(named).resolve()
    return tuple(range(len(subject.rules.piles))) if known is None else known


def _turns_up(subject: Subject, index: int) -> bool:
    pile = subject.rules.piles[index]
    hidden = (
        pile.face is Face.DOWN
        or index in subject.put_on
        or any(index in footprint.flipped for footprint in subject.effects)
        or any(index == other for other, _ in subject.book.setup.hidden)
    )
    return hidden and (pile.flips or pile.flips_last)
