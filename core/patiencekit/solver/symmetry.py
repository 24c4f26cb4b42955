"""Which piles, and which cards, a search may take for one another."""

from collections.abc import Sequence

from patiencekit.engine.rules import Rules
from patiencekit.engine.rules import Tables
from patiencekit.model.cards import CARDS


def pile_classes(rules: Rules, *, ordered: bool) -> list[int]:
    """For each pile, the first pile whose cards it could swap with and leave the game the same.

    Twins follow the same rules, so only a rule that goes through piles in order can tell them
    apart. Those are: a refill from several piles, the first of them to take pairs, piles started
    or refilled in order where some are unlike, and, while `ordered` says that one may still come,
    a draw to several piles or a redeal that gathers without shuffling.
    """
    told_apart = set(rules.feeders)
    if rules.discard is not None:
        told_apart.add(rules.discard)
    for pile in rules.piles:
        if (pile.in_order or pile.refill) and pile.twin != pile.group.piles.start:
            told_apart.update(pile.group.piles)
    if ordered and rules.stock:
        told_apart.update(rules.stock.targets)
    if ordered and rules.redeal and not rules.redeal.shuffle:
        told_apart.update(rules.redeal.gather)
    if rules.redeal and not rules.redeal.gather:
        told_apart.update(range(len(rules.piles)))
    first: dict[int, int] = {}
    return [
        pile.index if pile.index in told_apart else first.setdefault(pile.twin, pile.index)
        for pile in rules.piles
    ]


def card_classes(rules: Rules, tables: Sequence[Tables]) -> list[int]:
    """For each card, the first card that every one of `tables` treats in just the same way.

    Such cards can stand in for each other anywhere, unless a shuffle to come knows them apart.
    """
    codes = range(len(CARDS))
    if rules.redeal and rules.redeal.shuffle:
        return list(codes)
    pairs = list(
        {p for t in tables for p in (*t.onto, *(r for runs in t.runs for r in runs), t.pairs)}
    )
    sets = {cards for t in tables for cards in (*t.starts, *t.gate_cards)}
    sets |= {row for table in pairs for row in table}
    first: dict[object, int] = {}
    return [
        first.setdefault((*(table[code] for table in pairs), *(s >> code & 1 for s in sets)), code)
        for code in codes
    ]
