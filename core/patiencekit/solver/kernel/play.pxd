cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.rules cimport Shape

cdef int STRIDE, END, DOWN, FACE, FOUNDATION, FLIPS, FLIPS_LAST, CHOOSES_BASE, DEAL

@cython.final
cdef class Play:
    cdef Board board
    cdef Shape shape
    cdef public list trace, orders
    cdef int hand[432]
    cdef int held[64]

    cpdef void step(self, int move) noexcept
    cdef void move(self, int source, int target, int count) noexcept
    cdef bint is_pair(self, int source, int target) noexcept
    cdef void complete_deal(self) noexcept
    cdef bint skips_spaces(self) noexcept
    cdef bint can_deal(self) noexcept
    cdef void deal(self) noexcept
    cdef void draw(self) noexcept
    cdef void seek(self, int cursor) noexcept
    @cython.locals(entry=int)
    cdef int gather(self) noexcept
    cdef void redeal(self) noexcept
    cdef void settle(self) noexcept
    cdef bint refill(self, int pile) noexcept
    @cython.locals(hidden=bint)
    cdef inline void flip(self, int pile) noexcept
