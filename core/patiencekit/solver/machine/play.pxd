@cython.final
cdef class Play:
    cdef readonly Board board
    cdef Shape shape
    cdef readonly Frame frame
    cdef Reader reader
    cdef Effects effects
    cdef readonly Dealer dealer
    cdef public list trace
    cdef int[PILES] size_before
    cdef int[COUNTERS] counters_before

    cpdef inline bint is_won(self) noexcept
    cpdef inline bint meets_loss(self) noexcept
    cpdef void apply(self, int move) noexcept
    cdef inline void begin(self, int move) noexcept
    @cython.locals(paired=bint)
    cdef void move(self, int source, int target, int count) noexcept
    cdef bint is_pair(self, int source, int target) noexcept
    cdef inline bint may_pair(self, int source, int target) noexcept
    cdef void deal(self) noexcept
    cdef void act(self, int move) noexcept
    cdef Node action_of(self, int choice)
    cdef void react_to_move(self, Node triggers, int source, int target, int count) noexcept
    cdef void react(self, Node triggers) noexcept
    cdef void run_all(self, Node trigger) noexcept
    cdef void react_to_emptied(self, Node trigger) noexcept
    @cython.locals(unsettled=bint)
    cdef void settle(self) noexcept
    @cython.locals(refilled=bint)
    cdef inline bint refill_spaces(self) noexcept
    cdef bint refill(self, int pile) noexcept
    cdef inline void turn_up(self, int pile) noexcept
    cdef void react_to_turned(self, Node trigger, int pile) noexcept
    cdef bint run_until_moved(self, Node trigger) noexcept
