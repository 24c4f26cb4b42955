cpdef bint is_won(Board board) noexcept
cdef bint holds(Board board, FlatTest test) noexcept
