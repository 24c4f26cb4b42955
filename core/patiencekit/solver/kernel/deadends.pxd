cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.rules cimport Mode, Shape

cdef int STRIDE, END, DOWN, FACE, ANY, FOUNDATION, TAKER, MUST_PLAY, SORTS
cdef long long BIT

@cython.final
cdef class DeadEnds:
    cdef Board board
    cdef Shape shape
    cdef long long free, ready, accepted
    cdef int credit
    cdef int height[200]
    cdef int need[16]
    cdef int supply[16]
    cdef int slack[97]

    cdef void reset(self) noexcept
    cdef bint is_dead(self) noexcept
    @cython.locals(moved=bint)
    cdef bint is_locked(self) noexcept
    cdef void start(self) noexcept
    cdef bint dig(self, int pile) noexcept
    cdef inline void release(self, int pile, int card) noexcept
    cdef inline void open_space(self, int pile) noexcept
    cdef bint lacks_neighbours(self) noexcept
