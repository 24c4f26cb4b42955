"""Start Python and deal one game; list the games. Exits 1 above a target."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import patiencekit as pk

ROUNDS = 11
LIST = "from patiencekit.frontends.cli import main; main(['list'])"
PICKER = "from patiencekit.frontends.service import Service; Service().answer('variants', {})"


def seconds(script, cache):
    """With bytecode, as after any install, also where the environment says to write none."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    start = time.perf_counter()
    command = [sys.executable, "-c", script]
    subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else "chessboard"
    tasks = {
        f"deal {name}": (f"import patiencekit as pk; pk.load({name!r}).deal(1)", 0.3),
        "patience list": (LIST, 1.0),
        "the picker's list, from a new service": (PICKER, 1.0),
    }
    print(f"{len(pk.variants())} games")
    missed = False
    with tempfile.TemporaryDirectory() as cache:
        for task, (script, target) in tasks.items():
            seconds(script, cache)
            median = statistics.median(seconds(script, cache) for _ in range(ROUNDS))
            print(f"{task}: {median:.3f} s (target {target} s)")
            missed |= median > target
    sys.exit(missed)
