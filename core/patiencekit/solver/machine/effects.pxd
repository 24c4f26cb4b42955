cdef int lying(int card, int face) noexcept

@cython.final
cdef class Effects:
    cdef Reader reader
    cdef Frame frame
    cdef Board board
    cdef Shape shape
    cdef readonly Shuffler shuffler
    cdef long long moved

    cdef void run(self, Node node) noexcept
    cdef void run_one(self, Node node) noexcept
    cdef inline void lift(self, int pile, int start, int count) noexcept
    cdef void lay(self, int pile, int count, bint turned, int face) noexcept
    cdef void shift(self, Node node) noexcept
    cdef void play(self, Node node) noexcept
    cdef void flip(self, Node node) noexcept
    @cython.locals(stream=cython.longlong)
    cdef void shuffle(self, int counter) noexcept
    cdef void for_each(self, Node node) noexcept
    cdef void repeat(self, Node effects, long long times) noexcept
    cdef void draw(self, Node node) noexcept
    cdef void recycle(self, Node node) noexcept
    cdef int gather(self, int at) noexcept
    cdef void deal_back(self, int piles, int count) noexcept
