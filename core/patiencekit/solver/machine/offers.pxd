@cython.final
cdef class Offers:
    cdef Board board
    cdef Shape shape
    cdef int count
    cdef CardSet cards
    cdef int[OFFERS] card, size, move, top_only

    cdef inline void clear(self) noexcept
    cdef inline void add(self, int card, int size, int move, bint top_only) noexcept
    cdef inline void add_cards(self, int pile, int size, bint top_only) noexcept
    @cython.locals(whole=bint)
    cdef void add_pile(self, int pile) noexcept
    cdef inline int longest_lift(self, int pile) noexcept
