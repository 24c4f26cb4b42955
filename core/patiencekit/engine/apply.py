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
            _draw(rules, rules.stock, state, piles, events)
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
    completes = rules.first_fills and not state.opened
    if completes:
        _complete_deal(rules, piles, events)
    left = piles[source]
    if source < 0 or completes or rules.settles_widely or (left and left[-1] >= DOWN):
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


def _complete_deal(rules: Rules, piles: list[bytes], events: Events) -> None:
    assert rules.stock is not None
    for pile in rules.first_fills:
        if piles[rules.stock.pile] and not piles[pile]:
            _shift(rules, piles, rules.stock.pile, pile, 1, events, automatic=True)


def _draw(rules: Rules, stock: Stock, state: State, piles: list[bytes], events: Events) -> None:
    targets = stock.receivers(piles)
    for _ in range(stock.draws[min(state.redeals, len(stock.draws) - 1)]):
        for target in targets:
            if stock.diverter and len(piles[target]) < rules.piles[target].capacity:
                _divert(rules, stock, state, piles, events)
            if piles[stock.pile] and len(piles[target]) < rules.piles[target].capacity:
                _shift(rules, piles, stock.pile, target, 1, events)


def _divert(rules: Rules, stock: Stock, state: State, piles: list[bytes], events: Events) -> None:
    """Send to the foundations the cards at the top of the stock that a plugin's deal asks for."""
    assert stock.diverter is not None
    while piles[stock.pile]:
        card = CARDS[piles[stock.pile][-1] % DOWN]
        with blaming(stock.diverter):
            if not stock.diverter.founds_drawn(card):
                return
        table = DealingTable(rules, state.base, state.seed, state.redeals, piles, b"")
        if (foundation := table.foundation_for(card)) is None:
            return
        _shift(rules, piles, stock.pile, rules.index[foundation], 1, events, automatic=True)


def _redeal(rules: Rules, state: State, piles: list[bytes], events: Events) -> None:
    assert rules.redeal is not None
    gather, number = rules.redeal.gather, state.redeals + 1
    if not gather:
        table = DealingTable(rules, state.base, state.seed, number, piles, b"")
        with blaming(rules.spec.dealing):
            rules.spec.dealing.redeal(table)
        piles[:] = table.finished(rules.spec.dealing)
    else:
        # A stock is the gathered cards turned over; without one they are picked up top first.
        order = 1 if rules.stock else -1
        cards = b"".join([piles[pile][::order] for pile in gather]).translate(FACE_UP)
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
    """Each pile gets a packet of as many as at the deal. Any left go round the piles with room."""
    for pile in gather:
        share = rules.piles[pile].share
        piles[pile], cards = cards[:share][::-1], cards[share:]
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
            flips = pile.flips or (pile.flips_last and len(cards) == 1)
            if flips and not any(piles[other] for other in pile.covered_by):
                piles[index] = cards[:-1] + bytes([cards[-1] - DOWN])
                if events is not None:
                    events.append(Flipped(pile.id, CARDS[cards[-1] - DOWN]))
