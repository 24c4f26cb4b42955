@cython.final
cdef class Frame:
    cdef Board board
    cdef Shape shape
    cdef int source, target, here, card, count, picked
    cdef public long long first_pass

    cdef inline void set_move(self, int source, int target, int count) noexcept
    cdef inline void set_picks(self, int picked, int depth) noexcept
    cdef inline long long redeals(self) noexcept
    cdef inline int room(self, int pile) noexcept
    cdef CardSet wanted(self, int pile) noexcept
    @cython.locals(claimed=CardSet)
    cdef inline CardSet claimed_earlier(self, int pile) noexcept
    cpdef long long value(self, int counter) noexcept
    cdef void set_value(self, int counter, long long value) noexcept
    @cython.locals(total=cython.longlong)
    cdef long long value_of_cards(self, int counter) noexcept
