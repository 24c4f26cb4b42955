"""Files as the first release wrote them. Add samples beside these; never change one."""

import json
from pathlib import Path

import pytest

import patiencekit as pk

FROZEN = Path(__file__).with_name("frozen")


def read(name):
    return (FROZEN / name).read_text(encoding="utf-8")


def test_a_frozen_rule_file_keeps_its_deal_and_its_legal_moves():
    game = pk.load(FROZEN / "rules-1.yaml").deal(7)
    for line in read("rules-1.play.txt").splitlines():
        move, *legal = line.split()
        assert sorted(map(str, game.legal_moves())) == legal
        game.play(move)
    assert game.layout() == game.variant.from_layout(read("save-1-deal.layout.txt")).layout()


def test_frozen_rules_keep_the_fingerprint_that_stored_results_are_filed_under():
    assert pk.load(FROZEN / "rules-1.yaml").fingerprint == "b4447301c87d13769ede75eb1c12142a"


@pytest.mark.parametrize("name", ["save-1-deal", "save-1-layout"])
def test_a_frozen_save_opens_at_its_position_with_its_undone_moves(name):
    game = pk.Game.load(FROZEN / f"{name}.json")
    assert list(map(str, game.undone)) == json.loads(read(f"{name}.json"))["undone"] != []
    while game.redo():
        pass
    assert game.layout() == game.variant.from_layout(read(f"{name}.layout.txt")).layout()
