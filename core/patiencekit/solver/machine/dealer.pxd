@cython.final
cdef class Dealer:
    cdef readonly Effects effects
    cdef Reader reader
    cdef readonly Frame frame
    cdef Board board
    cdef Shape shape
    cdef public int horizon
    cdef public bint endless, more_redeals

    cpdef inline int stock_size(self) noexcept
    cdef inline bint may_redeal(self) noexcept
    cdef inline bint can_draw(self) noexcept
    @cython.locals(is_left=bint)
    cdef inline bint can_redeal(self) noexcept
    cdef inline void draw(self) noexcept
    cdef inline void redeal(self) noexcept
