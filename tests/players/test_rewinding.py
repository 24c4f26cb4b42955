import random

import pytest

import patiencekit as pk
from patiencekit.frontends.service import InPlace, Service


def wandered(deal):
    """Random moves in a game that is quickly decided, with the verdict after each."""
    game, choose = pk.load("golf").with_rules({"tableau.count": 4}).deal(deal), random.Random(deal)
    winnable = [pk.solve(game).verdict == "winnable"]
    while moves := game.legal_moves():
        game.play(choose.choice(moves))
        winnable.append(pk.solve(game).verdict == "winnable")
    return game, winnable


def test_the_last_winnable_position_is_the_one_that_solving_each_finds():
    found = []
    for game, winnable in map(wandered, range(1, 13)):
        before = game.dumps()
        back = winnable[::-1].index(True) if any(winnable) else None
        assert pk.last_winnable(game) == pk.last_winnable(game, time_limit=600) == (back, True)
        assert game.dumps() == before
        found.append(back)
    assert len(set(found)) > 4


def test_a_deal_that_cannot_be_won_has_no_winnable_position():
    game = pk.load("fortress").deal(1)
    game.play(game.legal_moves()[0])
    assert pk.last_winnable(game) == (None, True)


@pytest.mark.parametrize("limits", [{"max_states": 1}, {"cancel": lambda: True}])
def test_a_search_that_cannot_tell_proves_nothing(limits):
    game = pk.load("spider").deal(1)
    game.play("deal")
    assert pk.last_winnable(game, **limits) == (None, False)


def test_a_service_that_searches_in_place_answers_as_the_library_does():
    game, _ = wandered(1)
    with Service(runner=InPlace()) as service:
        assert service.answer("rewind", {"game": game.dumps()}) == pk.last_winnable(game)._asdict()
        spider = {"game": pk.load("spider").deal(1).dumps()}
        assert service.answer("solve", spider, abandoned=lambda: True)["limit"] == "cancelled"
