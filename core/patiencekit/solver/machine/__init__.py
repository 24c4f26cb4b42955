"""The rules as flat tables, and a board that plays by them. It knows nothing of searching.

Piles are indexes, cards are codes, sets of cards are bits, and a list of piles is an offset into
`Shape.lists`, where it runs up to `END`. `lowering`, `compiling` and `loading` translate from
the engine, and `machine.Machine` plays from Python.
"""

from patiencekit.solver.location import use_compiled_kernel

use_compiled_kernel()
