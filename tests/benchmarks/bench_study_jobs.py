"""One long study on one process and on two. Exits 1 below the target. It needs two idle cores."""

import sys
import time

from patiencekit import study

TARGET = 1.8
GAMES = ["chessboard", "duchess", "fortress", "selective-castle"]


def timed(deals, jobs):
    """Starting the workers is timed too."""
    start = time.perf_counter()
    comparison = study.compare(GAMES, deals=deals, jobs=jobs)
    seconds = time.perf_counter() - start
    print(f"{deals:,} deals of {len(GAMES)} games, jobs={jobs}: {seconds:.1f} s")
    return comparison, seconds


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 5000
    (one, slow), (two, fast) = timed(deals, 1), timed(deals, 2)
    print(f"{slow / fast:.2f} times as fast (target {TARGET}); the same results: {one == two}")
    sys.exit(slow / fast < TARGET or one != two)
