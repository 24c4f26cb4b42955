"""What a Spec leaves to be worked out: how many piles, their ids, and what each is dealt."""

from dataclasses import dataclass, replace
from typing import TypeVar

from patiencekit.model import limits
from patiencekit.model.cards import RANK_NAMES, Deck, rank_name
from patiencekit.model.moves import Kind
from patiencekit.parts.base import PileType
from patiencekit.parts.section import Path
from patiencekit.spec.group import Group
from patiencekit.spec.spec import Spec

T = TypeVar("T")
UNLIMITED = limits.DECK_CARDS + 1


@dataclass(frozen=True)
class PlannedGroup:
    path: Path
    type: PileType
    rules: Group
    piles: range
    """The indexes of its piles in a State."""
    ids: tuple[str, ...]
    shares: tuple[int, ...]
    """Cards dealt to each pile."""
    capacities: tuple[int, ...]

    @property
    def kind(self) -> Kind:
        return self.type.kind

    @property
    def title(self) -> str:
        """What a player calls the group."""
        return self.rules.name or self.type.key

    def answers_to(self, name: str) -> bool:
        names = (self.kind.value, self.type.key, self.rules.name)
        return name in names or name.removesuffix("s") in names


def spread(value: T | tuple[T, ...], count: int) -> tuple[T, ...]:
    """A value for each pile. A list of the wrong length is cut or repeated, and reported later."""
    values = value if isinstance(value, tuple) else (value,)
    return (values * count)[:count]


def per_pile_lists(group: Group) -> dict[str, tuple[object, ...]]:
    """The keys for which the group lists a value for each pile."""
    keys = ("deal", "face-down", "capacity", "base", "slots", "covered-by")
    values = {key: getattr(group, key.replace("-", "_")) for key in keys}
    return {key: value for key, value in values.items() if isinstance(value, tuple)}


def peak_rows(peaks: int, count: int) -> list[list[int]] | None:
    """The places, in half card widths, of each row of pyramids that share their bottom corners."""
    for height in range(1, count + 1):
        rows = [
            sorted(
                {
                    (height - 1) * (2 * peak + 1) - row + 2 * card
                    for peak in range(peaks)
                    for card in range(row + 1)
                }
            )
            for row in range(height)
        ]
        if (total := sum(map(len, rows))) >= count:
            return rows if total == count else None
    return None


def covers(group: PlannedGroup) -> tuple[tuple[int, ...], ...]:
    """For each pile of the group, the indexes of the piles that lie over it."""
    first = group.piles.start
    if group.rules.covered_by:
        return tuple(tuple(first + n - 1 for n in over) for over in group.rules.covered_by)
    rows = group.rules.peaks and peak_rows(group.rules.peaks, len(group.piles))
    if not rows:
        return ((),) * len(group.piles)
    spots = [(y, x) for y, row in enumerate(rows) for x in row]
    return tuple(
        tuple(first + n for n, spot in enumerate(spots) if spot in ((y + 1, x - 1), (y + 1, x + 1)))
        for y, x in spots
    )


class Plan:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.deck: Deck = spec.deck.cards()
        self._named: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.groups: list[PlannedGroup] = []
        for path, pile_type, group in spec.groups():
            self.groups.append(self._plan(path, pile_type, group))
        self.ids = tuple(pile for group in self.groups for pile in group.ids)
        self.spare = len(self.deck) - self.deals_lone_base - sum(sum(g.shares) for g in self.groups)
        """Cards left over, or missing, once every fixed share is dealt."""
        for place, planned in enumerate(self.groups):
            if planned.rules.deal == "rest":
                self.groups[place] = self._with_rest(planned)
                break

    def of_kind(self, kind: Kind) -> list[PlannedGroup]:
        return [group for group in self.groups if group.kind == kind]

    def piles(self, names: tuple[str, ...] | None) -> tuple[int, ...]:
        """The indexes of the named piles, in the order named; of all piles for None."""
        if names is None:
            return tuple(range(len(self.ids)))
        named = (g for name in names for g in self.groups if g.answers_to(name))
        return tuple(dict.fromkeys(pile for group in named for pile in group.piles))

    def named_ids(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """The ids of the named piles; of all piles where none is named."""
        if names not in self._named:
            self._named[names] = tuple(self.ids[pile] for pile in self.piles(names or None))
        return self._named[names]

    @property
    def base_mode(self) -> str:
        """`chosen`, `dealt` or `fixed`."""
        bases = [group.base for _, _, group in self.spec.groups()]
        return next((mode for mode in ("chosen", "dealt") if mode in bases), "fixed")

    @property
    def fixed_base(self) -> int:
        """The rank that `base` stands for where it is neither chosen nor dealt."""
        bases = (name for group in self.of_kind(Kind.FOUNDATION) for name in self.bases(group))
        ranks = (RANK_NAMES.index(name) + 1 for name in bases if name in RANK_NAMES)
        return next((rank for rank in ranks if rank in self.deck.ranks), self.deck.ranks[0])

    def bases(self, group: PlannedGroup) -> tuple[str, ...]:
        """What starts each pile of a group: a pattern, `chosen` or `dealt`."""
        base = rank_name(self.deck.ranks[0]) if group.rules.base == "lowest" else group.rules.base
        return spread(base or "any", len(group.piles))

    def suits(self, group: PlannedGroup) -> tuple[str, ...]:
        """The suit that each pile of a group belongs to, or `any`."""
        slots, count, suits = group.rules.slots, len(group.piles), self.deck.suits
        if slots == "by-suit":
            return tuple(suits[place * len(suits) // count].value for place in range(count))
        return spread(slots if isinstance(slots, tuple) else "any", count)

    @property
    def deals_lone_base(self) -> bool:
        """Whether the card that sets a dealt base is the only one to go to a foundation."""
        founded = any(any(group.shares) for group in self.of_kind(Kind.FOUNDATION))
        return self.base_mode == "dealt" and not founded

    def _plan(self, path: Path, pile_type: PileType, group: Group) -> PlannedGroup:
        kind, count = pile_type.kind, self._count(pile_type, group)
        first = sum(len(earlier.piles) for earlier in self.groups)
        numbered = sum(len(earlier.piles) for earlier in self.of_kind(kind))
        if group.deal == "rising":
            shares = tuple(range(1, count + 1))
        elif group.deal == "rest" or group.base == "chosen":
            shares = (0,) * count
        else:
            shares = spread(group.deal, count)
        capacity = group.capacity
        if capacity is None:
            capacity = len(self.deck.ranks) if kind == Kind.FOUNDATION else UNLIMITED
        return PlannedGroup(
            path,
            pile_type,
            group,
            range(first, first + count),
            tuple(f"{kind[0]}{numbered + place + 1}" for place in range(count)),
            tuple(max(share, int(place < len(group.start))) for place, share in enumerate(shares)),
            spread(UNLIMITED if capacity == "unlimited" else capacity, count),
        )

    def _count(self, pile_type: PileType, group: Group) -> int:
        if group.count:
            return group.count
        if lists := per_pile_lists(group):
            return len(next(iter(lists.values())))
        if pile_type.kind != Kind.FOUNDATION:
            return len(group.start) or 1
        sharing = sum(known.kind == Kind.FOUNDATION for _, known, _ in self.spec.groups())
        return max(self.deck.copies // sharing, 1) * len(self.deck.suits)

    def _with_rest(self, group: PlannedGroup) -> PlannedGroup:
        each, longer = divmod(max(self.spare, 0) + sum(group.shares), len(group.piles))
        return replace(group, shares=tuple(each + (n < longer) for n in range(len(group.piles))))
