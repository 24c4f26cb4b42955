"""Each ability of the rule language on a small table, with its refusal."""

import pytest
import yaml

import patiencekit as pk
from positions import cards_of, moves_of, position, problems, refusal

# The cards that a test does not name lie out of play on r1.
BARE = """
reserve: {deal: rest, move: none}
tableau: {count: 3}
foundation: {}
"""
STOCK = "stock: {deal: 6}\nwaste: {}\n"


def rules(text=""):
    return pk.default_catalog().from_text(BARE, "bare").with_rules(yaml.safe_load(text) or {})


def table(text, **piles):
    return position(rules(text), "r1", **piles)


@pytest.mark.parametrize(
    ("build", "onto", "fits", "misfit", "reason"),
    [
        ("{suit: same-colour}", "7H", "6D", "6S", "of the same colour"),
        ("{suit: different}", "7H", "6D", "6H", "of a different suit"),
        ("{direction: same-rank}", "7H", "7S", "6H", "the same rank"),
        ("{step: 2}", "7H", "5S", "6S", "2 ranks lower"),
        ("{step: 3, direction: up, wrap: true}", "QH", "2S", "AS", "3 ranks higher"),
        ("{direction: any, sum: 10}", "7H", "3S", "4S", "add up to 10"),
        ("[{suit: same}, {direction: same-rank}]", "7H", "7S", "6S", "; or else"),
    ],
)
def test_a_build_takes_one_card_and_says_why_not_another(build, onto, fits, misfit, reason):
    game = table(f"tableau: {{build: {build}}}", t1=onto, t2=fits, t3=misfit)
    assert "t2-t1" in moves_of(game)
    assert reason in refusal(game, "t3-t1")


def test_not_onto_closes_a_card():
    game = table("tableau: {build: {not-onto: hearts}}", t1="7H", t2="7S", t3="6C")
    assert "t3-t2" in moves_of(game)
    assert "nothing may go on a heart" in refusal(game, "t3-t1")


def test_wrap_from_base_moves_the_break_to_the_base_rank():
    text = "tableau: {count: 4, build: {wrap: from-base}}\nfoundation: {base: seven}"
    game = table(text, t1="AH", t2="KS", t3="7H", t4="6S")
    assert "t2-t1" in moves_of(game)
    assert "past the base rank" in refusal(game, "t4-t3")


@pytest.mark.parametrize(
    ("keys", "cards", "counts"),
    [
        ("move: one", "9C 8H 7H", [1]),
        ("move: runs", "2C 9C 8H 7H", [1, 2, 3]),
        ("move: runs, run: {suit: same}", "2C 9C 8H 7H", [1, 2]),
        ("move: runs, run: [{direction: up}, {direction: down}]", "9C 8H 7H 8S", [1, 2]),
        ("move: longest-run", "2C 9C 8H 7H", [3]),
        ("move: pile", "9C 8H 7H", [3]),
        ("move: pile", "2C 9C 8H 7H", []),
        ("move: [one, pile]", "9C 8H 7H", [1, 3]),
        ("move: any", "<KS> 2C 9C 7H", [1, 2, 3]),
        ("move: runs", "<9C> 8H 7H", [1, 2]),
        ("move: none", "9C", []),
        ("move: runs, receive: one", "9C 8H 7H", [1]),
        ("move: runs, spaces: {single: true}", "9C 8H 7H", [1]),
        ("move: runs, spaces: [eight, nine]", "9C 8H 7H", [2, 3]),
        ("move: runs, spaces: none", "9C 8H 7H", []),
        ("move: runs, capacity: [9, 2, 2]", "9C 8H 7H", [1, 2]),
        ("move: runs, capacity: [9, 2, 2], receive: complete", "9C 8H 7H", [2]),
    ],
)
def test_so_many_cards_may_move_to_a_space_and_the_rest_are_refused(keys, cards, counts):
    game = table(f"tableau: {{{keys}}}", t1=cards)
    assert [move.count for move in game.legal_moves() if move.target == "t2"] == counts
    for count in set(range(1, 5)) - set(counts):
        assert "left to right" not in refusal(game, f"t1-t2:{count}")


