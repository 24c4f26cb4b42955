"""The rules in the flat form that the machine reads. `lowering` fills them in."""

from array import array

from patiencekit.solver.machine.cards import has
from patiencekit.solver.machine.program import Node

# What may leave a pile, as in `primitives.Lift`.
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
TESTS_DEPARTURE = 128
TESTS_ARRIVAL = 256
TESTS_FILLING = 512


class Shape:
    """What holds whatever the base rank is. A pile that the game lacks is -1.

    A test that is None always passes. Fields that are not explained are as in `primitives.records`.
    """

    piles: int
    hand: int
    """The pile after the last, which holds the cards that effects have picked up."""
    stock: int
    discard: int
    deck: bytes
    lists: bytearray
    sources: bytearray
    """Whether cards may go from a source to a target, at `target * piles + source`."""
    givers: int
    takers: int
    pairers: int
    foundations: int
    refilled: int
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
    face: list[int]
    departure: list[Node | None]
    arrival: list[Node | None]
    filling: list[Node | None]
    settles_widely: bool
    win: Node | None
    lose: Node | None
    """None where there is no way to lose."""
    pair_test: Node | None
    draws: bool
    draw_test: Node | None
    draw: Node | None
    redeal_test: Node | None
    redeal: Node | None
    actions: Node | None
    """A chain. Each has its choices from `low` up to `high`, its effects in `body`, its triggers in
    `otherwise`, and in `flag` whether it picks a buried card. What it asks of the picks is in
    `first`, and the rest of its test in `second`."""
    picks: "array[int]"
    """By choice, the list of picked piles."""
    reacts: bool
    """Whether there are triggers. Each has its effects in `body` and its piles in `index`."""
    on_first_move: Node | None
    on_move: Node | None
    on_pair: Node | None
    on_draw: Node | None
    on_redeal: Node | None
    on_emptied: Node | None
    on_turned: Node | None
    always: Node | None
    counters: int
    least: list[int]
    greatest: list[int]
    worth_piles: list[int]
    worth: "array[int]"
    """What a card in a pile adds to a counter, at `counter * piles + pile`."""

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

    table: "array[int]"
    """Rows of `ROW` sets: by a card's code, the cards that may lie on it."""
    onto: list[int]
    """The offset of each pile's row in `table`."""
    runs: list[int]
    """For each pile, a list of row numbers."""
    starts: list[int]
    fills: list[int]
    """Those of `starts` that the pile's `filling` could let through."""
    sets: "array[int]"
    """The sets of cards that tests ask about."""
    awaits_base: bool
    pairs: int
    once_chosen: int
    """The mode that follows when a card goes to a foundation that chooses the base."""

    def fits(self, row: int, under: int, card: int) -> bool:
        """Whether a face-up card may lie on another, by the row at this offset."""
        return has(self.table[row + under], card)

    def builds(self, pile: int, under: int) -> int:
        """The cards that may be built on `under` in this pile."""
        return self.table[self.onto[pile] + under]
