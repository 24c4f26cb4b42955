"""Boards in lines of text. The samples are our own."""

from itertools import zip_longest

import pytest

import patiencekit as pk
from positions import cards_of

FREECELL = pk.load("freecell")
HOME = "Foundations: H-J C-K D-K S-Q\n"
"""All but KH, QH and KS."""


def piles(text, variant=FREECELL):
    """The piles that hold cards, but for the foundations."""
    game = variant.from_layout(text)
    held = {pile: cards_of(game, pile) for pile in variant.piles if pile[0] != "f"}
    return {pile: cards for pile, cards in held.items() if cards}


def tops(game):
    return {str(pile.top): len(pile.cards) for pile in game.view().of_kind("foundation")}


def error(text, variant=FREECELL):
    with pytest.raises(pk.LayoutError) as caught:
        variant.read_board(text)
    return str(caught.value)


def in_rows(layout, gap):
    rows = zip_longest(*layout["tableau"], fillvalue=gap)
    others = pk.format_layout(layout | {"tableau": []})
    return others, "".join(" ".join(f"{card:4}" for card in row) + "\n" for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        "t1: KH QH\nCells:\nKS",
        "Cells:\nKS\nColumn 1: KH QH",
        "Freecells:\nKS\nTableau:\nKH QH",
        "KH QH\nFree cells:\nKS",
        "Cells:\nKS\n\nKH QH",
        "Cell 1:\nKS\nColumn 1:\nKH\nQH",
        "CELLS\nKS\n\nTABLEAU\n1. KH QH\n2. empty",
        "## Cells\nKS\n## Tableau\nKH QH",
        "# cells\nCells: KS\n# tableau\nTableau:\nPile 1: KH QH",
    ],
)
def test_cards_under_a_heading_belong_to_it(text):
    assert piles(HOME + text) == {"t1": "KH QH", "c1": "KS"}


def test_cards_under_a_stock_heading_can_be_dealt_for_a_win():
    text = "Foundations: H-T C-K D-K S-K\nt1: KH\nStock:\nQH\nJH"
    board = pk.load("agnes-bernauer").read_board(text)
    assert board.layout()["stock"] == [["<QH>", "<JH>"]]
    assert "JH is drawn first" in board.notes[0]
    assert pk.solve(board.game()).verdict == "winnable"


def test_a_tableau_heading_is_no_column():
    layout = FREECELL.deal("ms:11982").layout()
    text = "Tableau:\n" + "\n".join(map(" ".join, layout["tableau"]))
    assert FREECELL.from_layout(text).layout() == layout


@pytest.mark.parametrize(
    "foundations",
    [
        "Foundations:\nH-J C-K D-K S-Q\n",
        "Foundations: JH KC KD QS\n",
        "Foundations:\nJH KC KD QS\n\n",
        "Foundations:\nJH\nKC\nKD\nQS\nTableau:\n",
        "Decks: H-J C-K D-K S-Q\n",
    ],
)
def test_foundations_may_be_given_by_their_top_cards(foundations):
    game = FREECELL.from_layout(foundations + "KH QH\nKS")
    assert tops(game) == {"JH": 11, "KC": 13, "KD": 13, "QS": 12}
    assert [cards_of(game, "t1"), cards_of(game, "t2")] == ["KH QH", "KS"]


def test_the_cards_that_are_left_show_a_dealt_base():
    game = pk.load("canfield").from_layout("Foundations: 6H 6C 6D 4S\nt1: 6S 5S")
    assert (game.view().base, tops(game)["4S"]) == (7, 11)


def test_a_numbered_foundation_must_list_every_card():
    spades = FREECELL.with_rules(deck={"ranks": 3, "suits": 1})
    assert piles("Foundations: 2S\nt1: 3S", spades) == {"t1": "3S"}
    assert error("f1: 2S\nt1: 3S", spades).endswith("missing: AS")


