cimport cython
from patiencekit.solver.kernel.rules cimport Mode, Page, Shape, Test

cdef int PILES, STRIDE, ROW, DOWN, END, HEADER, TOP_ONLY, SWAPS, SUPPLY, FOUNDATION
cdef unsigned long long WORD, ODD, DE_BRUIJN

cdef unsigned long long mix(unsigned long long value) noexcept

@cython.final
cdef class Board:
    cdef readonly Shape shape
    cdef Mode rules
    cdef list modes
    cdef short cards[86400]
    cdef short kept[86400]
    cdef int size[200]
    cdef int kept_size[200]
    cdef int low[200]
    cdef int dirty[200]
    cdef int judged[200]
    cdef int dirty_count
    cdef int mode, redeals, opened, kept_mode, kept_redeals, kept_opened, kept_busy
    cdef int pending, kept_pending, depth, kept_depth
    cdef int log[64]
    cdef public int horizon
    cdef public bint endless, more_redeals
    cdef public list draws
    cdef unsigned long long card_key[128]
    cdef unsigned long long place_key[432]
    cdef unsigned long long pile_key[200]
    cdef unsigned long long code[200]
    cdef unsigned long long term[200]
    cdef unsigned long long total, kept_talon

    cdef inline int first_of(self, long long cards) noexcept
    cdef void set_mode(self, int mode) noexcept
    cdef inline void touch(self, int pile, int height) noexcept
    cdef int take(self, int pile) noexcept
    cdef void put(self, int pile, int card) noexcept
    cdef void shift(self, int source, int target, int count) noexcept
    cdef void turn(self, int source, int target, int count) noexcept
    cpdef void rollback(self) noexcept
    cpdef void commit(self) noexcept
    cpdef void pack(self, Page page, int at) noexcept
    cpdef void unpack(self, Page page, int at) noexcept
    cdef bint may_redeal(self) noexcept
    cdef bint cycles(self) noexcept
    cdef int busy(self) noexcept
    cdef bint is_supply(self, int pile) noexcept
    cdef bint is_covered(self, int pile) noexcept
    cdef bint holds(self, Test test) noexcept
    cdef unsigned long long pile_code(self, int pile) noexcept
    @cython.locals(ends=cython.ulonglong)
    cdef unsigned long long pile_term(self, int pile, unsigned long long code, int busy) noexcept
    cdef unsigned long long talon_key(self) noexcept
    cdef int draw_size(self) noexcept
    cdef unsigned long long facts(self) noexcept
    @cython.locals(drawn=bint, fresh=bint)
    cdef unsigned long long key(self) noexcept
    cdef unsigned long long exact_key(self) noexcept
