"""Start Python, import, load one game and deal it. Exits 1 above the target."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import patiencekit as pk

TARGET, ROUNDS = 0.5, 11


def seconds(name, cache):
    """With bytecode, as after any install, also where the environment says to write none."""
    script = f"import patiencekit as pk; pk.load({name!r}).deal(1)"
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", script], check=True, env=environment)
    return time.perf_counter() - start


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else "chessboard"
    with tempfile.TemporaryDirectory() as cache:
        seconds(name, cache)
        median = statistics.median(seconds(name, cache) for _ in range(ROUNDS))
    print(f"{name}, one of {len(pk.variants())} games: {median:.3f} s (target {TARGET} s)")
    sys.exit(median > TARGET)