def test_the_top_card_of_a_pile_that_moves_whole_may_still_go_to_a_cell_or_a_foundation():
    assert moves_of(table("tableau: {move: pile}\ncell: {}", t1="9C AH")) == {"t1-f1", "t1-c1"}


def test_to_limits_where_a_groups_cards_go():
    game = table("cell: {to: foundation}", c1="AH")
    assert moves_of(game) == {"c1-f1"}
    assert "may only go to the foundations" in refusal(game, "c1-t1")


def test_takes_limits_where_a_groups_cards_come_from():
    game = table("cell: {}\ntableau: {takes: {from: cell}}", c1="6H", t1="7S", t2="6S")
    assert "c1-t1" in moves_of(game)
    assert "only from the cells" in refusal(game, "t2-t1")


@pytest.mark.parametrize(
    ("when", "holds", "fails"),
    [
        ("{empty: cell}", {}, {"c1": "2H"}),
        ("{filled: cell}", {"c1": "2H", "c2": "3H"}, {"c1": "2H"}),
        ("{at-most: {cards: 1, in: cell}}", {"c1": "2H"}, {"c1": "2H", "c2": "3H"}),
    ],
)
def test_a_condition_opens_a_space_allows_a_draw_and_wins(when, holds, fails):
    for text, move in (
        (f"tableau: {{spaces: {{when: {when}}}}}", "t1-t2"),
        (f"stock: {{deal: 6, draw-when: {when}}}\nwaste: {{}}", "deal"),
    ):
        piles = {"t1": "9S"} | ({"s1": "KS"} if move == "deal" else {})
        assert move in moves_of(table(f"cell: {{count: 2}}\n{text}", **piles, **holds))
        assert "only when" in refusal(table(f"cell: {{count: 2}}\n{text}", **piles, **fails), move)
    text = f"cell: {{count: 2}}\nwin: {when}"
    assert table(text, **holds).status == "won" != table(text, **fails).status


def test_none_switches_off_an_inherited_condition():
    strict = rules("tableau: {spaces: {cards: king, when: {empty: reserve}}}")
    loose = strict.with_rules(tableau={"spaces": {"when": "none"}})
    assert "t1-t2" not in moves_of(position(strict, "r1", t1="KS"))
    assert "t1-t2" in moves_of(position(loose, "r1", t1="KS"))


@pytest.mark.parametrize(
    ("strict", "lifted"),
    [
        ("tableau: {to: foundation}", {"tableau.to": "any"}),
        ("tableau: {takes: {from: reserve}}", {"tableau.takes.from": "any"}),
        ("first-move: {to: foundation}", {"first-move.to": "any"}),
        ("tableau: {peaks: 1}", {"tableau.peaks": "none"}),
        ("tableau: {covered-by: [[2], [], []]}", {"tableau.covered-by": "none"}),
    ],
)
def test_an_inherited_limit_can_be_lifted(strict, lifted):
    variant, piles = rules(strict), {"t1": "7S", "t2": "6H"}
    assert "t2-t1" not in moves_of(position(variant, "r1", **piles))
    assert "t2-t1" in moves_of(position(variant.with_rules(lifted), "r1", **piles))


def test_named_groups_of_one_kind_keep_their_own_rules():
    text = """
    tableau:
      - {name: left, count: 2, build: {direction: up}, to: right}
      - {name: right, count: 1}
    """
    game = table(text, t1="6H", t2="5S", t3="7C")
    assert moves_of(game) == {"t1-t3", "t3-t1"}


def test_a_refill_takes_from_the_first_source_that_has_a_card():
    text = STOCK + "tableau: {count: 1, refill: [waste, stock]}"
    game = table(text, t1="AH", w1="2H", s1="9C")
    game.play("t1-f1")
    assert cards_of(game, "t1") == "2H"
    assert game.play("t1-f1")[-1].automatic
    assert cards_of(game, "t1") == "9C"


