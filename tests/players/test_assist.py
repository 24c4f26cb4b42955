"""Hints, autoplay, auto-finish, grades and openings."""

import random

import pytest

import patiencekit as pk
from oracles import prunable_rules
from patiencekit.players import hints


def winnable(name):
    variant = pk.load(name)
    return variant.deal(pk.winnable_deal(variant))


def follow(game, most=3000, **options):
    while (move := pk.hint(game, **options)) is not None:
        game.play(move)
        assert len(game.history) < most
    return game.status


@pytest.mark.parametrize(
    "name", ["chessboard", "duchess", "klondike-by-threes", "freecell", "golf"]
)
def test_following_hints_wins_a_winnable_game(name):
    assert follow(winnable(name)) == "won"


def test_hints_lead_to_the_win_with_no_memory_after_a_player_has_strayed():
    game, chance = pk.load("freecell").deal(2), random.Random(1)
    for _ in range(5):
        game.play(chance.choice(game.legal_moves()))
    while game.status != "won":
        hints._lines.clear()
        game.play(pk.hint(game))
        assert len(game.history) < 600


def test_there_is_no_hint_in_a_lost_cause():
    game = pk.load("fortress").deal(1)
    assert pk.is_dead(game) and pk.hint(game) is None


@pytest.mark.parametrize("name", ["chessboard", "duchess", "klondike", "cruel"])
def test_no_position_on_a_winning_line_is_lost_or_dead(name):
    game = winnable(name)
    for move in pk.solve(game).moves:
        assert game.status == "playing" and not pk.is_dead(game, max_states=2000)
        game.play(move)
    assert game.status == "won"


@pytest.mark.slow
def test_autoplay_changes_no_verdict_and_never_chooses_the_base():
    played = compared = 0
    for variant in filter(None, map(prunable_rules, range(300))):
        game, chance = variant.deal(1), random.Random(1)
        while game.status == "playing" and len(game.history) < 12:
            if moves := pk.autoplay(game):
                assert game.view().base is not None
                before = pk.solve(game, max_states=20_000).verdict
                for move in moves:
                    game.play(move)
                    played += move.target.startswith("f")
                after = pk.solve(game, max_states=20_000).verdict
                if "unknown" not in (before, after):
                    assert before == after
                    compared += 1
            else:
                game.play(chance.choice(game.legal_moves()))
    assert played > 200 and compared > 100


def test_autoplay_leaves_a_card_that_is_still_needed():
    variant = pk.load("streets-and-alleys").with_rules(
        {"deck": {"ranks": 4, "suits": 2}, "tableau.count": 2}
    )
    game = variant.from_layout({"tableau": [["AH", "4H", "4S", "2H"], ["3H", "3S", "2S", "AS"]]})
    assert [str(move) for move in pk.autoplay(game)] == ["t2-f2", "t2-f2"]


def test_auto_finish_is_offered_exactly_when_founding_wins():
    game, offered = winnable("freecell"), []
    for move in pk.solve(game).moves:
        greedy = game.copy()
        while founding := [m for m in greedy.legal_moves() if m.target.startswith("f")]:
            greedy.play(founding[0])
        finish = pk.auto_finish(game)
        assert finish == (greedy.history[len(game.history) :] if greedy.status == "won" else None)
        offered.append(finish is not None)
        game.play(move)
    assert not offered[0] and offered[-1]


def test_auto_finish_never_chooses_the_base():
    variant = pk.load("chessboard").with_rules(
        {"deck": {"ranks": 3, "suits": 1}, "tableau.count": 1}
    )
    game = variant.from_layout({"tableau": [["3S", "2S", "AS"]]})
    assert pk.auto_finish(game) is None
    game.play("t1-f1")
    assert len(pk.auto_finish(game)) == 2


def test_a_winnable_deal_is_the_first_that_is_proved_so():
    fortress = pk.load("fortress")
    number = pk.winnable_deal(fortress)
    verdicts = [pk.solve(fortress.deal(n)).verdict for n in range(1, number + 1)]
    assert verdicts == ["unwinnable"] * (number - 1) + ["winnable"]
    assert pk.winnable_deal(fortress, tries=number - 1) is None


@pytest.mark.slow
def test_grades_follow_the_effort_of_the_search():
    games = [pk.load("streets-and-alleys").deal(n) for n in range(1, 40)]
    graded = sorted(
        (pk.solve(g, max_states=150_000).states, pk.difficulty(g, max_states=150_000))
        for g in games
    )
    grades = [
        list(pk.Difficulty).index(grade)
        for _, grade in graded
        if grade not in ("unwinnable", "unknown")
    ]
    assert grades == sorted(grades) and len(set(grades)) > 1
    assert "unwinnable" in {grade for _, grade in graded}


@pytest.mark.parametrize("deal", range(1, 6))
def test_each_opening_has_the_verdict_of_the_game_with_that_base(deal):
    chessboard = pk.load("chessboard")
    fixed = {rank: chessboard.with_rules({"foundation.base": rank}) for rank in range(1, 14)}
    verdicts = {rank: pk.solve(variant.deal(deal)).verdict for rank, variant in fixed.items()}
    assert {rank: r.verdict for rank, r in pk.openings(chessboard.deal(deal)).items()} == verdicts


def test_duchess_opens_only_with_the_ranks_on_its_reserve():
    game = pk.load("duchess").deal(1)
    tops = {pile.top.rank for pile in game.view().of_kind("reserve")}
    assert set(pk.openings(game, max_states=100)) == tops
    game.play("r1-f1")
    assert pk.openings(game) == {}
