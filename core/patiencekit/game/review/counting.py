"""Games that cannot be won, because the cards have nowhere to end up.

For each pile, `_holding` is an upper bound on what it can ever hold. So what does not fit within
those bounds does not fit in any game.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from patiencekit.engine.rules import may_pass
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.model.cards import CARDS, codes_in
from patiencekit.model.moves import Kind
from patiencekit.model.text import counted, listing
from patiencekit.parts.deals import ByPiles, ByRows
from patiencekit.parts.section import Path
from patiencekit.primitives.base import Test
from patiencekit.primitives.records import Pile
from patiencekit.primitives.tests import AllOf, Full, Size

_LOST = "the game cannot be won"


class _Holding(NamedTuple):
    cards: int
    """The set of those that can get there."""
    most: int


def unwinnable(subject: Subject) -> Warnings:
    for path, fault in _faults(subject):
        yield path, f"{_LOST}: {fault}"
        return


def _faults(subject: Subject) -> Warnings:
    rules, size = subject.rules, len(subject.plan.deck)
    emptied: set[int] = set()
    limits, filled = [], set[int]()
    for test in _conjuncts(rules.win):
        piles = test.piles.resolve() if isinstance(test, Size | Full) else None
        if piles and isinstance(test, Full):
            if sum(rules.piles[pile].capacity for pile in piles) > size:
                fault = f"the piles that must be full hold more than the deck's {size} cards"
                yield ("win", "full"), f"{fault}. Give them a lower capacity."
        elif piles and isinstance(test, Size):
            if test.high == 0:
                emptied.update(piles)
            elif test.each:
                filled.update(piles if test.low else ())
            elif test.high < size:
                limits.append((set(piles), test.high))
    if both := emptied & filled:
        fault = f"{rules.ids[min(both)]} must be both empty and filled"
        yield ("win",), f"{fault}. Switch one condition off with none."
    for index in sorted(emptied):
        if rules.piles[index].share and _deals_plainly(subject) and not subject.gives([index]):
            fault = f"{rules.ids[index]} must be emptied, but no card ever leaves it"
            yield (*subject.plan.group_of(index).path, "move"), f"{fault}. Write move: one."
    for limited, spared in [(emptied, 0)] * bool(emptied) + limits:
        others = [pile for pile in rules.piles if pile.index not in emptied | limited]
        yield from _too_little_room(subject, others, spared)


def _conjuncts(test: Test) -> Iterator[Test]:
    """A plugin's subclass may mean anything, so it is left out."""
    if type(test) is AllOf:
        for inner in test.tests:
            yield from _conjuncts(inner)
    elif type(test) in (Size, Full):
        yield test


def _too_little_room(subject: Subject, piles: list[Pile], spared: int) -> Warnings:
    """All but `spared` cards must end on `piles`."""
    codes, holdings = subject.plan.deck.codes, [_holding(subject, pile) for pile in piles]
    homes = {
        code: frozenset(n for n, holding in enumerate(holdings) if holding.cards >> code & 1)
        for code in set(codes)
    }
    foundations = [pile for pile in piles if pile.kind == Kind.FOUNDATION]
    path: Path = subject.plan.group_of(foundations[0].index).path if foundations else ("win",)
    cure = "Check the foundations' base, build, count and takes, or change win."
    cure = cure if foundations else "Add a foundation, or change win."
    for places in sorted({*homes.values(), frozenset(range(len(piles)))}, key=len):
        cards = [code for code in codes if homes[code] <= places]
        room = sum(holdings[place].most for place in places)
        if len(cards) - room <= spared:
            continue
        if not places:
            some = f"the {CARDS[cards[0]].name}"
            more = f" and {counted(len(cards) - 1, 'other card')}" * (len(cards) > 1)
            if subject.rules.pairing:
                path, cure = ("pairs",), "Let such cards pair, or go alone, as with takes: king."
            yield path, f"{some}{more} can never leave play. {cure}"
        else:
            ids = [piles[place].id for place in sorted(places)]
            where = listing(ids) if len(ids) < 5 else counted(len(ids), "pile")
            fault = f"{len(cards) - spared} cards must end on {where}, where at most {room} can lie"
            yield path, f"{fault}. {cure}"


def _deals_plainly(subject: Subject) -> bool:
    return type(subject.book.setup.dealer) in (ByRows, ByPiles)


def _holding(subject: Subject, pile: Pile) -> _Holding:
    if pile.kind != Kind.FOUNDATION or _takes_anything(subject, pile):
        return _Holding(subject.every_card, pile.capacity)
    starts, onto = _ways_in(subject, pile)
    pairing = subject.rules.pairing
    if pairing and pairing.discard == pile.index:
        return _discarded(subject, pile, starts | reduce(or_, onto))
    return _built(starts, tuple(onto), pile.capacity, subject.plan.deck.codes)


@lru_cache(maxsize=64)
def _built(starts: int, onto: tuple[int, ...], capacity: int, codes: bytes) -> _Holding:
    reached = {_reached(start, onto) for start in codes_in(starts)}
    most = max((sum(cards >> code & 1 for code in codes) for cards in reached), default=0)
    return _Holding(reduce(or_, reached, 0), min(capacity, most, _longest(starts, onto, capacity)))


def _takes_anything(subject: Subject, pile: Pile) -> bool:
    """Whether cards may come to lie there other than as its build has it."""
    setup, index = subject.book.setup, pile.index
    return bool(
        (setup.dealer and not _deals_plainly(subject))
        or pile.refill
        or any(index in footprint.forced | footprint.taken_from for footprint in subject.effects)
        or any(taken.pile == index and not taken.must_fit for taken in setup.taken)
        or any(index == other for other, _ in setup.sorts)
    )


def _ways_in(subject: Subject, pile: Pile) -> tuple[int, list[int]]:
    """The cards that may start a foundation, and those that may lie on each, under any base."""
    index, setup = pile.index, subject.book.setup
    placed = any(taken.pile == index for taken in setup.taken)
    dealt = pile.share or placed or "dealt" in subject.plan.group_of(index).bases
    # A gate tests only a move, and only the lowest card of it.
    ungated = index in subject.put_on or pile.share > 1 or placed
    starts, onto = 0, [0] * len(CARDS)
    for tables in subject.tables:
        passing = may_pass(pile.arrival, tables.evaluated)
        starts |= tables.starts[index] if dealt or ungated else tables.fills[index] & passing
        passing = -1 if ungated or pile.most > 1 else passing
        onto = [cards | tables.onto[index][code] & passing for code, cards in enumerate(onto)]
    return starts & subject.every_card, onto


def _discarded(subject: Subject, pile: Pile, alone: int) -> _Holding:
    codes, paired = subject.plan.deck.codes, 0
    for tables in subject.tables:
        for code in set(codes):
            partners = tables.pairs[code] & ~((codes.count(code) == 1) << code)
            paired |= partners | bool(partners) << code
    most = pile.capacity if alone else len(codes) // 2 * 2
    return _Holding(paired | alone, most)


def _followers(cards: int, onto: tuple[int, ...]) -> int:
    return reduce(or_, (onto[code] for code in codes_in(cards)), 0)


def _reached(start: int, onto: tuple[int, ...]) -> int:
    reached = new = 1 << start
    while new := _followers(new, onto) & ~reached:
        reached |= new
    return reached


def _longest(starts: int, onto: tuple[int, ...], enough: int) -> int:
    """How long a sequence can get. One of more cards than there are sorts can go on for ever."""
    cards = starts
    for length in range(len(CARDS) + 1):
        if not cards:
            return length
        cards = _followers(cards, onto)
    return enough
