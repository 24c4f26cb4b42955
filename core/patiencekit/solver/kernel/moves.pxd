cimport cython
from patiencekit.solver.kernel.board cimport Board
from patiencekit.solver.kernel.play cimport Play
from patiencekit.solver.kernel.rules cimport Gate, Mode, Shape

cdef int PILES, STRIDE, ROW, END, DOWN, FACE, ONE, RUNS, LONGEST_RUN, PILE, ANY
cdef int FOUNDATION, TAKES_TOP, OPENS_FROM, OPENS_TO, GATED, SWAPS
cdef int TALON, SWAP, DEAL, PASS, TOP_CARD_ONLY, NO_SWAP, SWAP_TO_FOUND, SUPPLIED, UNNEEDED
cdef long long BIT

@cython.final
cdef class Mover:
    cdef Board board
    cdef Play play
    cdef Shape shape
    cdef int moves[262144]
    cdef int count, offers, classes
    cdef public bint cut
    cdef bint pruned, swapping
    cdef long long offered, wanted
    cdef long long offer_bit[1280]
    cdef int offer_move[1280]
    cdef int offer_limit[1280]

    cpdef list listed(self)
    @cython.locals(talon=bint)
    cdef int generate(self, bint pruned) noexcept
    cdef bint is_legal(self, int move) noexcept
    cdef long long foundable(self) noexcept
    cdef inline void add(self, int move) noexcept
    cdef inline void offer(self, int card, int move, int limit) noexcept
    cdef int run_length(self, int pile, int row) noexcept
    @cython.locals(whole=bint)
    cdef void offer_pile(self, int pile) noexcept
    cdef void offer_group(self, int pile, int count) noexcept
    cdef void offer_talon(self) noexcept
    cdef void offer_cursor(self, int cursor) noexcept
    cdef void sift_supplies(self) noexcept
    @cython.locals(whole=bint, grouped=bint, awaited=bint)
    cdef void place(self, int target, int like) noexcept
    @cython.locals(gate=Gate)
    cdef bint gates_open(self, int source, int target, int count, long long bit) noexcept
    @cython.locals(fits=bint)
    cdef bint passes(self, Gate gate, int source, int count, long long bit) noexcept
    @cython.locals(opens=bint)
    cdef void add_pair(self, int source, int target) noexcept
    cdef void add_deal(self) noexcept
