"""What a legal move does, with all that follows from it."""

from patiencekit.engine.rules import Rules, Stock
from patiencekit.engine.table import DealingTable
from patiencekit.model.cards import CARDS, DOWN, FACE_DOWN, FACE_UP, SEEN
from patiencekit.model.moves import BaseChosen, Event, Flipped, Kind, Moved, Redealt
from patiencekit.model.shuffle import reshuffled
from patiencekit.model.state import State, Step
from patiencekit.parts.base import blaming

Events = list[Event] | None


def apply(rules: Rules, state: State, step: Step, events: Events = None) -> State:
    """The position after a legal move. What happened is appended to `events`, if given."""
    source, target, count = step
    piles = list(state.piles)
    base, redeals = state.base, state.redeals
    if source < 0:
        if rules.stock and piles[rules.stock.pile]:
            _draw(rules, rules.stock, piles, redeals, events)
        else:
            redeals += 1
            _redeal(rules, state, piles, events)
    elif rules.discard is not None and _is_pair(rules, state, step):
        _shift(rules, piles, source, rules.discard, 1, events)
        _shift(rules, piles, target, rules.discard, 1, events)
    else:
        _shift(rules, piles, source, target, count, events)
        if not base and target in rules.chooses_base:
            base = CARDS[piles[target][0]].rank
            if events is not None:
                events.append(BaseChosen(base))
    left = piles[source]
    if source < 0 or rules.settles_widely or (left and left[-1] >= DOWN):
        settle(rules, piles, events)
    return State(tuple(piles), base, redeals, True, state.seed)


def _is_pair(rules: Rules, state: State, step: Step) -> bool:
    """Two cards that match are always removed, also where one could be built on the other."""
    source, target, count = step
    return (
        count == 1
        and bool(state.piles[target] and rules.piles[target].lifts)
        and Kind.FOUNDATION not in (rules.piles[source].kind, rules.piles[target].kind)
        and bool(
            rules.tables(state.base).pairs[state.piles[target][-1]] >> state.piles[source][-1] & 1
        )
    )


def _shift(
    rules: Rules,
    piles: list[bytes],
    source: int,
    target: int,
    count: int,
    events: Events,
    automatic: bool = False,
) -> None:
    cards = piles[source][-count:].translate(FACE_UP)
    piles[source] = piles[source][:-count]
    piles[target] += cards
    if events is not None:
        shown = tuple([SEEN[code] for code in cards])
        events.append(Moved(rules.ids[source], rules.ids[target], shown, automatic))


def _draw(rules: Rules, stock: Stock, piles: list[bytes], redeals: int, events: Events) -> None:
    targets = [pile for pile in stock.targets if piles[pile] or not stock.skips_spaces]
    for _ in range(stock.draws[min(redeals, len(stock.draws) - 1)]):
        for target in targets:
            if piles[stock.pile] and len(piles[target]) < rules.piles[target].capacity:
                _shift(rules, piles, stock.pile, target, 1, events)


def _redeal(rules: Rules, state: State, piles: list[bytes], events: Events) -> None:
    assert rules.redeal is not None
    gather, number = rules.redeal.gather, state.redeals + 1
    if not gather:
        table = DealingTable(rules, state.base, state.seed, number, piles, b"")
        with blaming(rules.spec.dealing):
            rules.spec.dealing.redeal(table)
        piles[:] = table.finished(rules.spec.dealing)
    else:
        cards = b"".join([piles[pile] for pile in gather]).translate(FACE_UP)
        for pile in gather:
            piles[pile] = b""
        if rules.redeal.shuffle:
            cards = reshuffled(cards, rules.deck, state.seed, number)
        if rules.stock:
            piles[rules.stock.pile] = cards[::-1]
        else:
            _deal_back(rules, piles, gather, cards)
    if rules.stock:
        piles[rules.stock.pile] = as_stock(rules.stock, piles[rules.stock.pile])
    if events is not None:
        changed = (pile for pile, cards in enumerate(piles) if cards != state.piles[pile])
        touched = {*gather, *([rules.stock.pile] if rules.stock else [])} if gather else changed
        events.append(Redealt(number, tuple(rules.ids[pile] for pile in sorted(touched))))


def _deal_back(rules: Rules, piles: list[bytes], gather: tuple[int, ...], cards: bytes) -> None:
    """Each pile in turn gets as many as at the deal. Any left go round the piles with room."""
    for pile in gather:
        share = rules.piles[pile].share
        piles[pile], cards = cards[:share], cards[share:]
    while cards:
        for pile in gather:
            if len(piles[pile]) < rules.piles[pile].capacity:
                piles[pile], cards = piles[pile] + cards[:1], cards[1:]


def as_stock(stock: Stock, cards: bytes) -> bytes:
    return cards.translate(FACE_UP if stock.shows == "all" else FACE_DOWN)


def settle(rules: Rules, piles: list[bytes], events: Events = None, refill: bool = True) -> None:
    """Refill spaces and turn exposed cards up. Refills cannot circle: such rules are refused."""
    while refill:
        refill = False
        for pile in rules.refilled:
            if not piles[pile.index]:
                for source in pile.refill:
                    if piles[source] and not any(piles[p] for p in rules.piles[source].covered_by):
                        _shift(rules, piles, source, pile.index, 1, events, automatic=True)
                        refill = True
                        break
    for index, cards in enumerate(piles):
        if cards and cards[-1] >= DOWN:
            pile = rules.piles[index]
            if pile.flips and not any(piles[other] for other in pile.covered_by):
                piles[index] = cards[:-1] + bytes([cards[-1] - DOWN])
                if events is not None:
                    events.append(Flipped(pile.id, CARDS[cards[-1] - DOWN]))
