"""Every shipped game against what it was when it was released."""

import hashlib
import json

import pytest

import patiencekit as pk
from pins import DEAL, playout, recorded

PINS = recorded()


def test_every_game_is_pinned():
    assert set(PINS) == set(pk.variants()), "Run: python tests/pins.py"


@pytest.mark.parametrize("name", PINS)
def test_a_released_save_opens_where_it_was_left_and_plays_as_it_did(name):
    game = pk.Game.loads(json.dumps(PINS[name]["save"]))
    middle = hashlib.sha256(pk.format_layout(game.layout()).encode()).hexdigest()[:16]
    assert middle == PINS[name]["middle"]
    game.restart()
    assert playout(game) == PINS[name]["playout"]


@pytest.mark.parametrize("name", PINS)
def test_a_released_game_keeps_its_fingerprint_and_its_play(name):
    variant = pk.load(name)
    assert variant.fingerprint == PINS[name]["fingerprint"]
    assert playout(variant.deal(DEAL)) == PINS[name]["playout"]
