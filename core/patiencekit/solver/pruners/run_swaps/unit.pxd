@cython.final
cdef class RunSwaps:
    cdef Board board
    cdef public int[MODES] on
    cdef public int[PILES] piles
    cdef int[OFFERS] mark

    cdef inline bint holds(self, bint dealing) noexcept
    cdef void mark_offers(self, Offers offers, CardSet playable) noexcept
    cdef inline int run_start(self, int pile) noexcept
