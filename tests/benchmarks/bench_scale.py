"""A long game and a large folder, each against a tenth. Exits 1 if cost grows much faster."""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import patiencekit as pk

WORST_RATIO, ROUNDS = 15, 5


def least_seconds(job):
    def once():
        start = time.process_time()
        job()
        return time.process_time() - start

    return min(once() for _ in range(ROUNDS))


def long_game(length):
    """Klondike's stock goes round for ever, so a game that only draws never ends."""
    variant = pk.load("klondike")

    def play():
        played = variant.deal(1)
        for _ in range(length):
            played.legal_moves()
            played.play("deal")
        return played

    def undo_and_redo():
        while game.undo():
            pass
        while game.redo():
            pass

    tracemalloc.start()
    game = play()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return {
        "play (ms)": 1000 * least_seconds(play),
        "undo and redo all (ms)": 1000 * least_seconds(undo_and_redo),
        "save and open (ms)": 1000 * least_seconds(lambda: pk.Game.loads(game.dumps())),
        "memory (KiB)": held / 1024,
    }


def large_folder(files):
    with tempfile.TemporaryDirectory() as folder:
        for n in range(files):
            rules = f"name: Trial number {n}\nextends: chessboard\ntableau: {{count: {4 + n % 9}}}"
            Path(folder, f"trial-{n}.yaml").write_text(rules)

        def load(names):
            catalog = pk.Catalog(folders=[folder])
            return [catalog.load(name) for name in names]

        every_id = [f"trial-{n}" for n in range(files)]
        return {
            "load one by id (ms)": 1000 * least_seconds(lambda: load(["trial-7"])),
            "load one by name (ms)": 1000 * least_seconds(lambda: load(["Trial number 7"])),
            "load all (ms)": 1000 * least_seconds(lambda: load(every_id)),
        }


if __name__ == "__main__":
    ratios = []
    for measure, size, unit in ((long_game, 10_000, "moves"), (large_folder, 2_000, "files")):
        tenth, whole = measure(size // 10), measure(size)
        print(f"{unit:<24}{size // 10:>9,}{size:>9,}    ratio")
        for job in whole:
            ratios.append(whole[job] / tenth[job])
            print(f"  {job:<22}{tenth[job]:>9,.0f}{whole[job]:>9,.0f}{ratios[-1]:>9.1f}")
    sys.exit(max(ratios) > WORST_RATIO)
