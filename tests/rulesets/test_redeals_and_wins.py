"""How often games are redealt and how they are won, which recorded play seldom reaches."""

import pytest

import patiencekit as pk
from patiencekit.plugins import first_release
from positions import cards_of, moves_of, position, refusal

REDEALS = {
    1: "acme american-toad blind-alleys duchess forty-and-eight gargantua glenwood minerva "
    "odd-and-even patriarchs usk",
    2: "alhambra betsy-ross blue-moon canfield-rush captive-queens corners duke eagle-wing "
    "gold-rush three-shuffles-and-a-draw "
    "la-belle-lucie montana perseverance pyramid storehouse sultan super-flower-garden trefoil "
    "triangle",
    "unlimited": "canfield cruel demon double-canfield double-klondike klondike "
    "klondike-by-threes osmosis peek saratoga small-harp superior-canfield trigon "
    "triple-klondike whitehorse scored-klondike",
}
TAKE_BACK = (
    "big-harp double-klondike giant gypsy king-albert klondike klondike-by-threes saratoga "
    "scored-klondike small-harp triple-klondike vegas-klondike"
)
LISTED = sorted(
    first_release.games()
    | {"blue-moon", "three-shuffles-and-a-draw", "scored-klondike", "vegas-klondike"}
)
"""The games that the two lists above answer for."""
SUIT = "K Q J T 9 8 7 6 5 4 3 2 A"
ACES = {"f1": "AC", "f2": "AD", "f3": "AH", "f4": "AS"}


def suited(ranks, suit):
    return " ".join(rank + suit for rank in ranks.split())


def test_each_game_has_its_number_of_redeals_and_the_rest_have_none():
    rules = {name: pk.load(name).to_dict(defaults=True) for name in LISTED}
    found = {name: data["redeal"]["times"] for name, data in rules.items() if "redeal" in data}
    assert found == {name: times for times, names in REDEALS.items() for name in names.split()}


def test_cards_come_back_off_the_foundations_only_where_the_rules_say_so():
    def takes_back(name):
        groups = pk.load(name).to_dict(defaults=True).get("foundation", [])
        groups = groups if isinstance(groups, list) else [groups]
        return any(group["move"] != "none" and "to" not in group for group in groups)

    assert list(filter(takes_back, LISTED)) == TAKE_BACK.split()


def test_gold_rush_draws_threes_then_twos_then_ones_and_stops():
    game, drawn = pk.load("gold-rush").deal(1), []
    while "deal" in moves_of(game):
        game.play("deal")
        drawn.append(len(game.layout()["waste"][0]))
    assert drawn == [*range(3, 25, 3), *range(0, 25, 2), *range(25)]
    assert refusal(game, "deal") == "there is no redeal left"


def test_la_belle_lucie_is_shuffled_into_threes_twice():
    game = position("la-belle-lucie", "t18", f1="AC 2C")
    seen = [game.layout()["tableau"]]
    for _ in range(2):
        game.play("deal")
        seen.append(game.layout()["tableau"])
        assert [len(pile) for pile in seen[-1]] == [3] * 16 + [2, 0]
    assert seen[1] != seen[2]
    assert refusal(game, "deal") == "there is no redeal left"


def test_cruel_is_cut_into_fours_from_the_top_of_the_first_pile():
    game = position("cruel", "t12", t1="2H 3H 4H 5H 6H", t2="7H 8H 9H", **ACES)
    game.play("deal")
    assert (cards_of(game, "t1"), cards_of(game, "t2")) == ("3H 4H 5H 6H", "7H 8H 9H 2H")


def test_cruel_is_lost_once_a_redeal_would_change_nothing():
    full = {f"f{n}": suited(SUIT[::-1], suit) for n, suit in enumerate("CDH", 1)}
    spades = suited("A 2 3 4 5 6 7 8 9", "S")
    assert position("cruel", "t1", t1="TS JS QS KS", f4=spades, **full).status == "lost"
    assert position("cruel", "t2", t2="TS JS QS KS", f4=spades, **full).status == "playing"


@pytest.mark.parametrize("name", ["golf", "relaxed-golf", "dead-king-golf", "three-peaks"])
def test_golf_is_won_by_clearing_the_tableau_whatever_is_left_in_the_stock(name):
    game = position(name, "s1", t7="5H", f1="6S")
    game.play("t7-f1")
    assert game.status == "won"


@pytest.mark.parametrize(
    ("name", "on_king", "on_ace"),
    [("golf", "t1", "t3"), ("dead-king-golf", "", "t3"), ("relaxed-golf", "t1 t2", "t3 t4")],
)
def test_the_golfs_differ_at_the_king_and_the_ace(name, on_king, on_ace):
    for top, playable in (("KS", on_king), ("AS", on_ace)):
        game = position(name, "s1", t1="QH", t2="AH", t3="2H", t4="KH", f1=top)
        assert moves_of(game) - {"deal"} == {f"{pile}-f1" for pile in playable.split()}


