import pytest

import patiencekit as pk
from positions import cards_of, moves_of, position, refusal

DUCHESS = pk.load("duchess")


def under_way(variant=DUCHESS, rest="s1", **piles):
    """A position after the first move, with sevens as the base."""
    return position(variant, rest, **{"f1": "7C"} | piles)


def test_the_deal_is_four_open_reserves_four_columns_and_a_stock_whose_top_shows():
    view = DUCHESS.deal(1).view()
    sizes = {kind: [len(pile.cards) for pile in view.of_kind(kind)] for kind in pk.Kind}
    assert sizes == {
        "reserve": [3] * 4,
        "tableau": [1] * 4,
        "stock": [36],
        "waste": [0],
        "foundation": [0] * 4,
        "cell": [],
    }
    assert all(all(pile.cards) for pile in view.piles if pile.kind != "stock")
    assert [card is not None for card in view["s1"].cards] == [False] * 35 + [True]


@pytest.mark.parametrize("name", ["duchess", "glenwood"])
def test_the_first_move_takes_a_reserve_card_to_the_first_foundation(name):
    game = pk.load(name).deal(1)
    assert moves_of(game) == {"r1-f1", "r2-f1", "r3-f1", "r4-f1"}
    rank = game.view()["r2"].top.rank
    game.play("r2-f1")
    assert game.view().base == rank


@pytest.mark.parametrize("move", ["deal", "t1-f1", "s1-f1", "r1-t1", "t1-t2"])
def test_no_draw_or_other_move_before_the_base_is_chosen(move):
    reason = refusal(DUCHESS.deal(1), move)
    assert reason == "the first move must take a reserve card to a foundation"


def test_the_other_foundations_start_left_to_right():
    game = under_way(t1="7H")
    assert "t1-f2" in moves_of(game)
    assert refusal(game, "t1-f3") == "the foundations are started from left to right"


@pytest.mark.parametrize(
    ("card", "onto", "legal"),
    [("5H", "6S", True), ("KH", "AS", True), ("AH", "KS", False), ("5C", "6S", False)],
)
def test_columns_build_down_in_alternating_colours_and_wrap_king_on_ace(card, onto, legal):
    assert ("t1-t2" in moves_of(under_way(t1=card, t2=onto))) == legal


def test_any_run_moves_whole_or_in_part():
    game = under_way(t1="2S AH KS", t2="3H", t3="2C", t4="AD")
    assert {"t1-t2:3", "t1-t3:2", "t1-t4"} <= moves_of(game)
    game.play("t1-t3:2")
    assert (cards_of(game, "t1"), cards_of(game, "t3")) == ("2S", "2C AH KS")


def test_only_the_top_card_of_a_column_goes_to_a_foundation():
    assert "t1-f1" in moves_of(under_way(t1="9H 8C"))
    assert refusal(under_way(t1="8C 7H"), "t1-f1:2") == "a foundation takes one card at a time"


def test_a_column_can_grow_past_thirteen_cards():
    game = under_way(t1="KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS", r1="KH")
    game.play("r1-t1")
    assert len(game.view()["t1"].cards) == 14


def test_a_reserve_gives_its_top_card_and_takes_none():
    game = under_way(r1="9H 8C", r2="2D", t1="9D", t2="TS", t3="AS")
    assert {move for move in moves_of(game) if "r1" in move} == {"r1-f1", "r1-t1", "r1-t4"}
    assert refusal(game, "t3-r2") == "nothing may be put on a reserve pile"


@pytest.mark.parametrize("pile", ["s1", "w1"])
def test_stock_and_waste_play_to_a_foundation_or_a_column_with_cards(pile):
    game = under_way(r1="2D", t1="9H", **{pile: "8C"})
    assert {move for move in moves_of(game) if pile in move} == {f"{pile}-f1", f"{pile}-t1"}


def test_deal_takes_one_card_from_the_stock_to_the_waste():
    game = under_way(s1="2D 3D")
    game.play("deal")
    assert (cards_of(game, "w1"), cards_of(game, "s1")[-5:]) == ("3D", "?? 2D")


@pytest.mark.parametrize(("pile", "name"), [("s1", "stock"), ("w1", "waste")])
def test_stock_and_waste_fill_a_space_only_once_every_reserve_is_empty(pile, name):
    game = under_way(r4="8C", **{pile: "2D"})
    assert refusal(game, f"{pile}-t1") == (
        f"a space takes a card from the {name} only when no card is left in the reserve"
    )
    game.play("r4-f1")
    assert f"{pile}-t1" in moves_of(game)


def test_reserve_cards_and_runs_fill_a_space_at_any_time_but_never_by_themselves():
    game = under_way(r1="2D", t1="5S 4H 3S", t2="8C")
    game.play("t2-f1")
    assert cards_of(game, "t2") == ""
    assert {"r1-t2", "t1-t2", "t1-t2:2", "t1-t2:3", "deal"} <= moves_of(game)


def test_the_one_redeal_shuffles_the_waste_into_the_stock_and_leaves_the_reserve():
    game = under_way(rest="w1", r1="2D 3D")
    (waste,) = game.layout()["waste"]
    assert game.play("deal")[0] == pk.Redealt(1, ("s1", "w1"))
    stock = [card.strip("<>") for card in game.layout()["stock"][0]]
    assert sorted(stock) == sorted(waste)
    assert stock not in (waste, waste[::-1])
    assert (cards_of(game, "r1"), game.view().redeals_left) == ("2D 3D", 0)
    for _ in stock:
        game.play("deal")
    assert refusal(game, "deal") == "there is no redeal left"


def test_glenwood_plays_its_blind_stock_only_through_the_waste():
    game = under_way("glenwood", s1="8C")
    assert game.view()["s1"].top is None
    assert refusal(game, "s1-f1") == "cards cannot be taken from the stock: draw them with deal"


def test_glenwood_moves_only_whole_columns_between_columns():
    game = under_way("glenwood", t1="9H 8C", t2="TS", t3="9D")
    assert {move for move in moves_of(game) if move.startswith("t1")} == {
        "t1-t2:2",
        "t1-t4:2",
        "t1-f1",
    }


def test_glenwood_turns_the_waste_over_unshuffled():
    game = under_way("glenwood", rest="w1")
    (waste,) = game.layout()["waste"]
    game.play("deal")
    assert game.layout()["stock"] == [[f"<{card}>" for card in reversed(waste)]]
