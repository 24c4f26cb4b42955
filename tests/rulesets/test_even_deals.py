"""Where only some like cards are taken out before the deal, the others are evenly shuffled."""

import json
from statistics import fmean

import pytest

import patiencekit as pk
from pins import EVENED


def in_order_dealt(layout):
    """The cards beside the foundations: tableau and reserves row by row, and then the stock."""
    cards = []
    for kind in ("tableau", "reserve"):
        piles = layout.get(kind, [])
        rows = range(max(map(len, piles), default=0))
        cards += [pile[row] for row in rows for pile in piles if row < len(pile)]
    return [card.strip("<>") for card in cards + layout.get("stock", [[]])[0][::-1]]


def mean_place(variant, rank):
    places = []
    for number in range(1, 401):
        cards = in_order_dealt(variant.deal(number).layout())
        places += [n / (len(cards) - 1) for n, card in enumerate(cards) if card[0] == rank]
    return fmean(places)


@pytest.mark.parametrize("name", EVENED)
def test_the_aces_that_are_left_lie_in_the_middle_on_average(name):
    """Good Measure sinks its kings, which moves the other cards a little."""
    assert mean_place(pk.load(name), "A") == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(
    "rules",
    [{"tableau": {"start": ["king"]}}, {"deal": [{"take": "king", "to": "t1"}]}],
    ids=["start", "take"],
)
def test_that_holds_for_a_users_own_rules(rules):
    variant = pk.load("golf").with_rules(rules, foundation={"deal": 0})
    tops = [variant.deal(number).layout()["tableau"][1][0] for number in range(1, 2001)]
    assert sum(card[0] == "K" for card in tops) / 2000 == pytest.approx(3 / 51, abs=0.018)


def test_a_save_says_which_way_it_was_dealt_and_keeps_saying_so():
    game = pk.load("calculation").deal(5)
    new = json.loads(game.dumps())
    old = pk.Game.loads(json.dumps(new | {"version": 1}))
    assert (new["version"], json.loads(old.dumps())["version"]) == (2, 1)
    assert pk.Game.loads(game.dumps()).layout() == game.layout() != old.layout()
    assert pk.Game.loads(old.copy().dumps()).layout() == old.layout()
    assert json.loads(pk.load("fortress").deal(5).dumps())["version"] == 1
