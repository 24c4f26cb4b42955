@cython.final
cdef class FlatTest:
    cdef public int piles, low, high
    cdef public bint each
    cdef public FlatTest next

@cython.final
cdef class FlatGate:
    cdef public unsigned char[::1] sources
    cdef public CardSet cards
    cdef public bint single
    cdef public FlatTest tests
    cdef public FlatGate next

@cython.final
cdef class Shape:
    cdef public int piles, cards
    cdef public unsigned char[::1] lists, sources
    cdef public int givers, takers, foundations, refilled, first_fills
    cdef public int[PILES] share, capacity, lifts, fewest, most, claims_from, covers, refill, traits
    cdef public int stock, targets, gather, discard
    cdef public bint skips_spaces, shuffles, settles_widely
    cdef public FlatTest draw_tests, win

    cdef inline bint has_trait(self, int pile, int traits) noexcept
    cdef inline bint may_lift(self, int pile, int lifts) noexcept
    cdef inline bint may_send(self, int source, int target) noexcept

@cython.final
cdef class Mode:
    cdef public CardSet[TABLES * ROW] table
    cdef public int[PILES] onto, runs
    cdef public CardSet[PILES] starts, fillers
    cdef public list takes, spaces
    cdef public int pairs, once_chosen

    cdef inline bint fits(self, int row, int under, int card) noexcept
    cdef inline CardSet builds(self, int pile, int under) noexcept
