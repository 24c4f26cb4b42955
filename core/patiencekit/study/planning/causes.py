"""How much of the gap between two games each differing rule accounts for.

A rule's share is its Shapley value: what applying it adds to the chance of a winnable deal,
averaged over every order of applying the rules. Orders that pass through an invalid game are left
out. If none remains, rules that only make sense together count as one.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from patiencekit.game.variant import Variant
from patiencekit.model.errors import RuleError
from patiencekit.spec.writing.diff import Difference, show
from patiencekit.study.errors import StudyError
from patiencekit.study.planning.sweeps import Entrant, reason
from patiencekit.study.results.findings import Skipped

MOST_RULES = 8
"""Each one doubles the games in between."""

Applied = frozenset[int]
"""Some of the differing rules, by their place in the list."""


class Lattice:
    """The games between two, and how each of them counts towards each rule's share."""

    def __init__(self, left: Entrant, right: Entrant) -> None:
        self.left, self.right = left, right
        self._differences = left.variant.diff(right.variant)
        self._everything = frozenset(range(len(self._differences)))
        self._built: dict[Applied, Variant | str] = {
            self._everything: right.variant,
            frozenset(): left.variant,
        }
        if not self._differences:
            raise StudyError(f"{left.id} and {right.id} have the same rules: nothing to explain.")
        self.groups = self._first_groups()
        self._join_inseparable()
        before = self._orders(frozenset(), 1)
        after = self._orders(self._everything, -1)
        self.orders = before[self._everything]
        self.games = [applied for applied in before if applied in after]
        """Those on some valid order, the left game first and the right one last."""
        self.weights = [self._weights(group, before, after) for group in self.groups]
        """For each group, what a win in each game adds to its share."""

    def variant(self, applied: Applied) -> Variant:
        variant = self._build(applied)
        assert isinstance(variant, Variant)
        return variant

    def rules(self, applied: Applied) -> list[Difference]:
        return [self._differences[place] for place in sorted(applied)]

    def skipped(self) -> list[Skipped]:
        return [
            Skipped(self._id(applied), self._changes(applied), built)
            for applied, built in self._built.items()
            if isinstance(built, str) and all(g <= applied or not g & applied for g in self.groups)
        ]

    def _first_groups(self) -> list[Applied]:
        """One for each rule or, if they are too many, for each top-level key."""
        few = len(self._differences) <= MOST_RULES
        groups: dict[str, set[int]] = defaultdict(set)
        for place, difference in enumerate(self._differences):
            groups[difference.key if few else difference.key.partition(".")[0]].add(place)
        if len(groups) > MOST_RULES:
            raise StudyError(
                f"{self.left.id} and {self.right.id} differ under {len(groups)} top-level keys, "
                f"and at most {MOST_RULES} can be explained. Go by way of a game in between."
            )
        return list(map(frozenset, groups.values()))

    def _join_inseparable(self) -> None:
        while self._everything not in (reached := self._orders(frozenset(), 1)):
            joined = self._shortest_jump(list(reached))
            rest = [group for group in self.groups if not group & joined]
            self.groups = sorted([*rest, joined], key=min)

    def _shortest_jump(self, reached: Sequence[Applied]) -> Applied:
        """The fewest groups that, applied at once, lead on from a valid game to a new one."""
        furthest = max(reached, key=len)
        rest = [group for group in self.groups if not group & furthest]
        jumps = (
            frozenset[int]().union(*groups)
            for size in range(2, len(rest) + 1)
            for groups in combinations(rest, size)
        )
        return next(jump for jump in jumps if isinstance(self._build(furthest | jump), Variant))

    def _orders(self, start: Applied, direction: int) -> dict[Applied, int]:
        """The number of valid ways from `start` to each game, by applying or by taking back."""
        ways, layer = {start: 1}, {start: 1}
        while layer:
            following: dict[Applied, int] = defaultdict(int)
            for applied, count in layer.items():
                for group in self.groups:
                    wanted = (group <= applied) == (direction < 0)
                    if wanted and isinstance(self._build(applied ^ group), Variant):
                        following[applied ^ group] += count
            ways |= following
            layer = following
        return ways

    def _weights(
        self, group: Applied, before: dict[Applied, int], after: dict[Applied, int]
    ) -> dict[Applied, Fraction]:
        weights: dict[Applied, Fraction] = {}
        for applied in self.games:
            if not group & applied and applied | group in after:
                share = Fraction(before[applied] * after[applied | group], self.orders)
                weights[applied], weights[applied | group] = -share, share
        return weights

    def _changes(self, applied: Applied) -> dict[str, object]:
        return {rule.key: rule.right for rule in self.rules(applied)}

    def _id(self, applied: Applied) -> str:
        changes = (f"{key}={show(value)}" for key, value in self._changes(applied).items())
        return f"{self.left.id}[{', '.join(changes)}]"

    def _build(self, applied: Applied) -> Variant | str:
        """The game, or why there is none."""
        if applied not in self._built:
            try:
                changes = self._changes(applied)
                self._built[applied] = self.left.variant.with_rules(changes, id=self._id(applied))
            except RuleError as error:
                self._built[applied] = reason(error)
        return self._built[applied]
