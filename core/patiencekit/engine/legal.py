"""Which moves are legal, and whether a game goes on."""

from collections.abc import Sequence

from patiencekit.engine.apply import apply
from patiencekit.engine.rules import Gate, Lift, Pile, Rules, SeenPosition
from patiencekit.engine.tables import PairTable, Tables
from patiencekit.model.cards import DOWN
from patiencekit.model.moves import Kind, Status
from patiencekit.model.state import DEAL_STEP, State, Step
from patiencekit.parts.base import MovePredicate, blaming

_ONE, _RUNS, _LONGEST_RUN, _PILE, _ANY = map(int, Lift)


def legal_steps(rules: Rules, state: State) -> list[Step]:
    """Every legal move; none once the game is won."""
    if is_won(rules, state):
        return []
    steps = _card_steps(rules, state, rules.givers, rules.takers)
    if rules.discard is not None:
        steps = list(dict.fromkeys(steps + _pair_steps(rules, state, rules.givers, rules.givers)))
    if can_deal(rules, state):
        steps.append(DEAL_STEP)
    return steps


def is_legal(rules: Rules, state: State, step: Step) -> bool:
    """The same as looking `step` up in `legal_steps`, but without listing the others."""
    if is_won(rules, state):
        return False
    if step == DEAL_STEP:
        return can_deal(rules, state)
    source, target = rules.piles[step[0]], rules.piles[step[1]]
    if not source.lifts:
        return False
    return step in _card_steps(rules, state, (source,), (target,)) or (
        rules.discard is not None
        and target.lifts != 0
        and step in _pair_steps(rules, state, (source,), (target,))
    )


def is_won(rules: Rules, state: State) -> bool:
    piles = state.piles
    for test in rules.win:
        if test.piles is not None and not test.high:
            for pile in test.piles:
                if piles[pile]:
                    return False
        elif not rules.holds(test, state):
            return False
    return True


def status(rules: Rules, state: State, steps: Sequence[Step]) -> Status:
    """The status of a position whose legal moves are `steps`."""
    if all(is_idle(rules, state, step) for step in steps):
        return Status.WON if is_won(rules, state) else Status.LOST
    return Status.PLAYING


def is_idle(rules: Rules, state: State, step: Step) -> bool:
    """Whether a legal move only relocates a pile to a like empty place, or changes nothing."""
    source, target, count = step
    if step == DEAL_STEP:
        return _redeal_is_idle(rules, state)
    return (
        state.opened
        and not state.piles[target]
        and count == len(state.piles[source])
        and rules.piles[source].twin == rules.piles[target].twin
    )


def _redeal_is_idle(rules: Rules, state: State) -> bool:
    redeal = rules.redeal
    if rules.stock or not redeal or redeal.shuffle or rules.plugin_parts or not redeal.gather:
        return False
    if apply(rules, state, DEAL_STEP).piles != state.piles:
        return False
    # Relocating a pile changes what an ordered redeal does, so any other move keeps it of use.
    return not _card_steps(rules, state, rules.givers, rules.takers)


def redeals_left(rules: Rules, state: State) -> int | None:
    """None is without limit."""
    if rules.redeal is None:
        return 0
    return None if rules.redeal.times is None else max(rules.redeal.times - state.redeals, 0)


def may_reshuffle(rules: Rules, state: State) -> bool:
    """Whether a redeal is left that may draw on the seed, as a plugin's own is free to."""
    redeal = rules.redeal
    shuffles = redeal is not None and (redeal.shuffle or not redeal.gather)
    return shuffles and redeals_left(rules, state) != 0


def can_deal(rules: Rules, state: State) -> bool:
    if not state.opened:
        return False
    stock, piles = rules.stock, state.piles
    if stock and piles[stock.pile]:
        if not stock.draws[0] or not all(rules.holds(test, state) for test in stock.tests):
            return False
        return any(len(piles[p]) < rules.piles[p].capacity for p in stock.receivers(piles))
    if rules.redeal is None or redeals_left(rules, state) == 0:
        return False
    return not rules.redeal.gather or any(piles[pile] for pile in rules.redeal.gather)


def is_covered(pile: Pile, state: State) -> bool:
    return any(state.piles[other] for other in pile.covered_by)


def run_length(cards: bytes, table: PairTable) -> int:
    """How many cards at the top of a pile each lie on the next as `table` allows."""
    place = len(cards) - 1
    while place and table[cards[place - 1]] >> cards[place] & 1:
        place -= 1
    return len(cards) - place


