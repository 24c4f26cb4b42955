"""Shortened lines still win, and are short."""

import random
from statistics import mean

import pytest

import patiencekit as pk
from oracles import generated, prunable_rules
from patiencekit.solver.machine.limits import COMPILED
from patiencekit.solver.machine.loading import packed
from patiencekit.solver.machine.steps import move_of, steps_of
from patiencekit.solver.solve import kernel_for
from random_primitives import jumbled_games


def shortened(game, moves, stop=lambda: False):
    """For a game whose base is set."""
    rules, state, kernel = game._rules, game._state, kernel_for(game._rules)
    line = [move_of(*rules.step(pk.Move.parse(str(move)))) for move in moves]
    start = packed(state, *kernel.lowered.modes_for(state))
    found = rules.moves(steps_of(kernel.shortener.shortened(state, start, line, stop)))
    for given in (moves, found):
        played = game.copy()
        for move in given:
            played.play(move)
        assert played.status == "won"
    return " ".join(map(str, found))


def one_suit(ranks, layout, **keys):
    tableau = {"count": len(layout["tableau"]), "deal": "rest", "build": {"direction": "down"}}
    rules = {"deck": {"suits": 1, "ranks": ranks}, "foundation": {}}
    return pk.load(rules | keys | {"tableau": tableau | keys.get("tableau", {})}).from_layout(
        layout
    )


def test_a_card_does_not_stop_on_its_way_or_go_and_come_back():
    game = one_suit(3, {"tableau": [["3S", "2S"], ["AS"], []]})
    assert shortened(game, ["t1-t3", "t2-f1", "t3-f1", "t1-f1"]).count("-") == 3
    assert shortened(game, ["t1-t3", "t3-t1", "t2-f1", "t1-f1", "t1-f1"]).count("-") == 3


def test_a_run_that_could_move_whole_does():
    game = one_suit(4, {"tableau": [["AS", "3S", "2S"], ["4S"], []]}, tableau={"move": "runs"})
    line = "t1-t3 t1-t2 t3-t2 t1-f1 t2-f1 t2-f1 t2-f1"
    assert shortened(game, line.split()).count("-") == 5


def cycling(stock, table, **tableau):
    keys = {"stock": {}, "waste": {}, "redeal": {"times": "unlimited"}}
    layout = {"tableau": table, "stock": [stock[::-1]]}
    return one_suit(len(stock) + 1, layout, tableau={"deal": 1} | tableau, **keys)


def test_cards_are_played_as_they_come_by():
    game = cycling(["3S", "AS", "2S"], [["4S"]])
    line = "deal deal w-f1 deal deal deal w-t1 deal w-f1 t1-f1 t1-f1"
    assert shortened(game, line.split()) == "deal w1-t1 deal w1-f1 deal w1-f1 t1-f1 t1-f1"


def test_a_card_is_put_on_the_table_where_that_saves_a_pass():
    game = cycling([f"{rank}S" for rank in "2T96J3485AQ7"], [["KS"]])
    played = game.copy()
    while played.status != "won":
        played.play(next((m for m in played.legal_moves() if m.target == "f1"), "deal"))
    line = shortened(game, played.history).split()
    assert len(line) < len(played.history) and "w1-t1" in line


def wandering_win(variant, deal):
    """Random moves, and then the solver's. It gives the game and the moves, or None."""
    game, chance = variant.deal(deal), random.Random(deal)
    played = game.copy()
    for _ in range(12):
        if moves := played.legal_moves():
            played.play(chance.choice(moves))
    result = pk.solve(played, max_states=1000)
    return (game, played.history + result.moves) if result.verdict == "winnable" else None


@pytest.mark.slow
def test_a_shortened_line_wins_under_any_rules():
    variants = [*filter(None, map(prunable_rules, range(250)))]
    saved = 0
    for variant in (*variants, *generated(range(100)), *jumbled_games(range(200))):
        if variant.base_choice != "chosen" and not isinstance(kernel_for(variant._rules), str):
            for game, moves in filter(None, (wandering_win(variant, deal) for deal in (1, 2, 3))):
                length = len(shortened(game, moves).split())
                assert length <= len(moves)
                saved += len(moves) - length
    assert saved > 1000


def test_shortening_ends_when_it_is_told_to_and_the_line_still_wins():
    game = one_suit(3, {"tableau": [["3S", "2S"], ["AS"], []]})
    line = ["t1-t3", "t3-t1"] * 5000 + ["t2-f1", "t1-f1", "t1-f1"]
    assert 3 < len(shortened(game, line, lambda: True).split()) < len(line)
    assert len(shortened(game, line).split()) == 3


@pytest.mark.skipif(not COMPILED, reason="there is no C compiler here")
@pytest.mark.parametrize(
    ("name", "most"), [("klondike", 160), ("canfield", 250), ("triple-klondike", 450)]
)
def test_solutions_do_not_go_through_the_stock_for_each_card(name, most):
    results = (pk.solve(pk.load(name).deal(deal), max_states=20_000) for deal in range(1, 21))
    assert mean(len(result.moves) for result in results if result.moves) < most
