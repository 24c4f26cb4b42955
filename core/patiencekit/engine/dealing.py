"""From a deal's number to its first position."""

from collections.abc import Callable

from patiencekit.engine.apply import as_stock, settle
from patiencekit.engine.rules import Pile, Rules
from patiencekit.engine.table import DealingTable
from patiencekit.model.cards import CARDS, DOWN, Card
from patiencekit.model.errors import DealError
from patiencekit.model.shuffle import seed_of, shuffled
from patiencekit.model.state import NO_BASE, State
from patiencekit.parts.base import blaming
from patiencekit.parts.context import describe_pattern
from patiencekit.spec.plan import spread


def deal(rules: Rules, number: int | str) -> State:
    """Named cards are taken out first, then the foundations' cards; the Deal lays out the rest."""
    plan, deck, seed = rules.plan, shuffled(rules.deck, number), seed_of(number)
    mode = plan.base_mode
    base = (
        NO_BASE if mode == "chosen" else CARDS[deck[0]].rank if mode == "dealt" else plan.fixed_base
    )
    table = DealingTable(rules, base, seed, 0, [b""] * len(rules.ids), deck)
    _place_named_cards(rules, table)
    _start_foundations(rules, table)
    dealer = rules.spec.dealing
    with blaming(dealer):
        dealer.deal(table)
    piles = [
        _faced(rules, pile, _sunk(pile, cards, table))
        for pile, cards in zip(rules.piles, table.finished(dealer), strict=True)
    ]
    opened = rules.spec.first_move is None
    settle(rules, piles, refill=opened)
    return State(tuple(piles), base, 0, opened, seed)


def _take(table: DealingTable, pile: str, wanted: Callable[[Card], bool], what: str) -> None:
    place = next((place for place, card in enumerate(table.deck) if wanted(card)), None)
    if place is None:
        raise DealError(f"the deal needs {what} for {pile}, and the deck has none left")
    table.piles[pile].append(table.deck.pop(place))


def _place_named_cards(rules: Rules, table: DealingTable) -> None:
    for group in rules.plan.groups:
        for pile, pattern in zip(group.ids, group.rules.start, strict=False):
            _take(table, pile, lambda c: table.ranks.matches(c, pattern), describe_pattern(pattern))  # noqa: B023


def _start_foundations(rules: Rules, table: DealingTable) -> None:
    if rules.plan.deals_lone_base:
        dealt = [i for g in rules.plan.groups if g.rules.base == "dealt" for i in g.piles]
        card = next((c for c in table.deck if any(table.fits(c, pile) for pile in dealt)), None)
        pile = next((pile for pile in dealt if card and table.fits(card, pile)), dealt[0])
        _take(table, rules.ids[pile], lambda other: other == card, "a card of the base rank")
    for pile in rules.foundations:
        while len(table.piles[rules.ids[pile]]) < rules.piles[pile].share:
            _take(table, rules.ids[pile], lambda c: table.fits(c, pile), "a card that fits")  # noqa: B023


def _sunk(pile: Pile, cards: bytes, table: DealingTable) -> bytes:
    if not (sink := pile.group.rules.sink):
        return cards
    return bytes(
        sorted(cards, key=lambda c: not any(table.ranks.matches(CARDS[c], p) for p in sink))
    )


def _faced(rules: Rules, pile: Pile, cards: bytes) -> bytes:
    if rules.stock and pile.index == rules.stock.pile:
        return as_stock(rules.stock, cards)
    group = pile.group
    shows, hidden = group.rules.face_up, group.rules.face_down
    if shows == "all" and not hidden:
        return cards
    bottom = spread(hidden, len(group.piles))[pile.index - group.piles.start]

    def is_down(place: int) -> bool:
        under = len(cards) - 1 - place
        return place < bottom or (under % 2 == 1 if shows == "alternate" else shows != "all")

    # Settling then turns up each top card that is exposed.
    return bytes(code + DOWN * is_down(place) for place, code in enumerate(cards))
