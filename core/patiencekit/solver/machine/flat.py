"""The rules in the flat form that the machine reads. `lowering` fills them in."""

from patiencekit.solver.machine.cards import has

# What may leave a pile, as in `engine.rules.Lift`.
ONE = 1
RUNS = 2
LONGEST_RUN = 4
PILE = 8
ANY = 16

# Traits of a pile.
FOUNDATION = 1
TAKES_TOP = 2
FLIPS = 4
FLIPS_LAST = 8
CHOOSES_BASE = 16
OPENS_FROM = 32
OPENS_TO = 64
GATED = 128


class FlatTest:
    """The piles hold from `low` to `high` cards, each or together; and `next` holds too."""

    piles: int
    low: int
    high: int
    each: bool
    next: "FlatTest | None"


class FlatGate:
    """One way for cards to arrive. If it is shut, `next` may be open."""

    sources: bytearray
    cards: int
    single: bool
    tests: FlatTest | None
    next: "FlatGate | None"


class Shape:
    """What holds whatever the base rank is. A pile that the game lacks is -1."""

    piles: int
    cards: int
    lists: bytearray
    sources: bytearray
    """Whether cards may go from a source to a target, at `target * piles + source`."""
    givers: int
    takers: int
    foundations: int
    refilled: int
    first_fills: int
    share: list[int]
    capacity: list[int]
    lifts: list[int]
    fewest: list[int]
    most: list[int]
    claims_from: list[int]
    """Empty piles from this one on have the first claim on a card that would start the pile."""
    covers: list[int]
    refill: list[int]
    traits: list[int]
    stock: int
    targets: int
    gather: int
    discard: int
    skips_spaces: bool
    shuffles: bool
    settles_widely: bool
    draw_tests: FlatTest | None
    win: FlatTest | None

    def has_trait(self, pile: int, traits: int) -> bool:
        """Whether the pile has any of them."""
        return self.traits[pile] & traits != 0

    def may_lift(self, pile: int, lifts: int) -> bool:
        """Whether the pile allows any of them."""
        return self.lifts[pile] & lifts != 0

    def may_send(self, source: int, target: int) -> bool:
        return self.sources[target * self.piles + source] != 0


class Mode:
    """The tables for one base rank."""

    table: list[int]
    """Rows of `ROW` sets: by a card's code, the cards that may lie on it."""
    onto: list[int]
    """The offset of each pile's row in `table`."""
    runs: list[int]
    """For each pile, a list of row numbers."""
    starts: list[int]
    fillers: list[int]
    """Those of `starts` that some gate of the pile's spaces lets through."""
    takes: list[FlatGate | None]
    spaces: list[FlatGate | None]
    pairs: int
    once_chosen: int
    """The mode that follows when a card goes to a foundation that chooses the base."""

    def fits(self, row: int, under: int, card: int) -> bool:
        """Whether a face-up card may lie on another, by the row at this offset."""
        return has(self.table[row + under], card)

    def builds(self, pile: int, under: int) -> int:
        """The cards that may be built on `under` in this pile."""
        return self.table[self.onto[pile] + under]
