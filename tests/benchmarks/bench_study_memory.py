"""Peak memory of a study with a store and a CSV, at 10,000 and at 1,000,000 deals (Unix only).

Exits 1 if it grows by more than a tenth. The game has four cards, so that the study is the cost.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import patiencekit as pk
from patiencekit import study

MOST_GROWTH = 1.1
MIB = 2**20 if sys.platform == "darwin" else 2**10


def measure(deals):
    game = pk.load("fortress").with_rules({"deck.ranks": 2, "deck.suits": 2, "tableau.count": 2})
    with tempfile.TemporaryDirectory() as folder:
        files = {"store": Path(folder, "study.db"), "csv": Path(folder, "deals.csv")}
        study.compare([game], deals=deals, jobs=2, **files)
    for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
        print(resource.getrusage(who).ru_maxrss / MIB)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(measure(int(sys.argv[1])))
    totals = []
    for deals in (10_000, 1_000_000):
        own, worker = map(
            float, subprocess.check_output([sys.executable, __file__, str(deals)]).split()
        )
        print(f"{deals:>9,} deals: {own:.1f} MiB in the study, {worker:.1f} MiB in a worker")
        totals.append(own + worker)
    sys.exit(totals[1] > MOST_GROWTH * totals[0])
