"""Every shipped game against what it was when it was released."""

import hashlib
import json
from collections import Counter

import pytest

import patiencekit as pk
import shipped
from pins import DEAL, EVENED, every_pin, playout, recorded

PINS = recorded()
TRIED = [pin for pin in every_pin() if shipped.is_tried(pin["id"])]


def test_every_game_is_pinned():
    assert set(PINS) == set(pk.variants()), "Run: python tests/pins.py"


def test_only_the_games_with_a_skewed_deal_were_pinned_again():
    pinned = Counter(pin["id"] for pin in every_pin())
    assert {name: n for name, n in pinned.items() if n > 1} == dict.fromkeys(EVENED, 2)


@pytest.mark.every_game
@pytest.mark.parametrize("pin", TRIED, ids=lambda pin: pin["id"])
def test_a_released_save_opens_where_it_was_left_and_plays_as_it_did(pin):
    game = pk.Game.loads(json.dumps(pin["save"]))
    middle = hashlib.sha256(pk.format_layout(game.layout()).encode()).hexdigest()[:16]
    assert middle == pin["middle"]
    game.restart()
    assert playout(game) == pin["playout"]


@pytest.mark.every_game
@pytest.mark.parametrize("name", list(filter(shipped.is_tried, PINS)))
def test_a_released_game_keeps_its_fingerprint_and_its_play(name):
    variant = pk.load(name)
    assert variant.fingerprint == PINS[name]["fingerprint"]
    assert playout(variant.deal(DEAL)) == PINS[name]["playout"]
