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
    """By the clock and in CPU time. With bytecode, as after any install, whatever is set."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    start, used = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-c", script]
    subprocess.run(command, check=True, env=environment, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - used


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
            rounds = [seconds(script, cache) for _ in range(ROUNDS)]
            median, cpu = map(statistics.median, zip(*rounds, strict=True))
            print(f"{task}: {median:.3f} s, {cpu:.2f} s of CPU (target {target} s)")
            missed |= median > target
    sys.exit(missed)
