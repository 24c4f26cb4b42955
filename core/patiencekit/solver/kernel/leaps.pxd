cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.play cimport Play
from patiencekit.solver.kernel.rules cimport Mode, Shape

cdef int STRIDE, END, DOWN, FACE, FOUNDATION, SAFE_SOURCE, TALON, SWAP, DEAL, PASS
cdef long long BIT

@cython.final
cdef class Leaper:
    cdef Board board
    cdef Play play
    cdef Shape shape
    cdef long long kept_safe, founded, ready
    cdef int started[64]
    cdef int lowest[64]

    @cython.locals(supplied=bint)
    cdef void leap(self, int move) noexcept
    cdef inline bint shows_safe_card(self, int pile) noexcept
    cdef void note_pending(self, int source, int target) noexcept
    cdef void note_safe(self) noexcept
    cpdef void found_safe_cards(self) noexcept
    cdef void found_all(self, long long safe) noexcept
    cdef bint found_one(self, long long safe) noexcept
    cdef bint would_refill(self, int pile) noexcept
    cdef void found(self, int pile) noexcept
    cdef void survey(self) noexcept
    cdef long long safe_cards(self) noexcept
    cdef bint is_safe(self, int card) noexcept
