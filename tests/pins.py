"""What each shipped game was when it was first released.

    python tests/pins.py    # Adds the games that are new to pins.jsonl, and changes no line.

A pin has the game's fingerprint, a save from the middle of a seeded playout, and a digest of the
legal moves, the status and the cards at each position of that playout.
"""

import hashlib
import json
from pathlib import Path

import patiencekit as pk

RECORD = Path(__file__).parent / "rulesets" / "pins.jsonl"
DEAL, MOVES = 7, 80
EVENED = (
    *("alhambra", "betsy-ross", "calculation", "colorado", "double-freecell", "good-measure"),
    *("patriarchs", "sultan", "windmill"),
)
"""The games whose first deals were skewed. Each has a second pin, after its first."""


def playout(game):
    """Play on, and return the digest. The choices depend on nothing but the positions met."""
    digest = hashlib.sha256()
    for _ in range(MOVES):
        legal = sorted(map(str, game.legal_moves()))
        digest.update(json.dumps([legal, game.status, game.layout()], sort_keys=True).encode())
        if not legal:
            break
        first, second = divmod(int(digest.hexdigest(), 16), 3)
        keen = [move for move in legal if move == "deal" or "-f" in move]
        choices = keen if keen and second else legal
        game.play(choices[first % len(choices)])
    return digest.hexdigest()[:16]


def pin(name):
    variant = pk.load(name)
    game = variant.deal(DEAL)
    digest = playout(game)
    for _ in game.history[len(game.history) // 2 :]:
        game.undo()
    middle = hashlib.sha256(pk.format_layout(game.layout()).encode()).hexdigest()[:16]
    pinned = {"id": name, "fingerprint": variant.fingerprint, "playout": digest, "middle": middle}
    return pinned | {"save": json.loads(game.dumps())}


def every_pin():
    return list(map(json.loads, RECORD.read_text(encoding="utf-8").splitlines()))


def recorded():
    """The last pin of each game."""
    return {entry["id"]: entry for entry in every_pin()}


if __name__ == "__main__":
    new = [pin(name) for name in pk.variants() if name not in recorded()]
    with RECORD.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(entry, separators=(",", ":")) + "\n" for entry in new)
