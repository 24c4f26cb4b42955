@cython.final
cdef class Play:
    cdef readonly Board board
    cdef Shape shape
    cdef readonly Dealer dealer
    cdef public list trace

    cpdef void apply(self, int move) noexcept
    cdef void move(self, int source, int target, int count) noexcept
    cdef bint is_pair(self, int source, int target) noexcept
    cdef void complete_deal(self) noexcept
    cdef void deal(self) noexcept
    cdef void settle(self) noexcept
    cdef bint refill(self, int pile) noexcept
    cdef inline void flip(self, int pile) noexcept
