"""Solvitaire's JSON rule files. These samples are our own."""

import json

import pytest

import patiencekit as pk


@pytest.fixture
def imported(tmp_path):
    def load(rules):
        path = tmp_path / "theirs.json"
        path.write_text(json.dumps(rules, indent=1))
        return pk.load(path)

    return load


def test_keys_left_out_take_solvitaires_defaults(imported):
    assert imported({}).diff(pk.load("streets-and-alleys")) == []


def test_a_stock_game_is_translated_key_by_key(imported):
    piles = {"count": 6, "diagonal deal": True, "face up cards": "top", "spaces policy": "kings"}
    piles |= {"build policy": "same-suit", "move built group": "maximal-group"}
    stock = {"size": 29, "deal count": 2, "redeal": True}
    rules = imported(
        {"tableau piles": piles, "stock": stock, "cells": {"count": 3, "pre-filled": 2}}
    )
    data = rules.to_dict()
    assert data["tableau"] == {
        "count": 6,
        "deal": [1, 2, 3, 4, 5, 6],
        "face-up": "top",
        "build": {"suit": "same"},
        "move": "longest-run",
        "spaces": [{"cards": ["king"]}],
    }
    assert (data["stock"], data["cell"]["deal"]) == ({"deal": 29, "draw": 2}, [1, 1, 0])
    assert data["redeal"]["times"] == "unlimited"


def test_a_random_base_moves_the_break_in_the_ranks(imported):
    variant = imported({"foundations": {"initial cards": "one", "base card": "random"}})
    assert variant.base_choice == "dealt"
    assert variant.to_dict()["tableau"]["build"] == {"wrap": "from-base"}


def test_a_hole_is_one_foundation_that_builds_both_ways(imported):
    rules = {
        "foundations": {"present": False},
        "hole": {"present": True, "base card": "3H"},
        "max rank": 5,
    }
    game = imported(rules | {"tableau piles": {"count": 5, "build policy": "no-build"}}).deal(1)
    assert game.layout()["foundation"] == [["3H"]] and len(game.variant.deck) == 20
    assert all(game.view()[move.source].top.rank in (2, 4) for move in game.legal_moves())


def test_the_key_that_solvitaire_does_not_apply_changes_no_rule_and_the_game_says_so(imported):
    plain = imported({"two decks": True})
    marked = imported({"foundations": {"only complete pile moves": True}, "two decks": True})
    assert marked.fingerprint == plain.fingerprint and len(marked.deck) == 104
    assert "one at a time" in marked.description and not plain.description


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"accordion": {"size": 52}}, r"theirs.json:2: accordion: rule files cannot say this"),
        ({"sequences": {"count": 4}}, "sequences: rule files cannot say this"),
        ({"hole": {"present": True}}, "a hole and foundations in one game"),
        ({"cells": {"cuont": 4}}, r'theirs.json:3: cells.cuont: .* Did you mean "count"'),
        ({"tableau piles": {"build policy": "red-blak"}}, 'Did you mean "red-black"'),
        (
            {"stock": {"size": 4, "deal type": "tableau piles", "redeal": True}},
            "only a stock with a waste",
        ),
        ({"foundations": {"base card": "random"}}, "a random base with no card"),
        ({"cells": 4}, "this needs an object"),
    ],
)
def test_what_cannot_be_said_is_refused_by_name(imported, rules, message):
    with pytest.raises(pk.RuleError, match=message):
        imported(rules)


def test_our_own_keys_work_in_json_too(imported):
    assert imported({"extends": "fortress", "tableau": {"count": 9}}).piles[8] == "t9"
