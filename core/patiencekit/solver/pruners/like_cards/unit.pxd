@cython.final
cdef class LikeCards:
    cdef Key[ROW] card_key
    cdef Key[STRIDE] place_key

    @cython.locals(like=int)
    cpdef void set_classes(self, list first_like) except *
    cdef inline Key key_at(self, int card, int place) noexcept
