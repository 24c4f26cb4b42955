cpdef int encode(int kind, int source, int target, int count) noexcept
cpdef int encode_action(int choice, int depth) noexcept
cpdef int choice_of(int move) noexcept
cpdef int kind_of(int move) noexcept
cpdef int source_of(int move) noexcept
cpdef int target_of(int move) noexcept
cpdef int count_of(int move) noexcept
cdef int with_target(int move, int target) noexcept
cdef int with_kind(int move, int kind) noexcept
