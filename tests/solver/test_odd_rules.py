"""Rules that no shipped game has, each at the edge of one of the solver's arguments."""

import pytest

import patiencekit as pk
from hunt_verdicts import hunt
from odd_rules import SHAPES
from patiencekit.primitives import Face
from patiencekit.solver.kernel import Kernel
from patiencekit.solver.result import Budget
from patiencekit.solver.solve import kernel_for
from plugging import game_with, part


def game_of(ranks, layout, suits=1, **rules):
    variant = pk.load({"deck": {"suits": suits, "ranks": ranks}, "foundation": {}} | rules)
    return variant.from_layout(layout.replace(" / ", "\n"))


def assert_won_by(game, line):
    """The engine shows that there is a win, so the solver must find one."""
    played = game.copy()
    for move in line.split():
        played.play(move)
    for move in pk.auto_finish(played):
        played.play(move)
    assert played.status == "won"
    assert pk.solve(game).verdict == "winnable"


def test_a_card_carried_off_a_reserve_can_be_built_on():
    game = game_of(
        6,
        "t1: 6S / t2: 4S AS 2S / r1: 5S 3S",
        tableau={"count": 2, "deal": 2, "spaces": "none"},
        reserve={"deal": 2, "move": "any"},
    )
    assert_won_by(game, "r1-t1:2 t2-t1")


def test_a_card_carried_off_the_waste_can_be_built_on():
    game = game_of(
        6,
        "t1: 6S / t2: 4S AS 2S / w1: 5S 3S",
        tableau={"count": 2, "deal": 2, "spaces": "none"},
        stock={},
        waste={"move": "any"},
    )
    assert_won_by(game, "w1-t1:2 t2-t1")


def test_a_card_carried_off_a_foundation_can_be_built_on():
    game = game_of(
        4,
        "t1: 3H / t2: 4S 4H AH 2H / f1: AS 2S 3S",
        suits=2,
        tableau={"count": 2, "deal": "rest", "build": {"suit": "alternate"}, "spaces": "none"},
        foundation={"move": "runs"},
    )
    assert_won_by(game, "f1-t1:2 t2-t1 t2-f2 t1-f2 t1-t2 t1-f1 t2-f1")


def test_it_matters_which_of_two_like_cards_is_buried_by_cards_that_are_no_run():
    game = game_of(
        6,
        "t1: 6H AS 4S / t2: AH 2H 4H 3S 5S / r1: 6S / r2: 3H / r3: 2S 5H",
        suits=2,
        tableau={"count": 3, "deal": "rest", "move": "runs", "spaces": "none"},
        foundation={"move": "one"},
        reserve={"count": 3, "deal": 1, "move": "runs", "run": {"direction": "any"}},
    )
    assert_won_by(game, "t1-t2 t1-f1 t2-t1:2 t2-t1 r3-t1:2 t2-t1 r2-t1 t2-t1")


def test_a_reserve_card_cannot_wait_if_the_draw_waits_for_it():
    game = game_of(
        4,
        "t1: 4S / r1: 3S / s1: <2S> <AS>",
        tableau={"count": 1, "deal": 1, "spaces": "none"},
        reserve={"deal": 1},
        stock={"draw-when": {"empty": "reserve"}},
        waste={},
    )
    assert_won_by(game, "r1-t1 deal w1-f1 deal")


def test_a_foundation_builds_on_from_its_start_whatever_its_base():
    game = game_of(
        6,
        "t1: 6S AS 5S 4S / f1: 3S / f2: 2S",
        tableau={"count": 1, "deal": "rest"},
        foundation=[
            {"start": "three", "capacity": 3},
            {"start": "two", "capacity": 3, "base": "six", "build": {"direction": "down"}},
        ],
    )
    assert_won_by(game, "")


def test_like_piles_differ_if_an_unlike_one_is_refilled_between_them():
    game = game_of(
        6,
        "t1: 6S 5S / r1: 4S AS 2S / s1: <3S>",
        tableau={
            "deal": [2, 0, 0],
            "capacity": [6, 1, 6],
            "move": "runs",
            "spaces": "six",
            "refill": "waste",
        },
        reserve={"deal": 3},
        stock={},
        waste={},
    )
    assert_won_by(game, "t1-t3:2 deal r1-t1")


@pytest.mark.parametrize(
    ("rules", "way_in"),
    [
        ({"stock": {"draw-to": "tableau", "spaces": {"from": "reserve"}}}, "s1"),
        (
            {
                "stock": {"draw-to": "tableau", "refill": "cell"},
                "cell": {"spaces": {"from": "reserve"}, "move": "none"},
            },
            "c1",
        ),
    ],
    ids=["by a move", "by a refill"],
)
def test_the_order_of_piles_matters_while_an_empty_stock_can_be_filled(rules, way_in):
    game = game_of(
        5,
        "t1: 2S / r1: AS 3S 4S 5S",
        tableau={
            "deal": [1, 0],
            "build": "none",
            "spaces": {"cards": "two", "when": {"empty": "stock"}},
        },
        reserve={"deal": 4},
        **rules,
    )
    assert_won_by(game, "t1-t2" + f" r1-{way_in} deal" * 3)


