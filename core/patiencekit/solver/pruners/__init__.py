"""What a search may leave out without losing a win.

Each pruner is a package. Its `__init__` says when the pruner holds and why, and sets up its `unit`,
which is the part that runs in the kernel. `registry` lists them, and `pruned.PrunedGame` is the
machine with all the units on it.
"""

from patiencekit.solver.location import use_compiled_kernel

use_compiled_kernel()
