@cython.final
cdef class Shortener:
    cdef Board board
    cdef Play play
    cdef PrunedGame game
    cdef int[REACH] stretch, trial
    cdef int length, kept

    @cython.locals(place=cython.Py_ssize_t)
    cpdef list shortened(self, Page start, list line)
    @cython.locals(early=bint)
    cdef bint improve(self, list line, Py_ssize_t place) except -1
    @cython.locals(moved=bint)
    cdef bint follow(self, list line, Py_ssize_t place) except -1
    cdef bint attempt(self, int home, bint early, bint rename, Key goal) noexcept
    cdef bint extend(self, int move) noexcept
