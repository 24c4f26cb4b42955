"""The kernel against the engine, and its pruning against searches that have none."""

import random
from collections import Counter

import pytest
from patiencekit.solver.lowering import Lowered

import patiencekit as pk
from oracles import (
    all_verdicts,
    assert_same_moves,
    compare_pruning,
    loses_when_looser,
    prunable_rules,
)
from patiencekit.engine import rules as engine
from patiencekit.model import cards, limits
from patiencekit.solver import general
from patiencekit.solver.kernel import rules as flat
from patiencekit.solver.result import Budget
from patiencekit.solver.solve import kernel_for, solve_state
from strategies import rule_set


def is_compilable(name):
    return not isinstance(kernel_for(pk.load(name)._rules), str)


def generated(seeds, max_cards=16):
    """Variants over the whole vocabulary, but for the few that cannot make every deal."""
    for rules in filter(None, (rule_set(seed, max_cards) for seed in seeds)):
        variant = pk.load(rules)
        try:
            [variant.deal(number) for number in range(1, 9)]
        except pk.DealError:
            continue
        yield variant


def test_the_kernel_has_the_engines_constants():
    assert tuple(engine.Lift) == (flat.ONE, flat.RUNS, flat.LONGEST_RUN, flat.PILE, flat.ANY)
    assert flat.DOWN == cards.DOWN
    assert limits.PILES <= flat.PILES < flat.END
    assert limits.DECK_CARDS < flat.STRIDE


def test_nine_shipped_games_in_ten_fit_the_kernel_and_have_the_engines_moves():
    names = [name for name in pk.variants() if is_compilable(name)]
    assert len(names) >= 0.9 * len(pk.variants())
    for name in names:
        assert_same_moves(pk.load(name), 1, 150)


def test_generated_rules_have_the_engines_moves():
    for variant in generated(range(400)):
        assert_same_moves(variant, 1, 40)


def test_the_largest_game_fits_the_kernel():
    variant = pk.load(
        {
            "deck": {"copies": 8},
            "tableau": {"count": 166, "deal": 1, "build": {"direction": "any"}, "move": "any"},
            "foundation": {},
            "stock": {"face-up": "top", "move": "one"},
            "waste": {},
            "redeal": {"times": "unlimited"},
        }
    )
    assert len(variant.piles) == limits.PILES
    assert pk.solve(variant.deal(1), max_states=3000).verdict != "unwinnable"


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_pruning_changes_no_verdict_where_it_is_on(first):
    variants = filter(None, map(prunable_rules, range(first, first + 100)))
    counts = [compare_pruning(variant, range(1, 9), 5000) for variant in variants]
    wins, losses = map(sum, zip(*counts, strict=True))
    assert wins > 500 and losses > 100


def test_the_generated_rules_switch_every_pruning_rule_on_and_off():
    lowered = [Lowered(v._rules) for v in filter(None, map(prunable_rules, range(100)))]
    for rule in (
        "safe",
        "safe_while_busy",
        "strict",
        "swaps",
        "supplies",
        "takes_back_late",
        "locks",
    ):
        assert {bool(getattr(low.modes[0], rule)) for low in lowered} == {True, False}, rule
    assert {bool(low.shape.talon) for low in lowered} == {True, False}


def test_pruning_changes_no_verdict_over_the_whole_vocabulary():
    counts = [compare_pruning(variant, range(1, 5), 5000) for variant in generated(range(300))]
    wins, losses = map(sum, zip(*counts, strict=True))
    assert wins > 500 and losses > 300


@pytest.mark.parametrize("name", ["golf", "black-hole", "relaxed-golf"])
def test_counting_neighbours_changes_no_verdict(name):
    stock = {"tableau.deal": 3 if "golf" in name else "rest"}
    small = {"deck.ranks": 5, "deck.suits": ["spades", "hearts", "clubs"], "tableau.count": 4}
    variant = pk.load(name).with_rules(small | stock)
    assert Lowered(variant._rules).modes[0].sets
    wins, losses = compare_pruning(variant, range(150))
    assert wins > 10 and losses > 10


def test_the_looser_game_proves_many_losses_and_misses_some():
    small = {"deck.ranks": 5, "tableau.count": 4, "tableau.spaces": "five"}
    variant = pk.load("klondike-by-threes").with_rules(small)
    games = [variant.deal(number) for number in range(300)]
    met = Counter((pk.solve(g).verdict, loses_when_looser(variant, g._state)) for g in games)
    assert met.keys() == {("winnable", False), ("unwinnable", False), ("unwinnable", True)}


def test_both_backends_agree_with_the_whole_graph_of_positions():
    chance, met = random.Random(1), []
    for variant in generated(range(1000, 1250), max_cards=10):
        verdicts = all_verdicts(variant, 1, 400) or {}
        for state in chance.sample(list(verdicts), min(len(verdicts), 6)):
            expected = "winnable" if verdicts[state] else "unwinnable"
            assert solve_state(variant, state, {}).verdict == expected, variant.to_yaml()
            steps, _, limit = general.search(variant._rules, state, Budget(10_000, {}))
            assert (steps is not None, limit) == (verdicts[state], None), variant.to_yaml()
            met.append(expected)
    assert met.count("winnable") > 100 and met.count("unwinnable") > 100


@pytest.mark.parametrize(
    ("name", "ranks", "piles"),
    [
        ("chessboard", 3, "3C AC 2C 3S / 2H 2D 3H 2S / AS AD AH 3D"),
        ("selective-castle", 4, "3D AH 4D 2H / 2C 3H AD 2S / AS 2D 4H 3S / 3C 4S AC 4C"),
        ("selective-castle", 3, "3D 3H AD 2H 3S AC / AS AH 2D 3C 2C 2S"),
    ],
)
def test_deals_that_common_shortcuts_lose_are_won(name, ranks, piles):
    tableau = [pile.split() for pile in piles.split("/")]
    variant = pk.load(name).with_rules({"deck.ranks": ranks, "tableau.count": len(tableau)})
    assert pk.solve(variant.from_layout({"tableau": tableau})).verdict == "winnable"