def test_the_cards_that_every_deal_puts_on_the_foundations_may_be_left_out():
    variant = pk.load("beleaguered-castle")
    layout = variant.deal(4).layout()
    board = variant.read_board("\n".join(map(" ".join, layout["tableau"])))
    assert board.layout() == layout and "AC AD AH AS" in board.notes[0]


def test_fc_solves_empty_freecells_line_is_no_heading():
    assert piles(HOME + "Freecells:\nKS\nKH QH") == {"t1": "KS", "t2": "KH QH"}
    assert piles(HOME + "Freecells:\nKS\n\nKH QH" + "\n" * 6) == {"t1": "KS", "t3": "KH QH"}


def test_an_empty_pile_that_every_column_follows_is_no_heading():
    read = piles(HOME + "Waste:\nKS\n:\nKH\n:\n:\n:\nQH", pk.load("klondike"))
    assert read == {"t1": "KS", "t3": "KH", "t7": "QH"}


@pytest.mark.parametrize("text", ["Cells:\nKS\nKH QH", "Freecells:\nKS\n\nKH QH"])
def test_lines_that_could_be_a_headings_or_columns_are_refused(text):
    assert error(HOME + text).startswith("line 2: it is not clear which lines")


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (HOME + "\nKH QH\nKS\n\n\n\n\n\n", ["t2", "t3"]),
        (HOME + "KH QH\n\n\nKS", ["t1", "t4"]),
        (HOME + "KH QH\n# A remark.\nKS", ["t1", "t2"]),
        (HOME + "\n: KH QH\n\n: KS", ["t1", "t2"]),
        (HOME + "Tableau:\n\nKH QH\n\nKS", ["t1", "t2"]),
        ("\nKH QH\nKS\n" + HOME, ["t1", "t2"]),
    ],
)
def test_a_blank_line_is_an_empty_column_only_in_fc_solves_format(text, places):
    assert list(piles(text)) == places


def test_a_double_spaced_board_has_no_empty_column():
    layout = FREECELL.deal(2).layout()
    assert FREECELL.from_layout("\n\n".join(map(" ".join, layout["tableau"]))).layout() == layout


@pytest.mark.parametrize("gap", ["", "-"])
@pytest.mark.parametrize("name", ["freecell", "klondike", "golf", "spider", "pyramid"])
def test_rows_are_refused_until_they_are_called_rows(name, gap):
    variant = pk.load(name)
    layout = variant.deal(3).layout()
    others, rows = in_rows(layout, gap)
    assert "look like rows" in error(others + "Tableau:\n" + rows, variant)
    assert variant.from_layout(others + "Rows:\n" + rows).layout() == layout


def test_rows_from_the_middle_of_a_game_are_doubted_too():
    game = FREECELL.deal("ms:11982")
    game.play("t8-c1")
    game.play("t8-c2")
    others, rows = in_rows(game.layout(), "")
    assert "look like rows" in error(rows + others)


def test_columns_that_look_like_rows_can_be_called_columns():
    _, rows = in_rows(FREECELL.deal("ms:11982").layout(), "")
    assert "look like rows" in error(rows)
    assert piles("Columns:\n" + rows)["t7"] == "KC 8D 2S 3S"


def test_a_square_tableau_is_read_in_columns_with_a_note():
    square = FREECELL.with_rules(deck={"ranks": 4}, tableau={"count": 4})
    columns = square.deal(1).layout()["tableau"]
    board = square.read_board("\n".join(map(" ".join, columns)))
    assert board.layout()["tableau"] == columns and "put Rows: above" in board.notes[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("KS KH - - - - - -\n     QH", "line 4: write - for each pile"),
        ("KS KH\nQH", "line 3: write - for each pile"),
        ("KS KH - - - - - -\n- - QH", "line 4: QH lies on no card"),
        ("KS KH QH - - - - - -", "line 3: the row has 9 places"),
    ],
)
def test_a_row_must_show_where_its_cards_lie(rows, message):
    assert error(HOME + "Rows:\n" + rows).startswith(message)


