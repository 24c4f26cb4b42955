@cython.final
cdef class Sieve:
    cdef Reader reader
    cdef Board board

    cdef CardSet sift(self, Node test, CardSet cards) noexcept
    @cython.locals(passed=CardSet)
    cdef CardSet sift_chain(self, Node test, bint needs_all, CardSet cards) noexcept
