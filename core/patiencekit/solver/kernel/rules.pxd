cimport cython

@cython.final
cdef class Page:
    cdef unsigned char data[16384]

@cython.final
cdef class Test:
    cdef public int piles, low, high
    cdef public bint each
    cdef public Test next

@cython.final
cdef class Gate:
    cdef public bytearray sources
    cdef public long long cards
    cdef public bint single
    cdef public Test tests
    cdef public Gate next

@cython.final
cdef class Shape:
    cdef public int piles, cards, copies
    cdef public long long deck
    cdef public bytearray lists, sources
    cdef public int givers, takers, foundations, refilled, first_fills
    cdef public int share[200]
    cdef public int capacity[200]
    cdef public int lifts[200]
    cdef public int fewest[200]
    cdef public int most[200]
    cdef public int claims_from[200]
    cdef public int covers[200]
    cdef public int refill[200]
    cdef public int traits[200]
    cdef public int like[400]
    cdef public int card_class[128]
    cdef public int stock, waste, targets, gather, discard
    cdef public bint skips_spaces, shuffles, settles_widely, talon, disturbs
    cdef public Test draw_tests, win

@cython.final
cdef class Mode:
    cdef public long long table[8192]
    cdef public int onto[200]
    cdef public int runs[200]
    cdef public long long starts[200]
    cdef public list takes, spaces
    cdef public int pairs, once_chosen
    cdef public bint safe, safe_while_busy, strict, swaps
    cdef public long long firsts
    cdef public long long upto[64]
    cdef public long long after[64]
    cdef public long long needs[64]
    cdef public long long earlier[64]
    cdef public long long later[64]
    cdef public int chain[64]
    cdef public int kin[64]
    cdef public long long parents[64]
    cdef public long long children[64]
    cdef public bint supplies, takes_back_late, locks
    cdef public long long carries[64]
    cdef public long long fillers[200]
    cdef public int sort[64]
    cdef public int sets
    cdef public int set_parent[97]
    cdef public int set_sort[97]
    cdef public int set_suppliers[97]
