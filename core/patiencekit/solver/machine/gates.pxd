@cython.locals(gate=FlatGate)
cdef bint gates_open(Board board, int source, int target, int count, int card) noexcept
@cython.locals(fits=bint)
cdef bint any_gate_open(Board board, FlatGate gate, int source, int count, int card) noexcept
