cimport cython

cdef int LANES, BUCKETS

@cython.final
cdef class Frontier:
    cdef int heads[262144]
    cdef int low[64]
    cdef int high[64]
    cdef int size[64]
    cdef int count, pushed, lane, pops, chosen
    cdef long long dice
    cdef public int wander

    cdef void reset(self) noexcept
    cdef int push(self, int node, int lane, int cost) noexcept
    cdef int choose(self) noexcept
    cdef void drop(self, int following) noexcept
