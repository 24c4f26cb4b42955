cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.rules cimport Mode, Shape

cdef int PILES, STRIDE, ROW, END, FACE, FOUNDATION, LANES, CLASSES
cdef long long BIT

@cython.final
cdef class Judge:
    cdef Board board
    cdef Shape shape
    cdef public int card[400]
    cdef public int used[200]
    cdef public int room[200]
    cdef public int read, depth, soon, stranded, cramped, uneven
    cdef long long misplaced
    cdef public int hidden, loose, broken, buries, blocks, covers, tall, crowd, redeal, pending
    cdef public int lane_cards, lane_waste
    cdef unsigned long long known[200]
    cdef int disorder[201]
    cdef long long loose_cards[201]
    cdef long long covered_cards[201]
    cdef int members[16384]

    cdef void reset(self) noexcept
    cdef int lane(self) noexcept
    cdef int cost(self, long long wanted) noexcept
    cdef int pile_cost(self, int pile, long long wanted, long long soon) noexcept
    cdef inline int above(self, int pile, long long cards) noexcept
    cdef void read_pile(self, int pile, int slot) noexcept
    cdef int crowding(self, long long loose) noexcept
