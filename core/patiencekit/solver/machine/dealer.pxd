@cython.final
cdef class Dealer:
    cdef Board board
    cdef Shape shape
    cdef public int horizon
    cdef public bint endless, more_redeals
    cdef public int[PASSES] draws
    cdef public list orders
    cdef int[STRIDE] hand
    cdef int[FACES] held

    cdef inline int stock_size(self) noexcept
    cdef inline int draw_size(self) noexcept
    cdef inline bint may_redeal(self) noexcept
    cdef bint skips_spaces(self) noexcept
    cdef bint can_draw(self) noexcept
    cdef void draw(self) noexcept
    cdef int gather(self) noexcept
    @cython.locals(entry=int)
    cdef void shuffle(self, int count) noexcept
    cdef void redeal(self) noexcept