def test_a_talon_lists_the_first_card_drawn_first():
    golf = pk.load("golf").with_rules(
        deck={"ranks": 4, "suits": 1}, tableau={"count": 1, "deal": 1}
    )
    board = "{}: 3S 4S\nFoundations: 2S\nAS"
    talon, stock = (golf.from_layout(board.format(label)) for label in ("Talon", "Stock"))
    for game in (talon, stock):
        game.play("deal")
    assert (cards_of(talon, "f1"), cards_of(stock, "f1")) == ("2S 3S", "2S 4S")


def test_a_deck_line_does_not_say_which_end_is_the_top():
    assert "Write Talon: if" in error("Deck: 2H 3H", pk.load("golf"))


def test_a_talon_in_arrows_has_the_waste_before_it():
    text = "Foundations: H-9 C-K D-K S-K\nTalon: TH JH ==> QH KH <==\n"
    layout = pk.load("klondike").from_layout(text).layout()
    assert (layout["waste"], layout["stock"]) == ([["JH", "TH"]], [["<KH>", "<QH>"]])


def test_the_generators_hidden_cards_show_in_a_game_that_hides_none():
    text = "Talon: JH\nFoundations: H-T C-K D-K S-K\n<QH> KH"
    assert piles(text, pk.load("whitehead"))["t1"] == "QH KH"
    assert piles(text, pk.load("klondike"))["t1"] == "?? KH"


def test_a_board_that_hides_no_card_of_a_hidden_game_gets_a_note():
    assert "read as face up" in pk.load("klondike").read_board(HOME + "KH QH KS").notes[0]


def test_a_line_of_reserves_gives_each_a_card_where_they_hold_one():
    assert piles(HOME + "Reserve: KS - QH\nKH", pk.load("flower-garden")) == {
        "t1": "KH",
        "r1": "KS",
        "r3": "QH",
    }
    assert "one pile or several" in error(HOME + "Reserve: KS QH\nKH", pk.load("agnes-bernauer"))


@pytest.mark.parametrize(("left", "verdict"), [("8C", "winnable"), ("9C", "unwinnable")])
def test_the_top_of_a_hole_stands_for_all_that_is_gone(left, verdict):
    board = pk.load("black-hole").read_board(f"[START BOARD]\nFoundations: 7D\n: {left}\n")
    assert board.notes == ("What is not listed is taken to lie under 7D: 50 cards.",)
    game = pk.Game.loads(board.game().dumps())
    assert (tops(game), pk.solve(game).verdict) == ({"7D": 51}, verdict)


def test_two_holes_each_get_one_of_the_top_cards():
    variant = pk.load("binary-star")
    layout = variant.deal(1).layout()
    text = "Foundations: AS KH\n" + "\n".join(map(" ".join, layout["tableau"]))
    assert variant.from_layout(text).layout() == layout
    assert list(tops(variant.from_layout("Foundations: 5H 9C\n6H"))) == ["5H", "9C"]


def test_cards_forgotten_in_a_new_deal_do_not_go_into_the_hole():
    variant = pk.load("black-hole")
    forgotten, *columns = variant.deal(1).layout()["tableau"]
    message = error("Foundations: AS\n" + "\n".join(map(" ".join, columns)), variant)
    assert set(message.partition("missing: ")[2].split()) == set(forgotten)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_board_with_suit_symbols_is_read_as_people_save_it(encoding):
    symbols = str.maketrans("CDHS", "♣♦♥♠")
    for deal in range(1, 21):
        layout = FREECELL.deal(deal).layout()
        columns = "\r\n".join(map(" ".join, layout["tableau"])).translate(symbols)
        assert FREECELL.from_layout(columns.encode(encoding)).layout() == layout


def test_a_board_whose_encoding_is_misread_is_refused_with_the_cure():
    with pytest.raises(pk.LayoutError, match="save it as UTF-8 with a byte-order mark"):
        pk.load("freecell").from_layout("7♦ 6♠ K♥".encode("utf-16-le").decode("utf-16-be"))
