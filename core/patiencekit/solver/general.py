"""Best-first search over the engine itself, for games that the kernel cannot hold.

It takes no shortcut but one: piles that the rules cannot tell apart are sorted before positions
are compared. Positions are compared whole, so no hash can collide.
"""

import heapq
from collections import defaultdict
from collections.abc import Hashable
from itertools import count

from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_won, legal_steps
from patiencekit.engine.rules import Rules
from patiencekit.model.cards import DOWN
from patiencekit.model.moves import Kind
from patiencekit.model.state import State, Step
from patiencekit.solver.pruners.like_piles import pile_classes
from patiencekit.solver.result import Budget, Outcome

_Trail = tuple["_Trail | None", Step]
"""The moves to a position, the last first."""

_CARD_COST = {Kind.FOUNDATION: 0, Kind.RESERVE: 6, Kind.CELL: 5, Kind.STOCK: 3}


def search(rules: Rules, start: State, budget: Budget, base: int = 0) -> Outcome:
    """With `base`, only lines that choose that rank are followed."""
    if is_won(rules, start):
        return Outcome([], 1)
    judge, order = _Judge(rules), count()
    seen = {judge.key(start)}
    # A queue for each depth into the stock, served in turn: one alone drowns at a single depth.
    lanes: dict[Hashable, list[tuple[int, int, State, _Trail | None]]] = defaultdict(list)
    lanes[judge.lane(start)].append((0, 0, start, None))
    most = budget.memory // (700 + 24 * len(start.piles) + 2 * len(rules.deck))
    while lanes:
        for lane, queue in list(lanes.items()):
            if limit := budget.interrupted():
                return Outcome(None, len(seen), limit)
            _, _, state, trail = heapq.heappop(queue)
            for step in legal_steps(rules, state):
                child = apply(rules, state, step)
                key = judge.key(child)
                if key in seen or (base and child.base not in (0, base)):
                    continue
                if is_won(rules, child):
                    return Outcome(_shortened(rules, start, _steps((trail, step))), len(seen))
                if len(seen) >= min(budget.states, most):
                    return Outcome(None, len(seen), "states" if budget.states <= most else "memory")
                seen.add(key)
                entry = (judge.cost(child), -next(order), child, (trail, step))
                heapq.heappush(lanes[judge.lane(child)], entry)
            if not queue:
                del lanes[lane]
    return Outcome(None, len(seen))


def _steps(trail: _Trail | None) -> list[Step]:
    steps = []
    while trail:
        trail, step = trail
        steps.append(step)
    return steps[::-1]


def _shortened(rules: Rules, start: State, steps: list[Step]) -> list[Step]:
    """Wherever one move reaches a later position of the line, take it."""
    line = [start]
    for step in steps:
        line.append(apply(rules, line[-1], step))
    places = {state: place for place, state in enumerate(line)}
    short, place = [], 0
    while place < len(steps):
        state = line[place]
        reached = ((places.get(apply(rules, state, s), 0), s) for s in legal_steps(rules, state))
        place, step = max(reached)
        short.append(step)
    return short


class _Judge:
    """Tells positions apart and ranks them. The ranking only orders the search."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        members = defaultdict(list)
        for pile, like in enumerate(pile_classes(rules, ordered=True)):
            members[like].append(pile)
        self.classes = list(members.values())
        redeal, stock = rules.redeal, rules.stock
        endless = redeal and redeal.times is None and not redeal.shuffle and redeal.gather
        self.last_pass = None
        """The pass after which no rule can tell one from the next."""
        if endless and not rules.plugin_parts:
            self.last_pass = len(stock.draws) - 1 if stock else 0
        self.costs: dict[tuple[int, int, bytes], int] = {}

    def passes(self, state: State) -> int:
        return state.redeals if self.last_pass is None else min(state.redeals, self.last_pass)

    def key(self, state: State) -> Hashable:
        piles = state.piles
        cards = b"\xff".join([c for like in self.classes for c in sorted([piles[p] for p in like])])
        return cards, state.base, self.passes(state), state.opened

    def lane(self, state: State) -> Hashable:
        stock = self.rules.stock
        return min(self.passes(state), 8), len(state.piles[stock.pile]) // 2 if stock else 0

    def cost(self, state: State) -> int:
        if len(self.costs) > 100_000:
            self.costs.clear()
        total = 0
        for pile, cards in enumerate(state.piles):
            if cards:
                key = (pile, state.base, cards)
                if (cost := self.costs.get(key)) is None:
                    cost = self.costs[key] = self.pile_cost(*key)
                total += cost
        return total

    def pile_cost(self, index: int, base: int, cards: bytes) -> int:
        pile = self.rules.piles[index]
        cost = _CARD_COST.get(pile.kind, 4) * len(cards)
        if pile.kind != Kind.TABLEAU:
            return cost
        onto, lowest = self.rules.tables(base).onto[index], 13
        for place, code in enumerate(cards):
            turn = (code % DOWN - base + 1) % 13
            loose = place > 0 and not onto[cards[place - 1]] >> code & 1
            cost += 2 * (code >= DOWN) + 2 * loose + 2 * (turn > lowest)
            lowest = min(lowest, turn)
        return cost + 3
