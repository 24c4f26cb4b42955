"""Play recorded from PySolFC 3.6.1, replayed move by move.

Each line of the sample is the opening of one playout: a layout, and at each step all the legal
moves and the one made. A move is `CARD FROM TO [COUNT]`, where `f` is the first foundation to fit.
Moves off the foundations are left out of the games where our rules have none.
"""

import gzip
import json
from pathlib import Path

import pytest

import patiencekit as pk

SAMPLE = gzip.decompress(Path(__file__).with_name("pysolfc_sample.jsonl.gz").read_bytes())
PLAYOUTS = [json.loads(line) for line in SAMPLE.splitlines()]


def as_recorded(game):
    view, moves = game.view(), {}
    for move in game.legal_moves():
        if move.is_deal:
            moves["deal"] = move
        elif not move.source[0] == move.target[0] == "f":
            ends = ["f" if pile[0] == "f" else pile for pile in (move.source, move.target)]
            count = [str(move.count)] if move.count > 1 else []
            card = view[move.source].cards[-move.count]
            moves.setdefault(" ".join([str(card), *ends, *count]), move)
    return moves


@pytest.mark.parametrize("playout", PLAYOUTS, ids=lambda playout: playout["game"])
def test_the_legal_moves_are_those_of_pysolfc(playout):
    game = pk.load(playout["game"]).from_layout(playout["start"])
    for step in playout["steps"]:
        moves = as_recorded(game)
        assert sorted(moves) == sorted(step["legal"])
        game.play(moves[step["move"]])
