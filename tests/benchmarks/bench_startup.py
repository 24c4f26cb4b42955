"""Start Python, import, load one game and deal it. Exits 1 above the target."""

import os
import statistics
import subprocess
import sys
import time

import patiencekit as pk

TARGET, ROUNDS = 0.5, 11


def seconds(name):
    script = f"import patiencekit as pk; pk.load({name!r}).deal(1)"
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", script], check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    name = sys.argv[1] if sys.argv[1:] else "chessboard"
    median = statistics.median(seconds(name) for _ in range(ROUNDS))
    busy = (os.times().children_user + os.times().children_system) / ROUNDS
    print(f"{name}, one of {len(pk.variants())} games: {median:.3f} s (target {TARGET} s)")
    print(f"mean CPU time, which a busy machine inflates less: {busy:.3f} s")
    sys.exit(median > TARGET)
