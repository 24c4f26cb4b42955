"""The nodes still to be expanded: for each lane, a stack for each cost."""

from patiencekit.solver.kernel.rules import COMPILED, filled

LANES = 64
BUCKETS = 4096


class Frontier:
    """Holds the top of each stack, as its node plus one. The caller keeps the links below."""

    def __init__(self) -> None:
        if not COMPILED:
            self.heads = filled(LANES * BUCKETS)
        self.low = filled(LANES, BUCKETS)
        self.high = filled(LANES, -1)
        self.size = filled(LANES)
        self.count = self.pushed = self.lane = self.pops = self.chosen = self.dice = 0
        self.wander = 0
        """Of every 16 pops, how many come from a random bucket, to get out of a dead end."""

    def reset(self) -> None:
        for lane in range(LANES):
            for bucket in range(self.low[lane], self.high[lane] + 1):
                self.heads[lane * BUCKETS + bucket] = 0
            self.low[lane] = BUCKETS
            self.high[lane] = -1
            self.size[lane] = 0
        self.count = self.pushed = self.lane = self.pops = 0
        self.dice = 1

    def push(self, node: int, lane: int, cost: int) -> int:
        """Queue a node, and return the one that it lies on, or -1."""
        cost = max(0, min(cost, BUCKETS - 1))
        self.low[lane] = min(self.low[lane], cost)
        self.high[lane] = max(self.high[lane], cost)
        self.size[lane] += 1
        self.count += 1
        self.pushed += 1
        following = self.heads[lane * BUCKETS + cost] - 1
        self.heads[lane * BUCKETS + cost] = node + 1
        return following

    def choose(self) -> int:
        """The next node, or -1. Lanes take turns."""
        if not self.count:
            return -1
        self.pops = (self.pops + 1) % 16
        if not self.pops or not self.size[self.lane]:
            self.lane = self.lane + LANES - 1 & LANES - 1
            while not self.size[self.lane]:
                self.lane = self.lane + LANES - 1 & LANES - 1
        lane = self.lane
        first = lane * BUCKETS
        while not self.heads[first + self.low[lane]]:
            self.low[lane] += 1
        bucket = self.low[lane]
        # A search that goes well is left alone: the wandering sets in as it goes on.
        if self.pops < self.wander and self.pushed >> 10 >> self.pops:
            while not self.heads[first + self.high[lane]]:
                self.high[lane] -= 1
            self.dice = self.dice * 48271 % 2147483647
            bucket += self.dice % (self.high[lane] - bucket + 1)
            while not self.heads[first + bucket]:
                bucket += 1
        self.chosen = first + bucket
        return self.heads[self.chosen] - 1

    def drop(self, following: int) -> None:
        """Take the chosen node off, given the one that it lay on."""
        self.heads[self.chosen] = following + 1
        self.size[self.lane] -= 1
        self.count -= 1
