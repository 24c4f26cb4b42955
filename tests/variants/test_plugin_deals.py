import pytest

import patiencekit as pk
from positions import cards_of, position, refusal

DEALS = range(1, 13)


def layouts(name):
    return [pk.load(name).deal(number).layout() for number in DEALS]


def aces(*piles):
    return [card for pile in piles for card in pile if card[0] == "A"]


@pytest.mark.parametrize("name", ["citadel", "exiled-kings"])
def test_citadel_founds_each_card_that_fits_and_its_pile_goes_without(name):
    for ours, castle in zip(layouts(name), layouts("beleaguered-castle"), strict=True):
        founded = {card for pile in ours["foundation"] for card in pile}
        assert ours["tableau"] == [[c for c in p if c not in founded] for p in castle["tableau"]]
        order = [card for row in zip(*castle["tableau"], strict=True) for card in row]
        for pile in ours["foundation"]:
            places = [-1] + [order.index(card) for card in pile[1:]]
            assert places == sorted(places)
            following = "A23456789TJQK"[len(pile)] + pile[0][1]
            assert order.index(following) < places[-1]


def test_thirty_six_founds_only_aces_and_does_not_replace_them():
    for layout in layouts("thirty-six"):
        founded = [card for pile in layout["foundation"] for card in pile]
        assert (aces(*layout["tableau"]), aces(founded)) == ([], founded)
        assert len(layout["stock"][0]) == 16


def test_the_frog_gets_thirteen_cards_and_no_ace():
    dealt = layouts("frog")
    assert {(len(frog), len(aces(frog))) for layout in dealt for frog in layout["reserve"]} == {
        (13, 0)
    }
    assert any(aces(*layout["foundation"]) for layout in dealt)


def test_frog_leaves_an_ace_drawn_in_play_to_the_player():
    game = position("frog", "s1", s1="AH")
    game.play("deal")
    assert cards_of(game, "w1") == "AH"


def test_die_koenigsbergerin_founds_and_replaces_the_aces_of_a_later_row():
    game = position("die-koenigsbergerin", "s1", s1="9S 8S 7S 6S 5S 4S 3S AC AH 2H")
    events = game.play("deal")
    assert [cards_of(game, pile) for pile in ("t1", "t2", "t8")] == ["2H", "3S", "9S"]
    assert [(e.target, str(e.cards[0])) for e in events if e.automatic] == [
        ("f1", "AH"),
        ("f2", "AC"),
    ]


def test_a_last_card_that_is_an_ace_is_founded():
    game = position("die-koenigsbergerin", "t8", s1="AH")
    game.play("deal")
    assert [cards_of(game, pile) for pile in ("t1", "f1", "s1")] == ["", "AH", ""]


def test_a_deal_that_fails_on_a_drawn_card_is_named():
    class Broken(pk.Deal):
        key = "broken"

        def deal(self, table):
            pass

        def founds_drawn(self, card):
            raise KeyError(card)

        def describe(self):
            return "it fails"

    class Plugin:
        @pk.hookimpl
        def patiencekit_deals(self):
            return [Broken]

    with pytest.raises(pk.PluginError, match='"broken"'):
        pk.Catalog([Plugin()]).load("klondike").with_rules(deal="broken").deal(1)


def test_usk_is_picked_up_from_the_right_and_laid_out_as_a_staircase_once():
    game = pk.load("usk").deal(1)
    picked = [card for pile in reversed(game.layout()["tableau"]) for card in pile]
    game.play("deal")
    piles = game.layout()["tableau"]
    assert [len(pile) for pile in piles] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
    assert [pile[row] for row in range(8) for pile in piles if row < len(pile)] == picked
    assert refusal(game, "deal") == "there is no redeal left"
