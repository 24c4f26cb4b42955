"""The rules in the flat form that the kernel reads. `solver.lowering` fills them in."""

COMPILED = not __file__.endswith(".py")

PILES = 200
STRIDE = 432
"""Room for the tallest pile. It is no power of two, so that piles do not share cache sets."""
TABLES = 64
ROW = 128
LANES = 64
"""Queues that a search can work from."""
SORTS = 16
SETS = 96
PAGE = 16384
HEADER = 5
"""Bytes before the piles of a packed position."""
END = 255
DOWN = 64
FACE = 63
"""The bits of a code that tell the card."""

# What may leave a pile, as in `engine.rules.Lift`.
ONE, RUNS, LONGEST_RUN, PILE, ANY = 1, 2, 4, 8, 16

# Traits of a pile.
FOUNDATION = 1
TAKES_TOP = 2
FLIPS = 4
TOP_ONLY = 8
"""Its cards never leave, so only the top one and their number matter."""
CHOOSES_BASE = 16
OPENS_FROM = 32
OPENS_TO = 64
GATED = 128
SAFE_SOURCE = 256
SWAPS = 512
FLIPS_LAST = 1024
TAKER = 2048
MUST_PLAY = 4096
SUPPLY = 8192
"""Its cards go to the table only to be built on at once."""

# A move is source | target << 8 | count << 16 | kind << 25. A plain one is of kind 0.
TALON = 1
"""Draw until the waste holds `count` cards, then move one card."""
SWAP = 2
"""Move a run, then found the card that it lay on."""
DEAL = 3
PASS = 4
"""Draw the stock out, then redeal."""


def filled(length: int, value: int = 0) -> list[int]:
    """The first value of an array. Compiled, it is copied into a C array of just this length."""
    return [value] * length


class Page:
    """Bytes that hold packed positions."""

    def __init__(self, start: bytes) -> None:
        if not COMPILED:
            self.data = bytearray(PAGE)
        for place in range(len(start)):
            self.data[place] = start[place]

    def read(self, length: int) -> bytes:
        return bytes([self.data[place] for place in range(length)])


class Test:
    """The piles hold from `low` to `high` cards, each or together; and `next` holds too."""

    piles: int
    low: int
    high: int
    each: bool
    next: "Test | None"


class Gate:
    """One way for cards to arrive. If it is shut, `next` may be open."""

    sources: bytearray
    cards: int
    single: bool
    tests: Test | None
    next: "Gate | None"


class Shape:
    """What holds whatever the base rank is. A pile that the game lacks is -1."""

    piles: int
    cards: int
    copies: int
    deck: int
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
    like: list[int]
    """The pile's class of like piles; from `PILES` on, its class while the game is busy."""
    card_class: list[int]
    stock: int
    waste: int
    targets: int
    gather: int
    discard: int
    skips_spaces: bool
    shuffles: bool
    settles_widely: bool
    talon: bool
    """Whether drawing bears on nothing but the stock and the waste, so it can wait until needed."""
    disturbs: bool
    """Whether draws or redeals reach other piles. The game is *busy* while one may still come."""
    draw_tests: Test | None
    win: Test | None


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
    takes: list[Gate | None]
    spaces: list[Gate | None]
    pairs: int
    once_chosen: int
    """The mode that follows when a card goes to a foundation that chooses the base."""
    # The rest serve the pruning rules, which `solver.pruning` derives and argues for.
    safe: bool
    safe_while_busy: bool
    strict: bool
    swaps: bool
    firsts: int
    upto: list[int]
    after: list[int]
    needs: list[int]
    earlier: list[int]
    later: list[int]
    chain: list[int]
    kin: list[int]
    """By card, the first with the same `parents` and `children`."""
    parents: list[int]
    """By card, those that it could be built on, off the foundations; and `children` the reverse."""
    children: list[int]
    supplies: bool
    takes_back_late: bool
    # And these serve the tests of `solver.relaxing`.
    locks: bool
    carries: list[int]
    sort: list[int]
    sets: int
    set_parent: list[int]
    set_sort: list[int]
    set_suppliers: list[int]
