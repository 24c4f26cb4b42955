"""Twenty players at one `patience serve` on loopback, one of them solving all the while.

Each of the others makes a random move, asks whether the game can finish as the page does, and
pauses. Exits 1 unless 95% of the moves are answered within 50 ms.
"""

import argparse
import http.client
import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import serving

GAMES = ("klondike", "spider", "freecell", "duchess", "chessboard", "forty-thieves")
PLAYERS = 20
TARGET_MS = 50


def connect(address):
    connection = http.client.HTTPConnection(address.removeprefix("http://"), timeout=60)

    def ask(request, **fields):
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api/v1/{request}", json.dumps(fields).encode(), headers)
        response = connection.getresponse()
        reply = json.load(response)
        if response.status != 200:
            raise RuntimeError(reply)
        return reply

    return ask


def play(address, seed, until, pause):
    ask, chance, times = connect(address), random.Random(seed), []
    position = None
    while time.monotonic() < until:
        if not position or position["view"]["status"] != "playing":
            position = ask("deal", variant=GAMES[seed % len(GAMES)], deal=chance.randint(1, 999))
            continue
        time.sleep(chance.uniform(0, 2 * pause))
        started = time.perf_counter()
        position = ask("play", game=position["game"], move=chance.choice(position["legal"]))
        times.append(1000 * (time.perf_counter() - started))
        ask("finish", game=position["game"])
    return times


def solve(address, until):
    ask, searches = connect(address), 0
    while time.monotonic() < until:
        searches += 1
        ask("solve", game=ask("deal", variant="spider", deal=searches)["game"], seconds=3)
    return searches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--pause", type=float, default=0.25, help="mean seconds between moves")
    arguments = parser.parse_args()
    with serving.serving() as address, ThreadPoolExecutor(PLAYERS) as threads:
        connect(address)("deal", variant=GAMES[0])
        until = time.monotonic() + arguments.seconds
        solving = threads.submit(solve, address, until)
        games = threads.map(lambda n: play(address, n, until, arguments.pause), range(PLAYERS - 1))
        times = sorted(ms for game in games for ms in game)
        searches = solving.result()
    median, p95, p99 = (times[int(len(times) * share)] for share in (0.5, 0.95, 0.99))
    print(
        f"{PLAYERS} players, {searches} searches, {len(times)} moves "
        f"({len(times) / arguments.seconds:.0f} a second): "
        f"median {median:.1f} ms, 95% within {p95:.1f} ms, 99% within {p99:.1f} ms"
    )
    sys.exit(p95 > TARGET_MS)


if __name__ == "__main__":
    main()
