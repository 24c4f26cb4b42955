import json
import subprocess
import sys
from pathlib import Path

import pytest

import patiencekit as pk
from patiencekit.model import limits
from patiencekit.testing import check_variant

REFUSALS = {
    "rule file": "larger than 256 KiB",
    "rule text": "larger than 256 KiB",
    "nested lists": "nested more than 16 deep",
    "nested keys": "nested more than 16 deep",
    "aliases": "anchors and aliases are not allowed",
    "values": "more than 2000 values",
    "list": "more than 200 entries",
    "list as data": "more than 200 entries",
    "digits": "Use a number from 1 to 200",
    "piles": "past the limit of 200",
    "decks": "past the limit of 416",
    "redeals": "Use a number from 0 to 1000000",
    "extends": "more than 32 games extend one another",
    "circular data": "nested more than 16 deep",
    "doubling data": "more than 2000 values",
    "layout text": "larger than 256 KiB",
    "layout lines": "at most 200",
    "layout nesting": "nested too deep",
    "layout cards": "does not hold the game's deck",
    "save file": "larger than 8192 KiB",
    "save nesting": "nested too deep",
    "save moves": "more than 200000 moves",
    "move": "is not a move",
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's resource limits")
def test_input_past_a_limit_is_refused_by_name_under_a_cap_on_memory_and_time(tmp_path):
    script = Path(__file__).with_name("oversized.py")
    run = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    told = {name: why for line in run.stdout.splitlines() for name, why in json.loads(line).items()}
    assert (run.returncode, list(told)) == (0, list(REFUSALS)), run.stderr
    for name, reason in REFUSALS.items():
        assert reason in told[name]
        assert len(told[name]) < 500


def test_a_game_at_the_limits_plays():
    rules = {"deck": {"copies": 8}, "tableau": {"count": 168, "deal": "rest"}, "foundation": {}}
    largest = pk.load(rules)
    assert (len(largest.piles), len(largest.deck)) == (limits.PILES, limits.DECK_CARDS)
    check_variant(largest, deals=1, moves=1)


def test_a_chain_of_extends_at_the_limit_loads_and_one_longer_does_not(tmp_path):
    (tmp_path / "0.yaml").write_text("tableau: {count: 4, deal: rest}\nfoundation:")
    for link in range(1, limits.EXTENDS_DEPTH + 2):
        (tmp_path / f"{link}.yaml").write_text(f"extends: {link - 1}.yaml")
    assert len(pk.load(tmp_path / f"{limits.EXTENDS_DEPTH}.yaml").piles) == 8
    with pytest.raises(pk.RuleError, match="extend one another"):
        pk.load(tmp_path / f"{limits.EXTENDS_DEPTH + 1}.yaml")


def test_a_game_too_long_to_open_again_is_not_saved(monkeypatch):
    game = pk.load("canfield").deal(1)
    game.play("deal")
    monkeypatch.setattr(limits, "SAVE_MOVES", 1)
    assert pk.Game.loads(game.dumps()).history == game.history
    game.play("deal")
    with pytest.raises(pk.SaveError, match="a save holds at most 1"):
        game.dumps()


def test_piles_that_would_refill_each_other_for_ever_are_refused():
    with pytest.raises(pk.RuleError, match="refill one another for ever"):
        pk.load("canfield").with_rules(reserve={"refill": "tableau"})


def test_an_endless_redeal_that_changes_nothing_does_not_keep_a_game_going():
    game = pk.load(
        {
            "deck": {"suits": 1, "ranks": 2},
            "tableau": {"count": 1, "deal": "rest"},
            "foundation": {},
            "redeal": {"times": "unlimited", "gather": "tableau"},
        }
    ).from_layout("t1: AS 2S")
    assert (list(map(str, game.legal_moves())), game.status) == (["deal"], "lost")


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    for name, value in vars(limits).items():
        if name.isupper():
            assert (f"{value // 1024:,} KiB" if "BYTES" in name else f"{value:,}") in page, name