@pytest.mark.parametrize(
    ("stock", "layout"),
    [
        ({"face-up": "last", "move": "one"}, "t1: 3S / s1: <2S> <AS>"),
        ({"face-up": "top", "move": "any", "to": "tableau"}, "t1: 3S / s1: <2S> <AS>"),
        ({"build": {}, "draw": 1, "draw-to": "tableau"}, "t1: AS 2S / s1: <3S>"),
    ],
    ids=["played", "carried", "built on"],
)
def test_a_face_down_card_of_the_stock_is_out_of_play(stock, layout):
    game = game_of(
        3,
        layout,
        tableau={"count": 1, "deal": 1, "spaces": "none"},
        stock={"draw": "none"} | stock,
    )
    assert pk.solve(game).verdict == "unwinnable"


def test_a_pair_on_the_foundation_leaves_no_base_to_choose():
    game = game_of(
        6,
        "t1: 2S 3S 4S 4H / t2: 3H 5H 5S 2H / t3: AS 6H 6S AH",
        suits=2,
        tableau={
            "count": 3,
            "deal": "rest",
            "build": {"wrap": "from-base"},
            "move": "any",
            "spaces": "six",
        },
        foundation={
            "count": 1,
            "capacity": "unlimited",
            "base": "chosen",
            "build": {"direction": "up-or-down", "suit": "any", "wrap": False},
        },
        cell={},
        pairs={"sum": 7},
    )
    assert pk.solve(game).verdict == "winnable"


def test_no_safe_move_goes_to_a_foundation_that_holds_nothing():
    game = game_of(
        3,
        "t1: 3S 2S AS",
        tableau={"count": 1, "deal": "rest", "build": "none"},
        foundation=[{"capacity": 0}, {"base": "two", "capacity": 2}],
        win={"empty": "tableau"},
    )
    assert pk.autoplay(game) == []
    assert pk.solve(game).verdict == "unwinnable"


def test_no_card_is_safe_once_a_plugin_has_dealt_to_the_wrong_foundation():
    def deal(self, table):
        ace = pk.Card.parse("AS")
        table.deck.remove(ace)
        table.piles["f1"].append(ace)
        table.piles["t1"] += sorted(table.deck, reverse=True)
        table.deck.clear()

    variant = game_with(
        part(pk.Deal, deal=deal),
        extends="fortress",
        deal="mine",
        deck={"suits": 2, "ranks": 3},
        tableau={"count": 2},
        foundation={"slots": "by-suit"},
    )
    game, kernel = variant.deal(1), kernel_for(variant._rules)
    # Asked first, since founding a card that has no place would loop in C, past any time limit.
    assert not kernel.may_prune(game._state, kernel.lowered.modes_for(game._state))
    assert pk.solve(game).verdict == "unwinnable"


def test_a_card_that_a_layout_hides_turns_up_however_effects_lay_cards_there():
    variant = pk.load(
        {"deck": {"suits": 1, "ranks": 2}, "tableau": {"count": 1, "deal": 2}, "foundation": {}}
    )
    variant._rules.piles[0].face = Face.UP
    vars(variant._rules).pop("turning", None)
    assert_won_by(variant.from_layout("t1: <2S> AS"), "t1-f1 t1-f1")


def closed_piles(layout, **rules):
    tableau = {"count": layout.count("t"), "deal": "rest", "build": "none", "spaces": "none"}
    return game_of(4, layout, 2, tableau=tableau, foundation={"build": {"suit": "any"}}, **rules)


@pytest.mark.parametrize(
    "layout",
    [
        "t1: 2S 3S / t2: 2H 3H / t3: 4S 4H AS AH",
        "t1: 2S 4S / t2: 3S 4H / t3: 3H 2H AS AH",
    ],
    ids=["no copy can be freed", "no copy can go last"],
)
def test_cards_that_wait_for_one_another_lose_without_a_search(layout):
    game = closed_piles(layout)
    line, states, limit = Kernel(game.variant._rules, ["blockers"]).search(
        game._state, Budget(100, {})
    )
    assert (line, states, limit) == (None, 1, None)


def test_a_card_may_lie_over_one_copy_of_a_card_that_it_must_follow():
    assert_won_by(closed_piles("t1: 4H 2S 3S / t2: 4S 3H / t3: 2H AS AH"), "")


def test_a_card_that_pairs_with_nothing_may_have_to_stay_in_a_stock_drawn_by_threes():
    game = game_of(
        5,
        "t1: AS / s1: <3S> <4S> <2S> 5S",
        pairs={"sum": 5},
        win={"empty": "tableau"},
        tableau={"deal": 1, "count": 1, "build": "none", "spaces": "none"},
        foundation={
            "count": 1,
            "capacity": "unlimited",
            "base": "any",
            "build": {"direction": "any", "suit": "any"},
            "takes": {"cards": "five"},
        },
        stock={"draw": 3, "face-up": "top", "move": "one"},
        waste={},
    )
    assert "lone_cards" in kernel_for(game.variant._rules).serving()
    assert_won_by(game, "deal w1-t1")


def test_a_plain_build_on_a_pile_that_has_none_makes_another_game():
    """Studies share verdicts by fingerprint, and saves hold `to_dict`."""
    plain = pk.load("canfield")
    built = plain.with_rules({"reserve.build": {"direction": "down"}})
    assert built.fingerprint != plain.fingerprint
    assert pk.load(built.to_dict()).diff(built) == []


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_a_short_hunt_finds_no_win_that_pruning_loses(shape):
    assert hunt(range(80), steps=100, shapes=[shape]) > 1000
