"""Best-first search over a `PrunedGame`, and the shortening of the lines that it finds."""

from patiencekit.solver.location import use_compiled_kernel

use_compiled_kernel()
