@cython.final
cdef class Reader:
    cdef Frame frame
    cdef Board board
    cdef Shape shape
    cdef short[SELECTED] stack
    cdef int top

    @cython.locals(pile=int)
    cdef int select(self, Node node) noexcept
    cdef int first_pile(self, Node node) noexcept
    cdef int nth_passing(self, Node where, int skipped) noexcept
    cdef inline void push(self, int pile) noexcept
    cdef inline void push_list(self, int at) noexcept
    cdef inline bint has_pile(self, int start, int end, int pile) noexcept
    cdef void select_related(self, Node node, int start) noexcept
    cdef void select_where(self, Node node, int start) noexcept
    cdef void select_all(self, Node part, int start) noexcept
    @cython.locals(found=CardSet)
    cdef CardSet cards(self, Node node) noexcept
    cdef inline bint passes(self, Node test) noexcept
    cdef bint holds(self, Node node) noexcept
    cdef inline bint holds_between(self, int at, long long low, long long high) noexcept
    cdef inline bint chain_holds(self, Node test, bint needs_all) noexcept
    @cython.locals(cards=CardSet)
    cdef bint follows(self, Node node) noexcept
    @cython.locals(cards=CardSet, onto=CardSet)
    cdef CardSet followers(self, Node node) noexcept
    cdef bint holds_of_piles(self, Node node, int start, int end) noexcept
    @cython.locals(shown=bint)
    cdef inline bint holds_of_pile(self, Node node, int pile) noexcept
    @cython.locals(cards=CardSet)
    cdef bint holds_of_any(self, Node node, int start, int end) noexcept
    cdef bint tally(self, Node node, int start, int end) noexcept
    cdef bint holds_of_tops(self, Node node, int start, int end) noexcept
    cdef bint can_arrange(self, int row, int start, int at, int end) noexcept
