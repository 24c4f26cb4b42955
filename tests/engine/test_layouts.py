import json

import pytest

import patiencekit as pk
from positions import cards_of, played, position

TINY = pk.load(
    {
        "deck": {"suits": 2, "ranks": ["ace", 2, 10]},
        "tableau": {"count": 3, "deal": 1},
        "foundation": {"slots": "by-suit"},
        "cell": {"count": 2},
        "stock": {},
        "waste": {},
        "redeal": {"times": 1},
    }
)
LAYOUT = {
    "tableau": [["<2H>", "TH"], [], ["TS"]],
    "foundation": [[], ["AS"]],
    "cell": [[], ["AH"]],
    "stock": [["<2S>"]],
    "waste": [[]],
    "redeals_used": 1,
}
TYPED = "t1: <2H> TH\nt2:\nt3: TS\nf1:\nf2: AS\nc1:\nc2: AH\ns1: <2S>\nw1:\nredeals-used: 1\n"
BOARD = """\
Foundations: H-K C-9 D-0 S-Q
Freecells:  -   KS  -   TC
: KD QC JD
: AD 2D 3D 4D 5D
:
6D 7D 8D 9D 10D
: QD JC KC
"""


def error(layout, variant=TINY):
    with pytest.raises(pk.LayoutError) as caught:
        variant.from_layout(layout)
    return str(caught.value)


def test_a_layout_is_written_a_line_a_pile():
    assert pk.format_layout(LAYOUT) == TYPED


@pytest.mark.parametrize(
    "given",
    [
        LAYOUT,
        TYPED,
        json.dumps(LAYOUT, indent=2),
        json.dumps(LAYOUT).encode("utf-16"),
        json.dumps(LAYOUT).upper().replace("TH", "10♥").replace("FOUNDATION", "Foundations"),
        LAYOUT | {"stock": ["2s"]},
        TYPED.upper().replace("\n", " \t\r\n\r\n").encode("utf-8-sig"),
        TYPED.lower().replace(" ", "\u00a0").encode("cp1252"),
        "# mine\nTableau 3: 10♠\nTableau 1: <2h>, 10h  # two\nfoundation: A♠\ncell 2: Ah\n"
        "Stock: 2s\nRedeals used: 1",
        "<2H> TH\n:\nTS\nFounds: H-0 S-A\nFC: - AH\nstock: 2S\nredeals_used: 1",
    ],
)
def test_a_layout_means_the_same_however_it_is_written(given):
    assert TINY.from_layout(given).layout() == LAYOUT


def test_a_board_in_fc_solves_format_is_read():
    game = pk.load("freecell").from_layout(BOARD)
    assert [cards_of(game, f"c{n}") for n in range(1, 5)] == ["", "KS", "", "TC"]
    assert [cards_of(game, f"t{n}") for n in (1, 3, 4)] == ["KD QC JD", "", "6D 7D 8D 9D TD"]
    tops = {str(pile.top): len(pile.cards) for pile in game.view().of_kind("foundation")}
    assert tops == {"KH": 13, "9C": 9, "QS": 12, "None": 0}


def test_a_boards_foundations_start_from_the_stated_base():
    rest = " ".join(str(card) for card in pk.Deck().distinct if str(card) not in "QH KH AH")
    game = pk.load("chessboard").from_layout(f"Foundations: H-A\nbase: queen\n{rest}")
    assert cards_of(game, "f3") == "QH KH AH"


def test_layout_errors_name_the_missing_and_doubled_cards():
    message = error(TYPED.replace("t3: TS", "t3: AH 5C"))
    assert message.endswith("missing: TS; doubled: AH; not in this game's deck: 5C")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "the layout is empty"),
        ({}, "missing: AH 2H TH AS 2S TS"),
        (TYPED.replace("TS", "TX"), 'line 3: "TX" is not a card'),
        (TYPED + "t3: TS", "line 11: t3 is given twice, here and on line 3"),
        (TYPED + "stok: TS", 'line 11: "stok" is not a key of a layout. Did you mean "stock"?'),
        (TYPED.replace("t3", "t0"), "line 3: piles are numbered from 1"),
        (TYPED.replace("t3", "t4"), "tableau: the layout has 4 piles, the game 3"),
        ("Foundations: H-X", 'line 1: "H-X" is not a suit and its top rank'),
        ('{"tableau": [],\n"stock": [}', "line 2 is not JSON"),
        ("{'tableau': []}", "write straight double quotes"),
        ('{"stock": [], "stock": []}', 'the key "stock" is given twice'),
        (LAYOUT | {"cells": []}, "cell is given twice"),
        (LAYOUT | {"tableau": ["TH"]}, "tableau: write a list of piles"),
        (LAYOUT | {"stock": [[2]]}, 's1: "2" is not a card'),
        (LAYOUT | {"redeals_used": 2}, "redeals_used: 2, but the game has 1 redeal"),
        (LAYOUT | {"redeals_used": True}, "redeals_used: "),
        (LAYOUT | {"cell": [["AH", "2S"]], "stock": []}, "c1 has 2 cards, but holds only 1"),
        (LAYOUT | {"foundation": [["2S"]], "stock": [["AS"]]}, "no foundation of this game could"),
        (LAYOUT | {"base": "2"}, "base: this game cannot start from the two"),
    ],
)
def test_a_bad_layout_is_refused_with_where_and_why(given, message):
    assert message in error(given)


def test_the_stock_is_listed_bottom_to_top():
    game = position("klondike", "s1", s1="2H 9S")
    game.play("deal")
    assert cards_of(game, "w1") == "9S"


def test_foundations_are_matched_to_their_suits_and_give_the_base():
    game = position("chessboard", "t1", f1="9S TS", f2="9H")
    assert [cards_of(game, f"f{n}") for n in range(1, 5)] == ["", "", "9H", "9S TS"]
    assert game.view().base == 9


def test_foundations_with_two_bases_are_refused():
    with pytest.raises(pk.LayoutError, match="no foundation of this game could hold 8H"):
        position("chessboard", "t1", f1="9S", f2="8H")


def test_a_removed_pair_is_not_taken_for_the_choice_of_a_base():
    discard = {"count": 1, "capacity": "unlimited", "build": "none", "spaces": "none"}
    rules = {"pairs": {"direction": "same-rank"}, "foundation": discard | {"slots": "any"}}
    game = position(pk.load("chessboard").with_rules(rules), "t3", t1="5H", t2="5S")
    game.play("t1-t2")
    assert game.variant.from_layout(game.layout()).view().base is game.view().base is None


@pytest.mark.parametrize("number", [5, 2**64 - 1])
def test_a_layout_keeps_the_redeal_to_come_even_through_javascript(number):
    game = played("duchess", number, 1)
    twin = game.variant.from_layout(json.loads(json.dumps(game.layout()), parse_int=as_double))
    for _ in range(37):
        assert twin.play("deal") == game.play("deal")
    assert twin.layout() == game.layout()
    assert game.view().redeals_used == 1


def as_double(digits):
    return int(float(digits))


def test_a_card_played_to_the_stock_reads_back_face_up():
    variant = pk.load("klondike").with_rules(stock={"spaces": "any"})
    game = position(variant, "w1", t1="9H")
    game.play("t1-s1")
    assert variant.from_layout(game.layout()).layout()["stock"] == [["9H"]]
