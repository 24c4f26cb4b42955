@cython.final
cdef class Neighbours:
    cdef Board board
    cdef Shape shape
    cdef public int[PILES] must_play
    cdef public int[MODES] sets
    cdef public int[MODES][NEED_SETS] sort
    cdef public int[MODES][NEED_SETS] set_parent, set_sort
    cdef public CardSet[MODES][NEED_SETS] set_suppliers
    cdef int[SORTS] need, supply
    cdef int[NEED_SETS] slack

    cdef bint is_dead(self) noexcept
    cdef bint count_sorts(self) noexcept
