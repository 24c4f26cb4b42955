"""Piles by where they stand in their group's grid. Without `grid`, a group is one row."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from patiencekit.abilities.selectors.roles import THIS
from patiencekit.primitives.base import Selector
from patiencekit.spec.ability import SelectorAbility
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_GRID = "tableau: {count: 4, grid: {columns: 2}, to: [%s, foundation]}"


class _Nearby(SelectorAbility):
    """Its value is the piles that it is seen from: `this`, unless others are named."""

    noun: ClassVar[str]
    value: Piles = THIS

    @abstractmethod
    def includes(self, across: int, down: int) -> bool:
        """Whether a pile is meant that stands so many columns to the right and rows below."""

    def describe(self) -> str:
        places, origin = 1, self.value
        while len(origin) == 1 and type(origin[0]) is type(self):
            places, origin = places + 1, origin[0].value
        if 1 < places < len(_ORDINALS) + 2 and self.noun.startswith("the pile "):
            near = self.model_copy(update={"value": origin}).describe()
            return near.replace("the pile", f"the {_ORDINALS[places - 2]} pile", 1)
        if self.value != THIS:
            return self.noun.format(name_piles(self.value, "or"))
        return re.sub("to the (left|right) of it", r"on its \1", self.noun.format("it"))

    def lower(self, rules: Rulebook) -> Selector:
        def nearby(pile: int) -> Iterator[int]:
            group = rules.plan.group_of(pile)
            columns = group.columns or len(group.piles)
            row, column = divmod(pile - group.piles.start, columns)
            for place, other in enumerate(group.piles):
                if self.includes(place % columns - column, place // columns - row):
                    yield other

        return rules.related(rules.select(self.value), nearby)


class Left(_Nearby):
    """The next pile to the left, in the same row."""

    key, noun = "left", "the pile to the left of {}"
    examples = (_GRID % key, "tableau: {takes: {when: {filled: {left: source}}}}")

    def includes(self, across: int, down: int) -> bool:
        return (across, down) == (-1, 0)


class Right(_Nearby):
    """The next pile to the right, in the same row."""

    key, noun = "right", "the pile to the right of {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return (across, down) == (1, 0)


class Above(_Nearby):
    """The next pile up, in the same column of a `grid`."""

    key, noun = "above", "the pile above {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return (across, down) == (0, -1)


class Below(_Nearby):
    """The next pile down, in the same column of a `grid`."""

    key, noun = "below", "the pile below {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return (across, down) == (0, 1)


class Touching(_Nearby):
    """The piles that touch `this` pile at a side or a corner."""

    key, noun = "touching", "the piles that touch {} at a side or a corner"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return max(abs(across), abs(down)) == 1


class Row(_Nearby):
    """All the piles in the same row, from left to right."""

    key, noun = "row", "the piles in the same row as {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return down == 0


class Column(_Nearby):
    """All the piles in the same column, from top to bottom."""

    key, noun = "column", "the piles in the same column as {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return across == 0


class Earlier(_Nearby):
    """All the piles of the group that come before `this` pile, reading row by row."""

    key, noun = "earlier", "the piles before {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return (down, across) < (0, 0)


class Later(_Nearby):
    """All the piles of the group that come after `this` pile, reading row by row."""

    key, noun = "later", "the piles after {}"
    examples = (_GRID % key,)

    def includes(self, across: int, down: int) -> bool:
        return (down, across) > (0, 0)
