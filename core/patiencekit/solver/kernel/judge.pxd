cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.rules cimport Mode, Shape

cdef int PILES, STRIDE, ROW, END, FACE, FOUNDATION, LANES, SLOT_BITS
cdef long long BIT
cdef unsigned long long WORD, GOLDEN

cdef unsigned long long scattered(unsigned long long value) noexcept
cdef int count(long long cards) noexcept

@cython.final
cdef class Judge:
    cdef Board board
    cdef Shape shape
    cdef public int card[400]
    cdef public int used[200]
    cdef public int room[200]
    cdef public int redeal, cramped, hidden, loose, stubborn, buries
    cdef public int inverts, stranded, perched, broken, blocks, covers
    cdef public int soon, root, tall, uneven, depth, pending
    cdef public int crowd, throng, echo, lane_cards, lane_waste, read
    cdef int mode
    cdef long long misplaced
    cdef unsigned long long outline
    cdef int disorder[86400]
    cdef long long cards[86400]
    cdef long long loose_cards[86400]
    cdef unsigned long long outlines[86400]
    cdef int members[32768]
    cdef int echoes[32768]

    cdef void reset(self) noexcept
    cdef int lane(self) noexcept
    cdef int cost(self, long long wanted, int lane) noexcept
    cdef inline int counted(self) noexcept
    cdef inline int pile_cost(self, int pile, long long wanted, long long soon) noexcept
    cdef inline int above(self, int top, int size, long long cards) noexcept
    cdef void read_pile(self, int pile) noexcept
    @cython.locals(mark=int)
    cdef inline int staleness(self, long long wanted, int lane) noexcept
    cdef inline int doublings(self, unsigned long long likeness) noexcept
