@cython.final
cdef class Shuffler:
    cdef int size
    cdef Key seed
    cdef int[STRIDE] deck, cards
    cdef unsigned short[ORDER_PLACES] orders
    cdef long long[_ORDERS] streams
    cdef int[FACES] held

    cpdef void set_seed(self, Key seed) noexcept
    @cython.locals(state=Key, choices=int, other=int)
    cdef int order_of(self, long long stream) noexcept
    cdef void shuffle(self, int count, long long stream) noexcept
