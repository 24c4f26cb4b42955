"""Recognises the common draw and redeal, which are all that most pruners can argue about."""

from typing import NamedTuple

from patiencekit import primitives as p
from patiencekit.engine.rules import Rules
from patiencekit.solver.machine.lowering import conjuncts


class PlainDraw(NamedTuple):
    """Rounds of cards to fixed piles, allowed while one has room and `when` holds."""

    stock: int
    targets: tuple[int, ...]
    rounds: tuple[int, ...]
    skips_spaces: bool
    when: tuple[p.Test, ...]


class PlainRedeal(NamedTuple):
    """A `Recycle` of some piles, allowed while they hold a card."""

    piles: tuple[int, ...]
    shuffle: bool
    times: int | None


def plain_draw(rules: Rules) -> PlainDraw | None:
    drawing = rules.drawing
    if (
        drawing is None
        or len(drawing.effects) != 1
        or type(draw := drawing.effects[0]) is not p.Draw
    ):
        return None
    piles = draw.targets
    if type(piles) is p.Join and piles.parts and type(piles.parts[0]) is p.Where:
        piles = piles.parts[0].of
    if type(piles) is not p.Fixed or not all(rounds > 0 for rounds in draw.rounds):
        return None
    filled = p.Where(piles, p.is_filled(p.HERE))
    skipping = p.Join((filled, p.Where(p.Nth(piles), p.is_empty(piles))))
    forms: dict[bool, tuple[p.Selector, p.Test]] = {
        False: (piles, p.Not(p.Full(piles))),
        True: (skipping, p.AnyOf((p.Not(p.Full(filled)), p.is_empty(piles)))),
    }
    tests = conjuncts(drawing.test)
    endless = any(rules.piles[pile].capacity > len(rules.deck) for pile in piles.piles)
    for skips, (targets, room) in forms.items():
        plain = p.Drawing((p.Draw(draw.stock, targets, draw.rounds),), drawing.test)
        asks_room = room in tests or (endless and not skips)
        if drawing == plain and draw.stock == rules.stock and asks_room:
            when = tuple(test for test in tests if test != room)
            return PlainDraw(draw.stock, piles.piles, draw.rounds, skips, when)
    return None


def redealing_of(redeal: PlainRedeal) -> p.Redealing:
    recycle = p.Recycle(redeal.piles, redeal.shuffle)
    return p.Redealing((recycle,), redeal.times, p.Size(p.Fixed(redeal.piles), 1))


def plain_redeal(rules: Rules) -> PlainRedeal | None:
    redealing = rules.redealing
    if (
        not (redealing and redealing.effects)
        or type(recycle := redealing.effects[0]) is not p.Recycle
    ):
        return None
    plain = PlainRedeal(recycle.piles, recycle.shuffle, redealing.times)
    return plain if redealing == redealing_of(plain) else None
