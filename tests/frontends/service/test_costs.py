"""What a client can leave behind in the server."""

import gc
import json
import tracemalloc

import pytest

import patiencekit as pk
from patiencekit.frontends.service import Refusal, Service
from patiencekit.frontends.service.playing import games

WIDE = {
    "deck": {"copies": 4},
    "tableau": {"count": 160, "deal": 1, "build": "none", "spaces": "none"},
    "foundation": {},
    "stock": {},
    "waste": {},
    "redeal": {"times": "unlimited"},
}


@pytest.mark.parametrize(
    "bulk",
    [{"moves": ["deal"] * 600}, {"data": {"list": [[]] * 15_000}}, {}],
    ids=["moves", "data", "rules"],
)
def test_the_saves_that_are_remembered_are_bounded_by_memory(monkeypatch, bulk):
    monkeypatch.setattr(games, "_REMEMBERED_BYTES", room := 4 * 2**20)
    save = json.loads(pk.load(WIDE).deal(1).dumps()) | bulk
    remembered = games.Games(pk.default_catalog(), 20_000)
    remembered.open(json.dumps(save))
    tracemalloc.start()
    try:
        for deal in range(2, 8):
            remembered.open(json.dumps(save | {"deal": deal}))
        gc.collect()
        assert 0 < tracemalloc.get_traced_memory()[0] < room
    finally:
        tracemalloc.stop()
    assert 0 < len(remembered._known) < 6


def test_a_game_too_large_to_remember_is_still_played(monkeypatch):
    monkeypatch.setattr(games, "_REMEMBERED_BYTES", 1)
    with Service() as service:
        game = service.answer("deal", {"variant": "klondike"})["game"]
        assert service.answer("play", {"game": game, "move": "deal"})["moves"] == 1


def test_a_server_process_that_lacks_a_measurement_says_that_there_must_be_just_one(ask):
    with pytest.raises(Refusal, match="run the server as one process"):
        ask("progress", job="of another process")