def liftable(pile: Pile, cards: bytes, tables: Tables) -> Sequence[int]:
    """The numbers of cards that may leave a pile whose top card shows."""
    lifts = pile.lifts
    if lifts & _ANY:
        shown = 1
        while shown < len(cards) and cards[-shown - 1] < DOWN:
            shown += 1
        return range(1, shown + 1)
    longest = 1
    for table in tables.runs[pile.index]:
        longest = max(longest, run_length(cards, table))
    if lifts & _RUNS:
        return range(1, longest + 1)
    counts = [1] if lifts & _ONE else []
    whole = lifts & _LONGEST_RUN or (lifts & _PILE and longest == len(cards))
    return [*counts, longest] if whole and longest not in counts else counts


def _card_steps(
    rules: Rules, state: State, givers: Sequence[Pile], takers: Sequence[Pile]
) -> list[Step]:
    piles, tables = state.piles, rules.tables(state.base)
    if not state.opened:
        givers = [pile for pile in givers if pile.index in rules.first_sources]
        takers = [pile for pile in takers if pile.index in rules.first_targets]

    # An offer is a card's bit, its pile, the cards that would move, and whether any pile may ask.
    offers: list[tuple[int, int, int, bool]] = []
    offered = 0
    for pile in givers:
        cards = piles[pile.index]
        if not cards or cards[-1] >= DOWN or (pile.covered_by and is_covered(pile, state)):
            continue
        bit = 1 << cards[-1]
        offered |= bit
        if pile.lifts == _ONE or len(cards) == 1:
            offers.append((bit, pile.index, 1, True))
            continue
        counts = liftable(pile, cards, tables)
        if 1 not in counts:
            offers.append((bit, pile.index, 1, False))
        for count in counts:
            bit = 1 << cards[-count]
            offered |= bit
            offers.append((bit, pile.index, count, True))

    steps: list[Step] = []
    onto, starts = tables.onto, tables.starts
    for pile in takers:
        target = pile.index
        cards = piles[target]
        wanted = (onto[target][cards[-1]] if cards else starts[target]) & offered
        if not wanted or (pile.covered_by and is_covered(pile, state)):
            continue
        if pile.in_order and not cards:
            wanted &= ~_wanted_earlier(pile, state, tables)
        most = min(pile.most, pile.capacity - len(cards))
        spaces = None if cards else pile.spaces
        for bit, source, count, anywhere in offers:
            if (
                bit & wanted
                and pile.fewest <= count <= most
                and source in pile.sources
                and (anywhere or pile.takes_top)
            ):
                step = (source, target, count)
                if (
                    (count == 1 or lands_in_order(pile, piles[source][-count:], tables))
                    and (pile.takes is None or _passes(rules, state, pile.takes, step))
                    and (spaces is None or _passes(rules, state, spaces, step))
                ):
                    steps.append(step)
    return steps


def _wanted_earlier(pile: Pile, state: State, tables: Tables) -> int:
    """The cards that an empty pile to the left, in the same group, has the first claim on."""
    wanted = 0
    for other in range(pile.group.piles.start, pile.index):
        if not state.piles[other]:
            wanted |= tables.starts[other]
    return wanted


def lands_in_order(pile: Pile, cards: bytes, tables: Tables) -> bool:
    """A foundation holds each card that arrives to its build; other piles, only the lowest."""
    return pile.kind != Kind.FOUNDATION or run_length(cards, tables.onto[pile.index]) == len(cards)


def _passes(rules: Rules, state: State, gates: tuple[Gate, ...], step: Step) -> bool:
    source, _, count = step
    card = state.piles[source][-count]
    cards = rules.tables(state.base).gate_cards
    for gate in gates:
        if (
            source in gate.sources
            and cards[gate.index] >> card & 1
            and not (gate.single and count > 1)
            and all(rules.holds(test, state) for test in gate.tests)
            and all(allows(rules, state, part, step) for part in gate.predicates)
        ):
            return True
    return False


def allows(rules: Rules, state: State, part: MovePredicate, step: Step) -> bool:
    with blaming(part):
        return bool(part.allows(rules.moves([step])[0], SeenPosition(rules, state)))


def _pair_steps(
    rules: Rules, state: State, givers: Sequence[Pile], takers: Sequence[Pile]
) -> list[Step]:
    def exposed(piles: Sequence[Pile], allowed: tuple[int, ...]) -> list[tuple[int, int]]:
        return [
            (pile.index, state.piles[pile.index][-1])
            for pile in piles
            if state.piles[pile.index]
            and pile.kind != Kind.FOUNDATION
            and not is_covered(pile, state)
            and (state.opened or pile.index in allowed)
        ]

    pairs = rules.tables(state.base).pairs
    others = exposed(takers, rules.first_targets)
    return [
        (source, target, 1)
        for source, card in exposed(givers, rules.first_sources)
        for target, other in others
        if source != target and pairs[other] >> card & 1
    ]