def test_worm_hole_is_not_won_with_a_card_in_its_cell():
    hole = " ".join(suited(SUIT[::-1], suit) for suit in "SHDC").removesuffix(" KC")
    game = position("worm-hole", "c1", f1=hole)
    assert game.status == "playing"
    game.play("c1-f1")
    assert game.status == "won"


@pytest.mark.parametrize("name", ["spider", "mrs-mop", "scorpion", "simple-simon"])
def test_only_a_whole_suit_from_king_to_ace_comes_off(name):
    game = position(name, "t7", t1=suited(SUIT, "H"), t2=suited(SUIT[2:], "S"))
    assert {move for move in moves_of(game) if move[:2] != "t7" and "f" in move} == {"t1-f1:13"}
    assert "complete run of 13" in refusal(game, "t2-f1:12")


def test_spider_deals_no_row_onto_a_space_but_relaxed_spider_does():
    assert "every tableau pile holds a card" in refusal(position("spider", "s1", t1="5H"), "deal")
    assert "deal" in moves_of(position("relaxed-spider", "s1", t1="5H"))


def test_grounds_for_a_divorce_takes_off_any_thirteen_and_deals_on_to_a_bare_table():
    game = position("grounds-for-a-divorce", "s1", t4=suited("5 4 3 2 A K Q J T 9 8 7 6", "H"))
    game.play("t4-f1:13")
    game.play("deal")
    assert [len(pile) for pile in game.layout()["tableau"]] == [1] + [0] * 9


def test_trusty_twelve_is_won_when_the_stock_is_used_up():
    piles = {f"t{n}": f"{rank}C" for n, rank in enumerate("A23456789TJ", 1)}
    game = position("trusty-twelve", "t12", s1="KS", **piles)
    assert game.status == "playing"
    game.play("t1-t2")
    assert game.status == "won"


def test_german_patience_is_won_with_eight_piles_of_thirteen():
    piles = {f"t{n}": suited(SUIT[::-1], suit) for n, suit in enumerate("CCDDHHS", 1)}
    game = position("german-patience", "w1", t8=suited(SUIT[:1:-1], "S"), **piles)
    assert "holds only 13" in refusal(game, "w1-t1")
    game.play("w1-t8")
    assert game.status == "won"


@pytest.mark.parametrize(
    ("name", "tops"),
    [
        ("betsy-ross", "A234KKKK"),
        ("calculation", "KKKK"),
        ("captive-queens", "KKKKQQQQJJJJ"),
        ("double-freecell", "KKKK"),
        ("grandfathers-clock", "A23456789TJQ"),
        ("mount-olympus", "KKKKKKKKQQQQQQQQ"),
        ("odd-and-even", "QQQQKKKK"),
        ("sultan", "QQQQKQQQQ"),
        ("windmill", "KAAAA"),
    ],
)
def test_the_foundations_take_the_whole_deck_and_end_on_these_ranks(name, tops):
    variant = pk.load(name)
    off = dict.fromkeys(("tableau", "cell", "stock", "waste", "redeal"), "none")
    loose = len(variant.deck) - sum(map(len, variant.deal(1).layout()["foundation"]))
    game = variant.with_rules(off, reserve={"count": loose, "deal": 1, "refill": "none"}).deal(1)
    while moves := [move for move in game.legal_moves() if move.source[0] == "r"]:
        game.play(moves[0])
    assert game.status == "won"
    assert "".join(pile[-1][0] for pile in game.layout()["foundation"]) == tops


def test_a_corner_of_the_windmill_may_give_to_the_centre_but_not_take_from_it():
    game = position("windmill", "s1", f1=suited("A 2 3 4 5 6 7 8 9 T J", "S"), f2="KH QH")
    assert {move for move in moves_of(game) if move[0] == "f"} == {"f2-f1"}


def test_aces_and_kings_moves_cards_between_foundations():
    game = position("aces-and-kings", "s1", f1=suited("A 2 3 4 5 6 7 8 9 T J", "S"), f5="KH QH")
    assert {move for move in moves_of(game) if move[0] == "f"} == {"f1-f5", "f5-f1"}


def test_colorado_fills_a_space_at_once_though_the_waste_is_empty():
    piles = {f"t{n}": f"{'3456789TJQ'[n // 2]}{'CD'[n % 2]}" for n in range(2, 20)}
    game = position("colorado", "s1", t1="AH", t20="3C", s1="9S", **piles)
    game.play("t1-f3")
    assert cards_of(game, "t1") == "9S"


def test_alhambras_redeal_turns_its_pile_over_to_be_dealt_again():
    game = position("alhambra", "r1", t1="5H 9C 2D")
    game.play("deal")
    assert "cannot be filled" in refusal(game, "r1-t1")
    game.play("deal")
    assert cards_of(game, "t1") == "5H"
