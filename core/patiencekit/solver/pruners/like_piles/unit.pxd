@cython.final
cdef class LikePiles:
    cdef public bint skips_relocation
    cdef public int[2][PILES] first_like

    cdef inline int class_of(self, int pile, bint dealing) noexcept