@pytest.mark.parametrize(
    ("keys", "piles"),
    [
        ("draw-to: tableau", ["9C 2H", "3H", "9D 4H"]),
        ("draw-to: tableau, skip-spaces: true", ["9C 2H", "", "9D 3H"]),
        ("draw-to: tableau, draw: 2", ["9C 2H 5H", "3H", "9D 4H"]),
    ],
)
def test_a_stock_deals_round_its_piles_for_as_long_as_it_lasts(keys, piles):
    game = table(f"stock: {{deal: 6, {keys}}}", t1="9C", t3="9D", s1="5H 4H 3H 2H")
    game.play("deal")
    assert [cards_of(game, pile) for pile in ("t1", "t2", "t3")] == piles


def test_a_full_waste_stops_the_draw():
    game = table("stock: {deal: 6}\nwaste: {capacity: 1}", s1="5H 4H")
    game.play("deal")
    assert "no pile with room" in refusal(game, "deal")


def test_face_up_last_turns_a_card_only_when_it_is_alone():
    text = "cell: {face-up: last, capacity: 2, deal: 2}\ntableau: {count: 1, refill: cell}"
    game = table(text, t1="AH", c1="<9C> <2H>")
    assert cards_of(game, "c1") == "?? ??"
    assert "face-down" in refusal(game, "c1-f1")
    game.play("t1-f1")
    assert cards_of(game, "c1") == "9C"


def test_covered_by_frees_and_turns_a_card_once_its_covers_are_gone():
    game = table("tableau: {covered-by: [[3], [], []], spaces: none}", t1="<2H>", t3="AH")
    assert "covered by t3" in refusal(game, "t1-f1")
    game.play("t3-f1")
    assert moves_of(game) == {"t1-f1"}


@pytest.mark.parametrize(
    ("slots", "targets"),
    [
        ("in-order", "f1"),
        ("by-suit", "f3"),
        ("any", "f1 f2 f3 f4"),
        ("[spades, hearts, clubs, diamonds]", "f2"),
    ],
)
def test_slots_say_which_foundation_an_ace_starts(slots, targets):
    game = table(f"foundation: {{slots: {slots}}}\ntableau: {{spaces: none}}", t1="AH")
    assert moves_of(game) == {f"t1-{pile}" for pile in targets.split()}


def test_pairs_of_one_rank_are_removed():
    text = """
    pairs: {direction: same-rank}
    tableau: {build: none}
    foundation: {count: 1, capacity: unlimited, takes: none}
    """
    game = table(text, t1="7H", t2="7S", t3="8S")
    assert "are not a pair" in refusal(game, "t1-t3")
    game.play("t1-t2")
    assert cards_of(game, "f1") == "7H 7S"


def test_a_short_deck_builds_through_its_own_ranks():
    text = "deck: {suits: 2, ranks: [ace, seven, king]}"
    game = table(text, f1="AH", t1="7H", t2="KS")
    assert {"t1-f1", "t1-t2"} <= moves_of(game)
    assert (len(game.variant.deck), len(game.layout()["foundation"])) == (6, 2)


def test_by_piles_deals_one_pile_before_the_next():
    rows, piles = (
        rules(f"tableau: {{deal: 2}}\ndeal: {deal}").deal(1).layout()["tableau"]
        for deal in ("by-rows", "by-piles")
    )
    assert [card for pile in piles for card in pile] == [p[row] for row in (0, 1) for p in rows]


def test_then_deal_fills_only_empty_piles_and_only_once():
    text = STOCK + "first-move: {to: foundation, then-deal: tableau}"
    game = table(text, t1="AH", t2="9C", s1="5S 4S 2H")
    game.play("t1-f1")
    game.play("t1-f1")
    assert [cards_of(game, pile) for pile in ("t1", "t2", "t3")] == ["", "9C", "4S"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("first-move: {then-deal: tableau}", "then-deal: the game has no stock"),
        (STOCK + "first-move: {then-deal: foundation}", "the foundation cannot be dealt to"),
        (STOCK + "first-move: {then-deal: wast}", 'Did you mean "waste"?'),
        ("display: {squared: tablo}", 'display.squared: this game has no "tablo"'),
        ("cell: {capacity: 0, refill: tableau}", "holds no card cannot be refilled"),
    ],
)
def test_rules_that_cannot_be_followed_are_refused_at_their_line(text, problem):
    (line,) = problems(BARE + text)
    assert problem in line
    assert line.startswith(f"mine.yaml:{(BARE + text).count(chr(10)) + 1}:")
