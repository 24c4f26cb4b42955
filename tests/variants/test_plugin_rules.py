"""Aces Up, Osmosis, Curds and Whey, and Accordion."""

import ast
from pathlib import Path

import pytest

import patiencekit as pk
import patiencekit_variants
from positions import cards_of, moves_of, position, refusal


def test_the_plugin_imports_only_the_public_api():
    for path in Path(patiencekit_variants.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", ""), *(alias.name for alias in node.names)]
                assert not [name for name in names if name.startswith("patiencekit.")], path
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "pk":
                assert node.attr in pk.__all__


def test_aces_up_discards_the_lower_of_a_suit_with_aces_high():
    game = position("aces-up", "s1", t1="AH", t2="KH", t3="2S 9C", t4="3S")
    assert moves_of(game) == {"t2-f1", "deal"}
    assert "a higher card of the same suit" in refusal(game, "t1-f1")


def test_aces_up_is_won_when_the_aces_stand_alone_in_a_row():
    discards = " ".join(r + s for r in "23456789TJQK" for s in "CDHS").removesuffix(" KS")
    game = position("aces-up", "t4", t1="AC AD", t2="AH", t3="AS", f1=discards)
    game.play("t4-f1")
    assert game.status == "playing"
    game.play("t1-t4")
    assert game.status == "won"


def test_osmosis_takes_any_card_of_its_suit_on_the_first_foundation():
    game = position("osmosis", "s1", f1="7H", t1="2H", t2="2S", t3="7S")
    assert moves_of(game) == {"t1-f1", "t3-f2", "deal"}


def test_a_rank_seeps_down_one_foundation_at_a_time():
    game = position("osmosis", "s1", f1="7H 2H", f2="7S", f3="7C", t1="2C", t2="2S")
    assert refusal(game, "t1-f3") == "there is no two on f2 yet"
    game.play("t2-f2")
    assert "t1-f3" in moves_of(game)


def test_curds_and_whey_moves_a_run_of_either_kind_but_no_mix():
    game = position("curds-and-whey", "t13", t1="8H 7H 7S", t2="7C", t3="9H", t4="5D 4D", t5="5S")
    assert {"t1-t2:2", "t4-t5:2"} <= moves_of(game)
    assert "not a run" in refusal(game, "t1-t3:3")


def test_curds_and_whey_is_won_with_four_whole_suits():
    piles = {f"t{n}": " ".join(r + s for r in "KQJT98765432A") for n, s in enumerate("CDHS", 1)}
    game = position("curds-and-whey", "t5", **piles | {"t4": piles["t4"].removesuffix(" AS")})
    assert game.status == "playing"
    game.play("t5-t4")
    assert game.status == "won"


def line(**piles):
    """An Accordion whose other cards lie under the king of spades, at the far right."""
    return position("accordion", "t52", t52="KS", **piles)


def test_accordion_deals_the_whole_deck_in_a_line():
    assert [len(pile[0]) for pile in pk.load("accordion").deal(1).layout()["tableau"]] == [2] * 52


@pytest.mark.parametrize("places", [(1, 2, 3, 4, 5), (2, 9, 10, 30, 44)])
def test_a_pile_goes_one_or_three_piles_to_the_left_with_gaps_not_counted(places):
    piles = [f"t{place}" for place in places]
    game = line(**dict(zip(piles, ["2H", "3H", "4H", "5H", "6H"], strict=True)))
    last = piles[-1]
    assert {m.target for m in game.legal_moves() if m.source == last} == {piles[3], piles[1]}
    assert "first or the third" in refusal(game, f"{last}-{piles[2]}")
    assert "to its left" in refusal(game, f"{piles[3]}-{last}")


def test_the_top_cards_must_match_and_the_whole_pile_moves():
    game = line(t1="9C", t2="2C 9H", t3="3H 4D")
    assert moves_of(game) == {"t2-t1:2"}
    assert "suit or their rank" in refusal(game, "t3-t2:2")
    game.play("t2-t1:2")
    assert cards_of(game, "t1") == "9C 2C 9H"


def test_accordion_is_won_with_one_pile_and_lost_with_no_fold():
    game = line(t1="2S")
    game.play("t52-t1:51")
    assert game.status == "won"
    assert line(t1="2H").status == "lost"
