cdef Key plus(Key left, Key right) noexcept
cdef Key minus(Key left, Key right) noexcept
cdef Key times(Key left, Key right) noexcept
cdef int halved(int value, int count) noexcept
cdef Key mix(Key value) noexcept
cdef Key splitmix(Key value) noexcept
cdef Key quick_hash(Key value) noexcept
cdef long long top_bits(Key key, int bits) noexcept
cdef int middle_bits(Key key) noexcept
