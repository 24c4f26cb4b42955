"""Maze, against its own rules."""

import pytest

import patiencekit as pk
from positions import moves_of

CLUBS, DIAMONDS, HEARTS, SPADES = ([rank + suit for rank in "A23456789TJQ"] for suit in "CDHS")
GAP = [None]
SORTED = CLUBS + DIAMONDS + HEARTS + SPADES + GAP * 6


def maze(places):
    tableau = [[card] if card else [] for card in places]
    kings = ["KC", "KD", "KH", "KS"]
    return pk.load("maze").from_layout({"tableau": tableau, "foundation": [kings]})


def swapped(places, one, other):
    """The places with two of them exchanged, counting from 1."""
    places = list(places)
    places[one - 1], places[other - 1] = places[other - 1], places[one - 1]
    return places


def cards_for(places, gap):
    moves = (move.split("-") for move in moves_of(maze(places)))
    return {places[int(source[1:]) - 1] for source, target in moves if target == f"t{gap}"}


@pytest.mark.parametrize("deal", range(1, 6))
def test_the_kings_and_the_last_two_places_make_six_gaps(deal):
    layout = pk.load("maze").deal(deal).layout()
    assert sorted(layout["foundation"][0]) == ["KC", "KD", "KH", "KS"]
    assert sorted(map(len, layout["tableau"])) == [0] * 6 + [1] * 48
    assert layout["tableau"][52:] == [[], []]


def test_a_gap_takes_the_card_after_its_left_neighbour_or_before_its_right():
    places = swapped(swapped(SORTED, 4, 52), 5, 20)
    assert places[2:5] == ["3C", None, "8D"]
    assert cards_for(places, 4) == {"4C", "7D"}


def test_a_row_reads_on_into_the_next():
    assert cards_for(swapped(swapped(SORTED, 10, 52), 11, 20), 10) == {"TC", "7D"}
    assert cards_for(swapped(swapped(SORTED, 9, 52), 10, 20), 9) == {"9C", "7D"}


def test_the_last_place_is_next_to_the_first():
    assert cards_for(swapped(SORTED, 1, 20), 54) == {"7D"}
    assert cards_for(swapped(swapped(SORTED, 1, 52), 20, 54), 1) == {"9D", "AC"}


def test_any_ace_follows_a_queen_but_no_queen_goes_before_an_ace():
    places = swapped(SORTED, 5, 52)
    assert cards_for(places, 49) == {"AC", "AD", "AH", "AS"}
    assert cards_for(places, 54) == set()


def test_a_gap_between_gaps_takes_nothing_and_there_is_no_redeal():
    places = swapped(SORTED, 5, 20)
    assert cards_for(places, 51) == set()
    assert "deal" not in moves_of(maze(places))


@pytest.mark.parametrize(
    "places",
    [
        SORTED,
        SORTED[5:] + SORTED[:5],
        GAP + HEARTS + GAP * 2 + CLUBS + SPADES + GAP * 3 + DIAMONDS,
    ],
)
def test_four_unbroken_suits_win_wherever_they_lie(places):
    assert maze(places).status == "won"


@pytest.mark.parametrize("one, other", [(48, 50), (5, 17), (5, 6)])
def test_a_gap_or_a_stray_card_within_a_suit_does_not_win(one, other):
    assert maze(swapped(SORTED, one, other)).status != "won"
