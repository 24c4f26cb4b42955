cdef int outside(long long value, long long low, long long high) noexcept

@cython.final
cdef class Goal:
    cdef Reader reader
    cdef Board board

    cdef int distance(self, Node test) noexcept
    cdef int of_chain(self, Node test, bint needs_all) noexcept
    cdef inline int of_pile(self, Node test, int pile) noexcept
    cdef int breaks(self, int pile, int row) noexcept
