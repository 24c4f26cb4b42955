cimport cython
from patiencekit.solver.kernel.rules cimport Page
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.moves cimport Mover
from patiencekit.solver.kernel.play cimport Play

cdef int DEAL, REACH, ROUNDS

@cython.final
cdef class Shortener:
    cdef Board board
    cdef Play play
    cdef Mover mover
    cdef int stretch[256]
    cdef int trial[256]
    cdef int length, kept

    @cython.locals(place=cython.Py_ssize_t)
    cpdef list shortened(self, Page start, list line)
    @cython.locals(early=bint)
    cdef bint improve(self, list line, Py_ssize_t place) except -1
    @cython.locals(moved=bint)
    cdef bint follow(self, list line, Py_ssize_t place) except -1
    cdef bint attempt(self, int home, bint early, bint rename, unsigned long long goal) noexcept
    cdef bint extend(self, int move) noexcept
