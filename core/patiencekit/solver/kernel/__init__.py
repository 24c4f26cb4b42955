"""The table-driven search: plain Python that Cython compiles by the `.pxd` beside each file.

Compiled or not, the same source runs and gives the same answers. So the code keeps to what means
the same in both: no negative operand of `//` or `%`, and a mask after arithmetic on 64-bit keys.
Piles are indexes, cards are codes, sets of cards are bits, and a list of piles is an offset into
`Shape.lists`, where it runs up to `END`.
"""

from patiencekit.solver.kernel.location import compiled_folder

if (_folder := compiled_folder()).is_dir():
    __path__.insert(0, str(_folder))
