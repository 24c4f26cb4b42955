"""The games that need steps, selectors, actions, counters or jokers, each against its own rules."""

import pytest

import patiencekit as pk
from positions import cards_of, moves_of, position, refusal, wander

RANKS = "A23456789TJQK"


def test_vegas_klondike_costs_52_and_pays_5_for_each_card_on_a_foundation():
    assert pk.load("vegas-klondike").deal(1).score == -52
    game = position("vegas-klondike", "s1", t1="2C AC", t2="3H")
    scores = [game.score for move in ("t1-f1", "t1-f1", "f1-t2") if game.play(move)]
    assert scores == [-47, -42, -47]
    assert game.view().redeals_left == 0


def test_scored_klondike_has_the_usual_points_and_never_goes_below_nothing():
    game = position("scored-klondike", "t7", t1="<9D> AC", t2="3H", t3="2D", w1="KS 8S 2C")
    moves = {"w1-t2": 5, "t1-f1": 20, "w1-t1": 25, "f1-t3": 10, "deal": 0}
    assert {move: game.score for move in moves if game.play(move)} == moves
    assert pk.load("scored-klondike").deal(1).score == 0


def test_in_thieves_a_joker_goes_on_anything_and_takes_anything():
    game = position("thieves", "s1", t1="9H JK", t2="KS", f1="4D")
    assert moves_of(game) == {"t1-f1", "deal"}
    game.play("t1-f1")
    assert moves_of(game) == {"t1-f1", "t2-f1", "deal"}
    assert len(game.variant.deck) == 54


def test_monte_carlo_pairs_only_neighbours_and_closes_up_without_a_stock():
    game = position("monte-carlo", "f1", t1="7H", t5="9S", t6="9C", t7="7D", t25="KS", t13="KH")
    assert moves_of(game) == {"t1-t7", "t7-t1", "deal"}
    assert "touch" in refusal(game, "t5-t6")
    game.play("t7-t1")
    game.play("deal")
    assert [cards_of(game, f"t{n}") for n in range(1, 6)] == ["9S", "9C", "KH", "KS", ""]
    assert "deal" not in moves_of(game)


def test_monte_carlo_fills_the_last_places_from_the_stock():
    game = pk.load("monte-carlo").deal(1)
    assert "deal" not in moves_of(game)
    game.play(game.legal_moves()[0])
    before = game.layout()
    game.play("deal")
    drawn = [[card.strip("<>")] for card in before["stock"][0][:-3:-1]]
    assert game.layout()["tableau"] == [pile for pile in before["tableau"] if pile] + drawn


def test_elevens_takes_pairs_of_eleven_and_one_of_each_court_card():
    cards = dict(
        zip(
            (f"t{n}" for n in range(1, 10)),
            ["JH", "QS", "KD", "JC", "AH", "TS", "5D", "5H", "9C"],
            strict=True,
        )
    )
    game = position("elevens", "s1", **cards)
    assert moves_of(game) == {"t5-t6", "t6-t5", "trio(t1,t2,t3)", "trio(t2,t3,t4)"}
    assert "sequence" in refusal(game, "trio(t1,t2,t4)")
    game.play("trio t3 t1 t2")
    assert cards_of(game, "f1") == "JH QS KD"
    assert all(pile.cards for pile in game.view().of_kind("tableau"))


def rows_of(game):
    cards = [pile[0] if pile else "--" for pile in game.layout()["tableau"]]
    return [cards[start : start + 14] for start in range(0, 56, 14)]


def in_place(row):
    return next(n for n, card in enumerate(row) if n == 13 or card != RANKS[n] + row[0][1])


@pytest.mark.parametrize("number", range(1, 6))
def test_blue_moon_keeps_what_is_in_place_and_leaves_a_gap_after_it(number):
    game = pk.load("blue-moon").deal(number)
    assert [row[0][0] for row in rows_of(game)] == ["A"] * 4
    for _ in range(2):
        while moves := sorted(moves_of(game) - {"deal"}):
            game.play(moves[0])
        kept = [row[: in_place(row)] for row in rows_of(game)]
        game.play("deal")
        for row, start in zip(rows_of(game), kept, strict=True):
            assert (row[: len(start) + 1], row.count("--")) == ([*start, "--"], 1)
    assert "deal" not in moves_of(game)


def test_blue_moon_is_won_when_every_row_runs_from_ace_to_king():
    piles = {
        f"t{14 * row + n + 1}": rank + suit
        for row, suit in enumerate("HCSD")
        for n, rank in enumerate(RANKS)
    }
    game = position("blue-moon", "t56", **(piles | {"t55": ""}))
    assert moves_of(game) == {"t56-t55", "deal"}
    game.play("t56-t55")
    assert game.status == "won"


def test_in_salic_law_each_king_starts_a_pile_and_never_leaves_it():
    game = pk.load("salic-law").deal(4)
    while "deal" in moves_of(game):
        game.play("deal")
    piles = game.layout()["tableau"]
    assert [[card[0] == "K" for card in pile] for pile in piles] == [
        [True] + [False] * (len(pile) - 1) for pile in piles
    ]
    for _ in wander(game, 60):
        assert [pile[0][0] for pile in game.layout()["tableau"]] == ["K"] * 8


def test_heads_and_tails_refill_from_the_nearest_reserve_and_the_right_before_the_left():
    piles = {f"t{n + 1}": rank + "H" for n, rank in enumerate(RANKS)}
    piles |= {
        "t11": "AS",
        "t14": "5C",
        "t15": "6C",
        "t16": "7C",
        "r2": "<2S>",
        "r3": "<AC>",
        "r4": "<AD>",
    }
    game = position("heads-and-tails", "r8", **piles)
    drawn = [cards_of(game, "t11") for move in ("t11-f4", "t11-f1", "t11-f2") if game.play(move)]
    assert drawn == ["AC", "AD", "2S"]


def test_pileon_is_won_by_fours_of_a_kind_alone():
    piles = {f"t{n + 1}": " ".join(rank + suit for suit in "CDHS") for n, rank in enumerate(RANKS)}
    game = position("pileon", "t14", **(piles | {"t1": "AC AD"}))
    assert game.status == "playing"
    game.play("t14-t1:2")
    assert game.status == "won"


def test_three_shuffles_draws_one_buried_card_once():
    game = position("three-shuffles-and-a-draw", "t18", t1="AC 9H 5S", t2="TH", t3="2C KD")
    assert {"draw-out(t1:3,f1)", "draw-out(t1:2,t2)"} <= moves_of(game)
    game.play("draw-out(t1:3,f1)")
    assert cards_of(game, "t1") == "9H 5S"
    assert refusal(game, "draw-out(t3:2,f1)") == "draw-out can be used only once"
