"""Games with decks so small that every deal is decided at once, and players with odd habits."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

import patiencekit as pk
from patiencekit import study

TIGHT_YAML = "extends: fortress\ndeck: {ranks: 4}\ntableau: {count: 5}\n"
STATES = 20_000


def small(name, id, **changes):
    return pk.load(name).with_rules({"deck.ranks": 4, "tableau.count": 5, **changes}, id=id)


def tight():
    return small("fortress", "tight")


def loose():
    return small("chessboard", "loose")


def blind(**changes):
    """Face-down cards in the tableau, and a stock that is turned over twice."""
    rules = {"deck.ranks": 4, "tableau.count": 3, "stock.draw": 3, "redeal.times": 2}
    rules |= {"tableau.spaces": "four", "foundation.move": "none"}
    return pk.load("klondike").with_rules(rules | changes, id="blind")


def compare(variants, **options):
    return study.compare(variants, **{"jobs": 1, "deals": 60, "max_states": STATES} | options)


def verdicts(variant, deals, max_states=STATES):
    games = map(variant.deal, range(1, deals + 1))
    return [str(pk.solve(game, max_states=max_states).verdict) for game in games]


def command(*arguments):
    return [sys.executable, "-m", "patiencekit", "compare", *map(str, arguments)]


def run(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, text=True, **options)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.05)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Resigner(study.Player):
    key = "resigner"

    def choose(self, turn):
        return None


class DiesOnce(Resigner):
    """Kills the first worker that asks it, if the environment names a file to remember that by."""

    key = "dies-once"

    def choose(self, turn):
        if mark := os.environ.get("DEATH_MARK"):
            try:
                Path(mark).touch(exist_ok=False)
            except FileExistsError:
                return None
            os.kill(os.getpid(), signal.SIGKILL)
        return None
