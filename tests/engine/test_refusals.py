import pytest

import patiencekit as pk
from positions import moves_of, position, refusal


@pytest.mark.parametrize(
    ("name", "piles", "move", "reason"),
    [
        ("fortress", {}, "t1-t11", "there is no pile t11: this game has t1 to t10 and f1 to f4"),
        ("fortress", {}, "t1-t2", "t1 is empty"),
        ("fortress", {"t1": "5H"}, "t1-t1", "a card must move to another pile"),
        ("fortress", {"t1": "5H"}, "t1-t2:2", "t1 has 1 card, so 2 cannot move"),
        (
            "fortress",
            {"t1": "5H", "t2": "7H"},
            "t1-t2",
            "the five of hearts cannot go on the seven of hearts: a card must be one rank lower",
        ),
        (
            "fortress",
            {"t1": "6S", "t2": "7H"},
            "t1-t2",
            "the six of spades cannot go on the seven of hearts: a card must be of the same suit",
        ),
        ("fortress", {"t1": "KH", "t2": "AH"}, "t1-t2", "ranks do not wrap round"),
        ("chessboard", {"t1": "5H"}, "t1-f1", "f1 belongs to the clubs"),
        ("klondike", {"t1": "5H"}, "t1-t2", "a space takes only a king"),
        ("klondike", {"t1": "7S 6C", "t2": "8H"}, "t1-t2:2", "seven of spades is not a run"),
        ("klondike", {"t1": "<7S> 6H", "t2": "8H"}, "t1-t2:2", "a face-down card cannot move"),
        ("freecell", {"t1": "5H", "c1": "6S"}, "t1-c1", "a cell holds only 1 card"),
    ],
)
def test_a_refusal_names_the_rule_in_a_players_words(name, piles, move, reason):
    assert reason in refusal(position(name, "t7", **piles), move)


def test_text_that_is_no_move_is_refused_with_examples():
    assert "Write t1-f2, t2-t4:3" in refusal(pk.load("fortress").deal(1), "ace up")


@pytest.mark.parametrize("lift", ["runs", "longest-run", "pile", "any"])
def test_a_face_down_card_never_completes_a_run(lift):
    klondike = pk.load("klondike").with_rules(tableau={"move": lift})
    assert "t1-t2:2" in moves_of(position(klondike, "s1", t1="7S 6H", t2="8H"))
    assert "t1-t2:2" not in moves_of(position(klondike, "s1", t1="<7S> 6H", t2="8H"))


def test_nothing_is_built_on_a_face_down_card():
    blind = pk.load("klondike").with_rules(tableau={"face-up": "none"})
    game = position(blind, "s1", t1="<7S>", w1="6H")
    assert refusal(game, "w1-t1") == "nothing may go on a face-down card"
