cdef int _CARD_AT[FACES]

cdef int face_of(int card) noexcept
cdef bint is_down(int card) noexcept
cdef int rank_of(int card) noexcept
@cython.locals(one=CardSet)
cpdef CardSet only(int card) noexcept
cpdef bint has(CardSet cards, int card) noexcept
cpdef CardSet without(CardSet cards, int card) noexcept
cdef int size_of(CardSet cards) noexcept
cpdef int first_of(CardSet cards) noexcept
cdef int _slot_of(Key single) noexcept
