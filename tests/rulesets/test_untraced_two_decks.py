"""Braid and Picture Gallery have no recorded play, so each is held against its own rules."""

import pytest

import patiencekit as pk
from positions import cards_of, moves_of, position

RANKS = "A23456789TJQK"


def targets(game, source):
    return {move.split("-")[1] for move in moves_of(game) if move.startswith(f"{source}-")}


def braid(**piles):
    """Every place holds a card that fits nowhere, and the foundations start with kings."""
    places = {f"t{n}": f"{'678'[n % 3]}{'CDHS'[n % 4]}" for n in range(1, 13)}
    return position("braid", "s1", **(places | {"f1": "KC", "f3": "KD"} | piles))


def test_braid_deals_a_plait_twelve_places_and_one_base_card():
    layout = pk.load("braid").deal(1).layout()
    assert [len(pile) for pile in layout["tableau"]] == [1] * 12
    assert len(layout["reserve"][0]) == 20
    assert sum(map(len, layout["foundation"])) == 1


@pytest.mark.parametrize(("first", "fits", "barred"), [("t5", "t7", "t8"), ("t6", "t8", "t7")])
def test_in_braid_the_first_card_built_sets_the_direction_of_all(first, fits, barred):
    game = braid(t5="AC", t6="QC", t7="AD", t8="QD")
    assert targets(game, fits) == targets(game, barred) == {"f3"}
    game.play(f"{first}-f1")
    assert targets(game, fits) == {"f3"}
    assert targets(game, barred) == set()


def test_a_braid_foundation_never_turns_back():
    game = braid(f1="KC AC 2C", t5="AC", t6="3C", t7="KH")
    assert targets(game, "t5") == set()
    assert targets(game, "t6") == {"f1"}
    assert "f5" in targets(game, "t7")


def test_the_plait_fills_the_corners_and_only_the_waste_fills_the_helpers():
    game = braid(t1="AC", t5="2C", r1="4H 5H", w1="9S")
    game.play("t1-f1")
    game.play("t5-f1")
    assert [cards_of(game, pile) for pile in ("t1", "t5", "r1")] == ["5H", "", "4H"]
    assert moves_of(game) == {"w1-t5", "deal"}


def test_braid_has_three_passes():
    game, turns = pk.load("braid").deal(1), 0
    while "deal" in moves_of(game):
        game.play("deal")
        turns += 1
    assert turns == 3 * 71 + 2


def test_picture_gallery_deals_four_rows_of_eight_and_then_to_the_last():
    game = pk.load("picture-gallery").deal(1)
    game.play("deal")
    assert [len(pile) for pile in game.layout()["tableau"]] == [1] * 24 + [2] * 8


def gallery(**piles):
    """The three rows are empty, and the heaps show jacks and queens."""
    heaps = {f"t{25 + n}": f"{'JQ'[n // 4]}{'CDHS'[n % 4]}" for n in range(8)}
    return position("picture-gallery", "s1", **(heaps | piles))


@pytest.mark.parametrize(("card", "first"), [("4H", 1), ("3H", 9), ("2H", 17)])
def test_each_row_of_the_gallery_starts_with_its_own_rank(card, first):
    assert targets(gallery(t25=card), "t25") == {f"t{n}" for n in range(first, first + 8)}


def test_the_gallery_builds_by_threes_in_suit_and_only_on_a_card_in_its_row():
    assert targets(gallery(t1="4H", t2="4S", t9="4H", t25="7H"), "t25") == {"t1"}
    assert targets(gallery(t1="7H", t25="TH"), "t25") == set()


def test_aces_leave_the_gallery_and_an_empty_heap_is_filled_from_the_stock():
    game = gallery(t1="AS", t25="AH", s1="9D")
    game.play("t1-f1")
    game.play("t25-f1")
    assert [cards_of(game, pile) for pile in ("t1", "t25", "f1")] == ["", "9D", "AS AH"]


def test_the_gallery_is_won_when_it_shows_only_pictures_and_the_aces_are_gone():
    piles = [[rank + suit for rank in RANKS[low::3]] for low in (3, 2, 1) for suit in "CDHS" * 2]
    rows = {f"t{n}": " ".join(pile) for n, pile in enumerate(piles, 1)}
    game = position("picture-gallery", "f1", **rows, t25="AS")
    assert "t26" in targets(game, "t1")
    assert game.status != "won"
    game.play("t25-f1")
    assert game.status == "won"
