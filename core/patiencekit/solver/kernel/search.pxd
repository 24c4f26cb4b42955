cimport cython
from patiencekit.solver.kernel.rules cimport Page
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.deadends cimport DeadEnds
from patiencekit.solver.kernel.frontier cimport Frontier
from patiencekit.solver.kernel.judge cimport Judge
from patiencekit.solver.kernel.leaps cimport Leaper
from patiencekit.solver.kernel.moves cimport Mover
from patiencekit.solver.kernel.play cimport Play
from patiencekit.solver.kernel.store cimport Store

cdef int LANES

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly Play play
    cdef readonly Mover mover
    cdef readonly Leaper leaper
    cdef readonly Judge judge
    cdef readonly Frontier frontier
    cdef DeadEnds dead_ends
    cdef readonly Store store
    cdef Page start
    cdef public int most
    cdef int current
    cdef readonly int winner
    cdef readonly bint full

    cpdef void begin(self, Page start, list roots, int width, int most, long long memory) except *
    cpdef void release(self) except *
    cpdef str run(self, int work, int pause)
    cdef void enter(self, int mode) noexcept
    cdef void visit(self, int node) noexcept
    cdef bint admit(self, int parent, int move) noexcept
    @cython.locals(move=int)
    cpdef list line(self)
