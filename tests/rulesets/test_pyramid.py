import patiencekit as pk
from positions import cards_of, moves_of, position, refusal


def test_the_deal_is_an_open_pyramid_of_seven_rows_and_a_stock_whose_top_shows():
    layout = pk.load("pyramid").deal(1).layout()
    assert [len(pile[0]) for pile in layout["tableau"]] == [2] * 28
    assert [card[0] == "<" for card in layout["stock"][0]] == [True] * 23 + [False]


def test_two_uncovered_cards_that_make_thirteen_go_off_together():
    game = position("pyramid", "s1", t22="6H", t28="7S", t23="8C", s1="2C")
    assert "add up to 13" in refusal(game, "t22-t23")
    game.play("t22-t28")
    assert [cards_of(game, pile) for pile in ("t22", "t28", "f1")] == ["", "", "6H 7S"]


def test_only_a_king_goes_off_alone():
    game = position("pyramid", "s1", t22="KH", t23="QH", s1="2C")
    assert moves_of(game) == {"t22-f1", "deal"}
    assert "only a king" in refusal(game, "t23-f1")


def test_a_card_is_free_only_when_both_cards_over_it_are_gone():
    game = position("pyramid", "s1", t1="KH", t2="KS", t3="KC", s1="2C")
    game.play("t2-f1")
    assert refusal(game, "t1-f1") == "t1 is still covered by t3"
    game.play("t3-f1")
    assert "t1-f1" in moves_of(game)


def test_a_card_does_not_pair_with_one_that_it_covers():
    assert "covered" in refusal(position("pyramid", "s1", t1="6H", t2="7S"), "t2-t1")


def test_the_stock_and_the_waste_pair_with_the_pyramid_and_with_each_other():
    game = position("pyramid", "s1", s1="4H", w1="9S", t22="9C", t23="4C")
    assert {"s1-w1", "s1-t22", "w1-t23"} <= moves_of(game)
    game.play("s1-w1")
    assert (cards_of(game, "w1"), cards_of(game, "f1")) == ("", "4H 9S")


def test_no_card_moves_to_a_place_that_has_been_cleared():
    assert "nothing may be put" in refusal(position("pyramid", "s1", t22="5H"), "t22-t23")


def test_there_are_three_passes():
    game, clicks = pk.load("pyramid").deal(1), 0
    while "deal" in moves_of(game):
        game.play("deal")
        clicks += 1
    assert clicks == 3 * 24 + 2


def test_the_stock_and_the_waste_must_be_cleared_too():
    game = position("pyramid", "f1", t1="KH", w1="KS")
    game.play("t1-f1")
    assert game.status == "playing"
    game.play("w1-f1")
    assert game.status == "won"


def test_triangle_is_freed_from_its_one_point():
    game = position("triangle", "s1", t28="KH", t27="KS", t26="KC", t25="KD", s1="2C")
    assert moves_of(game) == {"t28-f1", "deal"}
    game.play("t28-f1")
    assert moves_of(game) == {"t26-f1", "t27-f1", "deal"}
