"""The size of an exported site, and the time from asking for its page to the first deal.

    python tests/benchmarks/bench_site.py [--runs 5] [GAME...]

A cold visit is a browser's first. A cached one follows it, once the site has kept all that it
keeps. The host is on loopback, so a real download comes on top of the cold time.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import exporting
import serving


def timed_visit(page, address):
    started = time.perf_counter()
    page.goto(address)
    serving.settle(page)
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=exporting.HEADLINE)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    times = {"Cold": [], "Cached": []}
    with tempfile.TemporaryDirectory() as site:
        exporting.export(site, *options.games).check_returncode()
        print(f"Size: {exporting.gzipped_size(Path(site)) / 1e6:.2f} MB gzipped")
        with exporting.hosting(site) as host:
            address = f"{host}/?game={options.games[0]}&deal=1"
            for _ in range(options.runs):
                with serving.chromium() as browser:
                    page = browser.new_page(**serving.DESKTOP)
                    times["Cold"].append(timed_visit(page, address))
                    exporting.wait_until_kept(page)
                    page.goto("about:blank")
                    times["Cached"].append(timed_visit(page, address))
    for name, seconds in times.items():
        print(f"{name}: {statistics.median(seconds):.1f} s, the median of {len(seconds)}")


if __name__ == "__main__":
    main()
