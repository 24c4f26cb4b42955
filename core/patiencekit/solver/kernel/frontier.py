"""The nodes still to be expanded: for each lane, a stack for each cost.

A best-first search that has taken a wrong turn can stay lost for very long, so it goes in
*spells*. Each starts from one node and queues only what comes of that, in the working lanes. What
it leaves goes to a *shelf*, the lane of its base rank, from which later spells start.
"""

from patiencekit.solver.kernel.rules import COMPILED, LANES, filled
from patiencekit.solver.kernel.store import Store

SHELVES = 16
BUCKETS = 4096


class Frontier:
    """Holds the top and bottom of each stack, the top as its node plus one. The store has links."""

    def __init__(self) -> None:
        if not COMPILED:
            self.heads = filled((LANES + SHELVES) * BUCKETS)
            self.tails = filled((LANES + SHELVES) * BUCKETS)
        self.low = filled(LANES + SHELVES, BUCKETS)
        self.high = filled(LANES + SHELVES, -1)
        self.size = filled(LANES + SHELVES)
        self.working = self.pushed = self.lane = self.shelf = self.pops = self.dice = 0
        self.allowed = 0
        """How many nodes may be `pushed` in this spell."""
        self.wander = self.spell = self.stray = 0

    def reset(self, store: Store) -> None:
        self.store = store
        for lane in range(LANES + SHELVES):
            for bucket in range(self.low[lane], self.high[lane] + 1):
                self.heads[lane * BUCKETS + bucket] = 0
            self.low[lane] = BUCKETS
            self.high[lane] = -1
            self.size[lane] = 0
        self.working = self.pushed = self.lane = self.pops = self.allowed = 0
        self.shelf = LANES
        self.dice = 1

    def push(self, node: int, lane: int, cost: int) -> None:
        cost = max(0, min(cost, BUCKETS - 1))
        self.low[lane] = min(self.low[lane], cost)
        self.high[lane] = max(self.high[lane], cost)
        self.size[lane] += 1
        if lane < LANES:
            self.working += 1
            self.pushed += 1
        at = lane * BUCKETS + cost
        if not self.heads[at]:
            self.tails[at] = node
        self.store.link[node] = self.heads[at] - 1
        self.heads[at] = node + 1

    def pop(self) -> int:
        """The next node, or -1. Lanes take turns."""
        if not self.working or self.pushed >= self.allowed:
            return self.start_spell()
        self.pops = (self.pops + 1) % 16
        if not self.pops or not self.size[self.lane]:
            self.lane = self.lane + LANES - 1 & LANES - 1
            while not self.size[self.lane]:
                self.lane = self.lane + LANES - 1 & LANES - 1
        self.working -= 1
        # A search that goes well is left alone: the wandering sets in as it goes on.
        return self.take(self.lane, self.pops < self.wander and self.pushed >> 10 >> self.pops != 0)

    def roll(self, sides: int) -> int:
        self.dice = self.dice * 48271 % 2147483647
        return self.dice % sides

    def take(self, lane: int, at_random: bool) -> int:
        first = lane * BUCKETS
        while not self.heads[first + self.low[lane]]:
            self.low[lane] += 1
        bucket = self.low[lane]
        if at_random:
            while not self.heads[first + self.high[lane]]:
                self.high[lane] -= 1
            bucket += self.roll(self.high[lane] - bucket + 1)
            while not self.heads[first + bucket]:
                bucket += 1
        node = self.heads[first + bucket] - 1
        self.heads[first + bucket] = self.store.link[node] + 1
        self.size[lane] -= 1
        return node

    def start_spell(self) -> int:
        """Shelves take turns. A spell that dies out leaves its allowance to the next."""
        if self.working:
            for lane in range(LANES):
                if self.size[lane]:
                    self.shelve(lane)
            self.working = 0
        if self.pushed >= self.allowed:
            self.pushed = 0
            self.allowed = self.spell * 64 + self.store.count // 32
        for _ in range(SHELVES):
            self.shelf = LANES + (self.shelf + 1) % SHELVES
            if self.size[self.shelf]:
                return self.take(self.shelf, self.roll(16) < self.stray)
        return -1

    def shelve(self, lane: int) -> None:
        """Put each stack under the shelf's of that cost, so that older nodes are tried first."""
        shelf = self.shelf
        for bucket in range(self.low[lane], self.high[lane] + 1):
            old = lane * BUCKETS + bucket
            if self.heads[old]:
                new = shelf * BUCKETS + bucket
                if self.heads[new]:
                    self.store.link[self.tails[new]] = self.heads[old] - 1
                else:
                    self.heads[new] = self.heads[old]
                self.tails[new] = self.tails[old]
                self.heads[old] = 0
        self.low[shelf] = min(self.low[shelf], self.low[lane])
        self.high[shelf] = max(self.high[shelf], self.high[lane])
        self.size[shelf] += self.size[lane]
        self.low[lane] = BUCKETS
        self.high[lane] = -1
        self.size[lane] = 0
