"""Which moves are legal."""

from collections.abc import Iterable, Sequence

from patiencekit.engine.rules import Choice, Rules, Tables
from patiencekit.model.cards import DOWN
from patiencekit.model.moves import Kind
from patiencekit.model.state import ACTION, DEAL_STEP, State, Step
from patiencekit.primitives.base import Test
from patiencekit.primitives.cards import run_length
from patiencekit.primitives.frame import Frame, claimed_earlier
from patiencekit.primitives.records import Lift, Pile
from patiencekit.primitives.tests import ALWAYS

_ONE, _RUNS, _LONGEST_RUN, _PILE, _ANY = map(int, Lift)


def legal_steps(rules: Rules, state: State) -> list[Step]:
    """Every legal move; none once the game is over."""
    frame = Frame(rules, state)
    if is_over(rules, frame):
        return []
    steps = card_steps(rules, state, frame, rules.givers, rules.takers)
    if rules.pairing:
        pairs = _pair_steps(rules, state, frame, rules.givers, rules.givers)
        steps = list(dict.fromkeys(steps + pairs))
    if state.opened:
        if rules.choices:
            steps += _action_steps(rules, frame, range(len(rules.choices)))
        if _deals(rules, frame):
            steps.append(DEAL_STEP)
    return steps


def is_legal(rules: Rules, state: State, step: Step) -> bool:
    """The same as looking `step` up in `legal_steps`, but without listing the others."""
    frame = Frame(rules, state)
    if is_over(rules, frame):
        return False
    if step == DEAL_STEP:
        return state.opened and _deals(rules, frame)
    if step[0] == ACTION:
        return state.opened and step in _action_steps(rules, frame, (step[1],))
    source, target = rules.piles[step[0]], rules.piles[step[1]]
    if not source.lifts:
        return False
    return step in card_steps(rules, state, frame, (source,), (target,)) or (
        rules.pairing is not None
        and target.lifts != 0
        and step in _pair_steps(rules, state, frame, (source,), (target,))
    )


def is_over(rules: Rules, frame: Frame) -> bool:
    if rules.lose is not None and rules.lose.holds(frame):
        return True
    piles = frame.piles
    for pile in rules.emptied_by_a_win:
        if piles[pile]:
            return False
    return rules.win.holds(frame)


def is_won(rules: Rules, state: State) -> bool:
    return rules.win.holds(Frame(rules, state))


def redeals_left(rules: Rules, state: State) -> int | None:
    """None is without limit."""
    if rules.redealing is None:
        return 0
    times = rules.redealing.times
    return None if times is None else max(times - state.redeals, 0)


def may_reshuffle(rules: Rules, state: State) -> bool:
    """Whether a shuffle may still come, which draws on the seed."""
    found = rules.footprints
    others = (footprint for footprint in found if footprint is not found.redealing)
    by_redeal = "shuffle" in found.redealing.features and redeals_left(rules, state) != 0
    return by_redeal or any("shuffle" in footprint.features for footprint in others)


def _deals(rules: Rules, frame: Frame) -> bool:
    frame.count = 1  # The frame may have been left at some other move.
    if rules.stock is not None and frame.piles[rules.stock]:
        frame.here = rules.stock
        return rules.drawing is not None and rules.drawing.test.holds(frame)
    redealing = rules.redealing
    if redealing is None or (redealing.times is not None and frame.redeals >= redealing.times):
        return False
    return redealing.test.holds(frame)


def is_covered(pile: Pile, state: State) -> bool:
    return any(map(state.piles.__getitem__, pile.covered_by))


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


