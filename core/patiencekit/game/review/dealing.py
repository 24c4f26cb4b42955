"""What only dealing shows: rules that cannot be dealt, and a foundation that cannot be started."""

from collections.abc import Iterator
from dataclasses import replace

from patiencekit.engine.apply import apply
from patiencekit.engine.dealing import deal
from patiencekit.engine.legal import card_steps
from patiencekit.engine.rules import Rules
from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.model.cards import CARDS, DOWN
from patiencekit.model.errors import DealError
from patiencekit.model.moves import Kind
from patiencekit.model.state import State
from patiencekit.parts.section import Path
from patiencekit.primitives.frame import Frame
from patiencekit.primitives.records import Pile
from patiencekit.primitives.tests import ALWAYS

_DEALS = range(1, 6)
_TRIED = 8
"""How many groups of foundations are tried, and how many piles of each, to bound the work."""


def undealable(subject: Subject) -> Warnings:
    failed = {}
    for number in _DEALS:
        try:
            deal(subject.rules, number)
        except DealError as error:
            failed[number] = error
    if not failed:
        return
    first = min(failed)
    which = f"deal {first} cannot" if len(failed) < len(_DEALS) else "no deal that was tried can"
    path: Path = ("deal",)
    cure = "Deal fewer cards by name, or make room for them."
    for group in subject.plan.groups:
        if "dealt" in group.bases and any(f"for {id}," in str(failed[first]) for id in group.ids):
            path, cure = (*group.path, "base"), "Let a card start the foundation, or fix the base."
            if not subject.rules.piles[group.piles[0]].has_spaces:
                cure = "With spaces: none no card fits there. Write spaces: any, or take this out."
    yield path, f"{which} be dealt: {failed[first]}. {cure}"


def overlooked_gates(subject: Subject) -> Warnings:
    """`slots: in-order` keeps a card for the leftmost foundation, even if a gate refuses it."""
    rules = subject.rules
    for group in subject.plan.of_kind(Kind.FOUNDATION)[:_TRIED]:
        piles = subject.book.of(group)[:_TRIED]
        gated = piles[0].arrival != ALWAYS or piles[0].filling != ALWAYS
        if not (piles[1:] and piles[0].in_order and piles[0].is_taker and gated):
            continue
        try:
            found = next(_shut_out(rules, deal(rules, 1), piles), None)
        except DealError:
            return
        if found:
            yield (
                (*group.path, "slots"),
                f"{found}, but slots: in-order keeps it for a pile further left, which refuses "
                "it. Write slots: any.",
            )


def _shut_out(rules: Rules, state: State, piles: list[Pile]) -> Iterator[str]:
    """Offers each card to the empty foundations, and plays one that fits, until none does."""
    unordered = [replace(pile, in_order=False) for pile in piles]
    for _ in piles:
        empty = [pile for pile in piles if not state.piles[pile.index]]
        free = [pile for pile in unordered if not state.piles[pile.index]]
        after = None
        for giver, trial in _with_each_card_on_top(rules, state) if empty else ():
            if legal := card_steps(rules, trial, Frame(rules, trial), (giver,), empty):
                after = after or apply(rules, trial, legal[0])
            elif wanted := card_steps(rules, trial, Frame(rules, trial), (giver,), free):
                _, target, count = wanted[0]
                card = CARDS[trial.piles[giver.index][-count]]
                yield f"the {card.name} fits {rules.ids[target]}"
        if after is None:
            return
        state = after


def _with_each_card_on_top(rules: Rules, state: State) -> Iterator[tuple[Pile, State]]:
    """As if the shuffle had put each card in turn where one can be played."""
    playable = (pile for pile in rules.givers if pile.kind != Kind.FOUNDATION)
    shown = [p for p in playable if state.piles[p.index] and state.piles[p.index][-1] < DOWN]
    giver = next((p for p in shown if not any(state.piles[o] for o in p.covered_by)), None)
    if giver is None:
        return
    top = state.piles[giver.index][-1]
    places = {
        code % DOWN: (pile.index, place)
        for pile in rules.piles
        for place, code in enumerate(state.piles[pile.index])
        if pile.kind != Kind.FOUNDATION
    }
    for card, (index, place) in places.items():
        piles = list(map(bytearray, state.piles))
        piles[index][place] += top - card  # It stays face up or down.
        piles[giver.index][-1] = card
        yield giver, state._replace(piles=tuple(map(bytes, piles)))
