@cython.final
cdef class Shape:
    cdef public int piles, hand, stock, discard, counters
    cdef public bytes deck
    cdef public unsigned char[::1] lists, sources
    cdef public int givers, takers, foundations, refilled, pairers
    cdef public int[PILES] share, capacity, lifts, fewest, most, claims_from, covers, refill
    cdef public int[PILES] traits, face
    cdef public list departure, arrival, filling
    cdef public bint settles_widely, reacts, draws
    cdef public Node win, lose, pair_test, draw_test, draw, redeal_test, redeal, actions
    cdef public Node on_first_move, on_move, on_pair, on_draw, on_redeal
    cdef public Node on_emptied, on_turned, always
    cdef public int[::1] picks, worth
    cdef public int[COUNTERS] least, greatest, worth_piles

    cdef inline bint has_trait(self, int pile, int traits) noexcept
    cdef inline bint may_lift(self, int pile, int lifts) noexcept
    cdef inline bint may_send(self, int source, int target) noexcept

@cython.final
cdef class Mode:
    cdef public CardSet[::1] table, sets
    cdef public int[PILES] onto, runs
    cdef public CardSet[PILES] starts, fills
    cdef public int pairs, once_chosen
    cdef public bint awaits_base

    cdef inline bint fits(self, int row, int under, int card) noexcept
    cdef inline CardSet builds(self, int pile, int under) noexcept
