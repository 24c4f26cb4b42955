import pytest

import patiencekit as pk
from positions import cards_of, moves_of, position, refusal

TEN_PILES, EIGHT_PILES = [6, 6] + [5] * 8, [7] * 4 + [6] * 4
PILES = {
    "fortress": TEN_PILES,
    "fortress-classic": TEN_PILES,
    "chessboard": TEN_PILES,
    "selective-castle": EIGHT_PILES,
    "streets-and-alleys": EIGHT_PILES,
    "beleaguered-castle": [6] * 8,
}
every_castle = pytest.mark.parametrize("name", PILES)
with_a_chosen_base = pytest.mark.parametrize("name", ["chessboard", "selective-castle"])


def whole_suit(suit, base="A"):
    ranks = "A23456789TJQK" * 2
    return " ".join(rank + suit for rank in ranks[ranks.index(base) :][:13])


@every_castle
def test_every_card_is_dealt_face_up_with_no_stock_waste_reserve_or_redeal(name):
    game = pk.load(name).deal(3)
    view = game.view()
    assert [len(pile.cards) for pile in view.of_kind("tableau")] == PILES[name]
    assert {pile.kind for pile in view.piles} == {"tableau", "foundation"}
    assert len({card for pile in view.piles for card in pile.cards} - {None}) == 52
    assert view.redeals_left == 0
    assert refusal(game, "deal") == "this game has no stock"


def test_beleaguered_castle_starts_with_the_aces_on_the_foundations():
    game = pk.load("beleaguered-castle").deal(3)
    assert [cards_of(game, f"f{n}") for n in range(1, 5)] == ["AC", "AD", "AH", "AS"]


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("fortress", {"6H 7H"}),
        ("fortress-classic", {"6H 7H", "8H 7H"}),
        ("chessboard", {"6H 7H", "8H 7H", "KH AH", "AH KH"}),
        ("selective-castle", {"6H 7H", "6S 7H", "6D 7H", "KH AH", "KS AH"}),
        ("streets-and-alleys", {"6H 7H", "6S 7H", "6D 7H"}),
        ("beleaguered-castle", {"6H 7H", "6S 7H", "6D 7H"}),
    ],
)
def test_each_castle_builds_by_its_own_direction_suit_and_wrap(name, allowed):
    def builds(pair):
        card, onto = pair.split()
        return "t1-t2" in moves_of(position(name, "t3", t1=card, t2=onto))

    on_seven = [f"{card} 7H" for card in ("6H", "8H", "6S", "6D", "8S", "5H", "7S")]
    assert set(filter(builds, [*on_seven, "KH AH", "AH KH", "KS AH"])) == allowed


@every_castle
def test_one_card_moves_at_a_time(name):
    game = position(name, "t3", t1="7H 6H", t2="8H")
    assert refusal(game, "t1-t2:2") == "only one card at a time may leave a tableau pile"


@every_castle
def test_an_empty_pile_takes_any_card(name):
    for card in whole_suit("S").split():
        assert "t1-t2" in moves_of(position(name, "t1", t1=card))


@every_castle
def test_each_foundation_belongs_to_one_suit(name):
    game = position(name, "t2", t1="AH")
    assert {move for move in moves_of(game) if move.startswith("t1-f")} == {"t1-f3"}


@every_castle
def test_foundations_build_up_in_suit_and_give_nothing_back(name):
    game = position(name, "t5", f3="AH 2H", t1="3H", t2="3D", t3="4H")
    assert {move for move in moves_of(game) if "f3" in move} == {"t1-f3"}
    assert refusal(game, "f3-t1") == "cards cannot be taken from a foundation"


@pytest.mark.parametrize("name", ["fortress", "fortress-classic", "streets-and-alleys"])
def test_a_fixed_base_is_the_ace(name):
    game = position(name, "t2", t1="2H")
    assert refusal(game, "t1-f3") == "f3 must start with the ace of hearts"


@with_a_chosen_base
def test_the_first_card_founded_binds_the_other_foundations(name):
    game = position(name, "t4", t1="9H", t2="5S", t3="9C")
    assert {"t1-f3", "t2-f4", "t3-f1"} <= moves_of(game)
    assert pk.BaseChosen(9) in game.play("t1-f3")
    assert refusal(game, "t2-f4") == "f4 must start with the nine of spades"
    assert "t3-f1" in moves_of(game)


@with_a_chosen_base
def test_tableau_moves_may_come_before_the_choice_and_never_make_it(name):
    game = position(name, "t3", t1="AH", t2="2H")
    assert game.play("t1-t2") == [pk.Moved("t1", "t2", (pk.Card.parse("AH"),))]
    assert game.view().base is None


@with_a_chosen_base
def test_undo_takes_the_choice_back(name):
    game = position(name, "t4", t1="9H", t2="5S")
    game.play("t1-f3")
    game.undo()
    game.play("t2-f4")
    assert game.view().base == 5


@with_a_chosen_base
def test_foundations_go_from_king_to_ace_and_thirteen_on_each_wins(name):
    suits = {f"f{n}": whole_suit(suit, "2") for n, suit in enumerate("CDHS", 1)}
    game = position(name, "t1", **suits | {"f4": suits["f4"].removesuffix(" AS")})
    assert game.status == "playing"
    game.play("t1-f4")
    assert (game.status, game.legal_moves()) == ("won", [])
    assert refusal(game, "t1-t2") == "the game is already won"


def test_a_game_with_no_legal_move_is_lost():
    tops = ["3C", "5C", "7C", "9C", "3D", "5D", "7D", "9D", "3H", "5H"]
    game = position("fortress", "t1", **{f"t{n}": card for n, card in enumerate(tops, 1)})
    assert (game.status, game.legal_moves()) == ("lost", [])


def test_relocating_a_lone_card_is_legal_but_does_not_keep_a_game_from_being_lost():
    game = position(
        pk.load("fortress").with_rules(tableau={"spaces": "king"}), "t1", t1="5C", t2="KH"
    )
    assert "t2-t3" in moves_of(game)
    assert game.is_idle("t2-t3")
    assert game.status == "lost"


def test_each_fortress_names_the_other():
    assert "fortress-classic" in pk.load("fortress").description
    assert "fortress" in pk.load("fortress-classic").description