def card_steps(
    rules: Rules, state: State, frame: Frame, givers: Sequence[Pile], takers: Sequence[Pile]
) -> list[Step]:
    """The moves of cards from some piles to some others."""
    piles, tables = state.piles, rules.tables(state.base)
    if not state.opened and rules.opening:
        givers = [pile for pile in givers if pile.index in rules.opening.sources]
        takers = [pile for pile in takers if pile.index in rules.opening.targets]

    # An offer is a card's bit, its pile, the cards that would move, and whether any pile may ask.
    offers: list[tuple[int, Pile, int, bool]] = []
    offered = 0
    for pile in givers:
        cards = piles[pile.index]
        if not cards or cards[-1] >= DOWN or (pile.covered_by and is_covered(pile, state)):
            continue
        bit = 1 << cards[-1]
        offered |= bit
        if pile.lifts == _ONE or len(cards) == 1:
            offers.append((bit, pile, 1, True))
            continue
        counts = liftable(pile, cards, tables)
        if 1 not in counts:
            offers.append((bit, pile, 1, False))
        for count in counts:
            bit = 1 << cards[-count]
            offered |= bit
            offers.append((bit, pile, count, True))

    steps: list[Step] = []
    onto, fills = tables.onto, tables.fills
    for pile in takers:
        target = pile.index
        cards = piles[target]
        wanted = (onto[target][cards[-1]] if cards else fills[target]) & offered
        if not wanted or (pile.covered_by and is_covered(pile, state)):
            continue
        if pile.in_order and not cards:
            wanted &= ~claimed_earlier(pile, piles, tables)
        most = min(pile.most, pile.capacity - len(cards))
        is_open = pile.arrival is ALWAYS and (cards or target in rules.filled_by_table)
        for bit, giver, count, anywhere in offers:
            if (
                bit & wanted
                and pile.fewest <= count <= most
                and target in giver.destinations
                and giver is not pile
                and (anywhere or pile.takes_top)
                and (count == 1 or lands_in_order(pile, piles[giver.index][-count:], tables))
            ):
                step = (giver.index, target, count)
                if (is_open and giver.departure is ALWAYS) or not failing(rules, frame, step):
                    steps.append(step)
    return steps


def failing(rules: Rules, frame: Frame, step: Step) -> Test | None:
    """The first of the piles' own tests that a move of cards fails. The frame is left at it."""
    source, target = rules.piles[step[0]], rules.piles[step[1]]
    frame.source, frame.target, frame.count = step
    frame.here = source.index
    if source.departure is not ALWAYS and not source.departure.holds(frame):
        return source.departure
    frame.here = target.index
    if target.arrival is not ALWAYS and not target.arrival.holds(frame):
        return target.arrival
    return None if frame.piles[target.index] or target.filling.holds(frame) else target.filling


def lands_in_order(pile: Pile, cards: bytes, tables: Tables) -> bool:
    """A foundation holds each card that arrives to its build; other piles, only the lowest."""
    return pile.kind != Kind.FOUNDATION or run_length(cards, tables.onto[pile.index]) == len(cards)


def _pair_steps(
    rules: Rules, state: State, frame: Frame, givers: Sequence[Pile], takers: Sequence[Pile]
) -> list[Step]:
    def exposed(piles: Sequence[Pile], allowed: frozenset[int] | None) -> list[tuple[int, int]]:
        return [
            (pile.index, state.piles[pile.index][-1])
            for pile in piles
            if state.piles[pile.index]
            and pile.kind != Kind.FOUNDATION
            and not is_covered(pile, state)
            and (allowed is None or pile.index in allowed)
        ]

    pairs, opening = rules.tables(state.base).pairs, None if state.opened else rules.opening
    others = exposed(takers, opening.targets if opening else None)
    return [
        (source, target, 1)
        for source, card in exposed(givers, opening.sources if opening else None)
        for target, other in others
        if source != target and pairs[other] >> card & 1 and may_pair(rules, frame, source, target)
    ]


def may_pair(rules: Rules, frame: Frame, source: int, target: int) -> bool:
    """Whether two cards that match pass the test of where they lie."""
    frame.source = frame.here = source
    frame.target, frame.count = target, 1
    return rules.pairing is not None and rules.pairing.test.holds(frame)


def pick(frame: Frame, choice: Choice, depth: int) -> None:
    """Give the roles the piles that are picked for an action."""
    frame.picked, frame.count = choice.piles, depth
    if choice.piles:
        frame.source = frame.here = choice.piles[0]
        frame.target = choice.piles[-1]


def depths(choice: Choice, piles: Sequence[bytes]) -> Sequence[int]:
    """How deep the picked card may lie: at the top, or at each face-up place below it."""
    if not choice.action.buried:
        return (1,)
    cards = piles[choice.piles[0]]
    return [depth for depth in range(2, len(cards) + 1) if cards[-depth] < DOWN]


def _action_steps(rules: Rules, frame: Frame, numbers: Iterable[int]) -> list[Step]:
    steps = []
    for number in numbers:
        choice = rules.choices[number]
        for depth in depths(choice, frame.piles):
            pick(frame, choice, depth)
            if choice.action.test.holds(frame):
                steps.append((ACTION, number, depth))
    return steps
