cimport cython
from patiencekit.solver.kernel.store cimport Store

cdef int LANES, SHELVES, BUCKETS

@cython.final
cdef class Frontier:
    cdef Store store
    cdef int heads[327680]
    cdef int tails[327680]
    cdef int low[80]
    cdef int high[80]
    cdef int size[80]
    cdef int working, pushed, allowed, lane, shelf, pops
    cdef long long dice
    cdef public int wander, spell, stray

    cdef void reset(self, Store store) noexcept
    cdef void push(self, int node, int lane, int cost) noexcept
    cdef int pop(self) noexcept
    cdef inline int roll(self, int sides) noexcept
    cdef int take(self, int lane, bint at_random) noexcept
    cdef int start_spell(self) noexcept
    cdef void shelve(self, int lane) noexcept
