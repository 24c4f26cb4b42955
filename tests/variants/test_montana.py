import pytest

import patiencekit as pk
from positions import moves_of, refusal

MONTANA = pk.load("montana")


def grid(first="2 3 4 5 6 7 8 9 T J Q K -", second="2 3 4 5 6 7 8 9 T J Q K -", redeals=0):
    """Rows of clubs and of diamonds as given, over finished rows of hearts and spades."""
    rows = (first, second, *["2 3 4 5 6 7 8 9 T J Q K -"] * 2)
    places = [
        [] if rank == "-" else [rank + suit]
        for row, suit in zip(rows, "CDHS", strict=True)
        for rank in row.split()
    ]
    aces = [["AC", "AD", "AH", "AS"]]
    return MONTANA.from_layout({"tableau": places, "foundation": aces, "redeals_used": redeals})


def test_the_gaps_are_where_the_aces_fell():
    line = pk.load("accordion").deal(1).layout()["tableau"]
    assert MONTANA.deal(1).layout()["tableau"] == [[] if p[0][0] == "A" else p for p in line]


def test_a_gap_takes_only_the_next_card_in_suit():
    game = grid("2 3 - 5 6 7 8 9 T J Q K 4")
    assert moves_of(game) == {"t13-t3", "deal"}
    assert refusal(game, "t4-t3") == "t3 takes only the four of clubs"


def test_the_start_of_a_row_takes_any_two():
    game = grid("- 3 4 5 6 7 8 9 T J Q K 2")
    assert moves_of(game) == {"t13-t1", "t14-t1", "t27-t1", "t40-t1", "deal"}
    assert refusal(game, "t2-t1") == "a row must start with a two"


def test_nothing_follows_a_king_or_a_gap():
    game = grid("- 3 4 5 6 7 8 9 T J Q K 2")
    assert refusal(game, "t13-t26") == "nothing may follow the king of diamonds"
    game = grid("- 3 4 5 6 7 8 9 T J Q K 2", "2 - 4 5 6 7 8 9 T J Q K 3")
    game.play("t14-t1")
    assert refusal(game, "t26-t15") == "nothing may follow a gap"


def test_a_redeal_keeps_the_cards_in_place_and_leaves_a_gap_after_them():
    game = grid("2 3 4 K - 6 7 8 9 T J Q 5", "K - 2 3 4 5 6 7 8 9 T J Q")
    before = game.layout()["tableau"]
    game.play("deal")
    after = game.layout()["tableau"]
    assert (after[:3], after[26:]) == (before[:3], before[26:])
    assert [place for place, cards in enumerate(after, 1) if not cards] == [4, 14, 39, 52]
    assert list(filter(None, after)) != list(filter(None, before))


@pytest.mark.parametrize(("redeals", "status"), [(1, "playing"), (2, "lost")])
def test_a_blocked_game_is_lost_after_two_redeals(redeals, status):
    assert grid("2 3 4 K - 6 7 8 9 T J Q 5", redeals=redeals).status == status


def test_four_rows_from_two_to_king_win():
    game = grid("2 3 4 5 6 7 8 9 T J Q - K")
    assert game.status == "playing"
    game.play("t13-t12")
    assert game.status == "won"
