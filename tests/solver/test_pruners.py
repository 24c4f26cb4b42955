"""Pruned searches against those that leave nothing out."""

from collections import Counter

import pytest

import examples
import patiencekit as pk
from odd_rules import OddPairs, OddSorting
from oracles import (
    compare_pruning,
    compare_with_graph,
    generated,
    loses_when_looser,
    odd_games,
    prunable_rules,
)
from patiencekit.solver.kernel import Kernel
from patiencekit.solver.pruners import registry
from patiencekit.solver.pruners.pruned import PrunedGame
from patiencekit.solver.result import Budget
from random_primitives import jumbled, jumbled_games

GOLF_ONLY = {"neighbours", "like_cards"}
"""No prunable game has these, since its foundations are built in suit."""
UNBUILT_ONLY = {"blockers", "lone_cards", "partners"}
"""These are for pairing and sorting games, and serve few prunable games or none."""
NEEDS = {"reversible_moves": ["supplies"]}
SHAPES_SERVED = [
    *(
        (pruner, OddPairs)
        for pruner in ("lone_cards", "partners", "earlier_passes", "sealed_piles")
    ),
    *((pruner, OddSorting) for pruner in ("blockers", "deadlocks", "safe_moves")),
]


def total(counters):
    return sum(counters, Counter())


def prunable(seeds):
    return filter(None, map(prunable_rules, seeds))


def serving(name, **changes):
    return Kernel(pk.load(name).with_rules(changes)._rules).serving()


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_pruning_changes_no_verdict_where_it_is_on(first):
    met = total(compare_pruning(v, range(1, 9), 5000) for v in prunable(range(first, first + 100)))
    assert met["winnable"] > 500 and met["unwinnable"] > 100


@pytest.mark.slow
@pytest.mark.parametrize(
    "pruner", [p.name for p in registry.WITH_UNITS if p.name not in GOLF_ONLY | UNBUILT_ONLY]
)
def test_each_pruner_is_sound_without_the_others(pruner):
    names = [pruner, *NEEDS.get(pruner, ())]
    variants = (
        v for v in prunable(range(400, 1000)) if pruner in Kernel(v._rules, names).serving()
    )
    met = total(compare_pruning(next(variants), range(1, 13), 5000, names) for _ in range(12))
    assert met["winnable"] > 30 and met["unwinnable"] > 3


@pytest.mark.slow
@pytest.mark.parametrize(("pruner", "shape"), SHAPES_SERVED)
def test_each_pruner_of_pairing_or_sorting_games_is_sound_without_the_others(pruner, shape):
    variants = list(odd_games(shape, range(1000, 1150)))
    served = [variant for variant in variants if Kernel(variant._rules, [pruner]).serving()]
    assert 12 < len(served) < len(variants)
    met = total(compare_pruning(variant, range(1, 13), 5000, [pruner]) for variant in served[:30])
    assert met["winnable"] > 100 and met["unwinnable"] > 30


@pytest.mark.slow
@pytest.mark.parametrize("shape", [OddPairs, OddSorting])
def test_pruning_changes_no_verdict_in_pairing_and_sorting_games(shape):
    met = total(compare_pruning(v, range(1, 9), 5000) for v in odd_games(shape, range(200)))
    assert met["winnable"] > 500 and met["unwinnable"] > 300


def test_the_generated_rules_switch_every_pruner_on_and_off():
    seen = set()
    for kernel in (Kernel(variant._rules) for variant in prunable(range(100))):
        game = PrunedGame(kernel.lowered.shape, kernel.lowered.modes)
        on = registry.set_up(game, kernel.facts)
        seen |= {(name, name in on) for name in registry.NAMES}
        seen |= {("strict", game.safe_moves.strict), ("dealing", game.safe_moves.while_dealing)}
        seen |= {
            ("takes back", any(game.supplies.takes_back)),
            ("open_stock", bool(kernel.searchers.looser)),
        }
    never = {name for name, _ in seen if (name, True) not in seen}
    always = {name for name, _ in seen if (name, False) not in seen}
    assert never == GOLF_ONLY | UNBUILT_ONLY | {"unread_counters"}
    assert always <= {"like_piles"}


@pytest.mark.slow
def test_pruning_changes_no_verdict_over_the_whole_vocabulary():
    met = total(compare_pruning(variant, range(1, 5), 5000) for variant in generated(range(300)))
    assert met["winnable"] > 500 and met["unwinnable"] > 300


@pytest.mark.parametrize("name", examples.games())
def test_pruning_changes_no_verdict_in_an_abilitys_example(name):
    assert compare_pruning(examples.games()[name], range(1, 7), 200_000).total() > 0


@pytest.mark.slow
def test_pruning_changes_no_verdict_among_random_primitives():
    met = total(
        compare_pruning(variant, range(1, 5), 3000) for variant in jumbled_games(range(400))
    )
    assert met["winnable"] > 300 and met["unwinnable"] > 200


@pytest.mark.slow
def test_pruning_changes_no_verdict_when_random_primitives_join_a_common_game():
    variants = (jumbled(v.to_dict(), seed) for seed, v in enumerate(prunable(range(250))))
    met = total(compare_pruning(variant, range(1, 5), 3000) for variant in filter(None, variants))
    assert met["winnable"] > 200 and met["unwinnable"] > 100


@pytest.mark.slow
@pytest.mark.parametrize(
    "variants",
    [lambda: generated(range(1000, 1250), max_cards=10), lambda: jumbled_games(range(1000, 1500))],
    ids=["generated", "random primitives"],
)
def test_both_backends_agree_with_the_whole_graph_of_positions(variants):
    met = total(compare_with_graph(variant, 1, 400, 6) for variant in variants())
    assert met["winnable"] > 100 and met["unwinnable"] > 100


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("freecell", {"like_piles", "sealed_piles", "safe_moves"}),
        ("klondike", {"like_piles", "talon", "safe_moves", "supplies", "run_swaps", "deadlocks"}),
        ("duchess", {"like_piles", "talon", "safe_moves"}),
        ("golf", {"like_cards", "sealed_piles", "neighbours"}),
        ("osmosis", {"talon", "sealed_piles"}),
        ("pyramid", {"lone_cards", "partners", "earlier_passes"}),
        ("calculation", {"blockers", "safe_moves"}),
        ("strategy", {"blockers"}),
        ("sultan", {"safe_moves", "earlier_passes"}),
    ],
)
def test_a_game_has_its_pruners(name, expected):
    assert serving(name) >= expected


def test_a_score_switches_no_pruner_off_and_adds_no_state():
    scored = pk.load("scored-klondike")
    plain = scored.with_rules({"counters": "none", "after": "none"})
    assert Kernel(scored._rules).serving() == Kernel(plain._rules).serving()
    assert pk.solve(scored.deal(2)).states == pk.solve(plain.deal(2)).states


def test_a_draw_that_skips_spaces_is_still_a_plain_draw():
    assert "safe_moves" in serving("easthaven", **{"stock.skip-spaces": True})


def test_a_foundation_that_is_read_as_a_bag_is_keyed_as_one():
    assert pk.solve(pk.load("osmosis").deal(104)).verdict == "unwinnable"


def test_draws_stop_at_a_safe_card_where_passes_are_counted():
    results = [pk.solve(pk.load("captive-queens").deal(n), max_states=500) for n in range(1, 11)]
    assert {result.verdict for result in results} == {"winnable", "unwinnable"}


@pytest.mark.parametrize(
    ("name", "changes", "pruner"),
    [
        ("bakers-game", {"cell.count": 2}, "parking"),
        ("klondike", {}, "reversible_moves"),
    ],
)
def test_a_pruner_of_building_games_makes_the_proof_of_a_loss_smaller(name, changes, pruner):
    variant = pk.load(name).with_rules(changes)

    def losses(pruners):
        kernel = Kernel(variant._rules, pruners)
        found = {n: kernel.search(variant.deal(n)._state, Budget(5000, {})) for n in range(1, 41)}
        return {n: states for n, (line, states, limit) in found.items() if not (line or limit)}

    without, with_it = losses(registry.NAMES - {pruner}), losses(registry.NAMES)
    assert 0 < sum(with_it[deal] for deal in without) < 0.9 * sum(without.values())


@pytest.mark.parametrize("pruner", ["lone_cards", "partners", "earlier_passes"])
def test_each_pruner_of_pairs_makes_the_proof_of_a_loss_smaller(pruner):
    small = {"deck.ranks": 5, "pairs.sum": 5, "foundation.takes": {"cards": "five"}}
    variant = pk.load("pyramid").with_rules(small | {"tableau.count": 15})

    def states_of_losses(pruners):
        kernel = Kernel(variant._rules, ["like_cards", "sealed_piles", *pruners])
        found = [kernel.search(variant.deal(n)._state, Budget(10**6, {})) for n in range(1, 21)]
        assert not any(limit for _, _, limit in found)
        return sum(states for line, states, _ in found if line is None)

    assert 0 < states_of_losses([pruner]) < 0.8 * states_of_losses([])


def test_a_pruner_with_no_such_name_is_refused():
    with pytest.raises(ValueError, match="talons is none of blockers, deadlocks"):
        Kernel(pk.load("golf")._rules, ["talons"])


@pytest.mark.parametrize("name", ["golf", "black-hole", "relaxed-golf"])
@pytest.mark.parametrize("pruner", sorted(GOLF_ONLY))
def test_counting_neighbours_or_ignoring_suits_changes_no_verdict(name, pruner):
    stock = {"tableau.deal": 3 if "golf" in name else "rest"}
    small = {"deck.ranks": 5, "deck.suits": ["spades", "hearts", "clubs"], "tableau.count": 4}
    variant = pk.load(name).with_rules(small | stock)
    assert pruner in Kernel(variant._rules).serving()
    met = compare_pruning(variant, range(150), pruners=[pruner])
    assert met["winnable"] > 10 and met["unwinnable"] > 10


def test_the_looser_game_proves_many_losses_and_misses_some():
    small = {"deck.ranks": 5, "tableau.count": 4, "tableau.spaces": "five"}
    variant = pk.load("klondike-by-threes").with_rules(small)
    games = [variant.deal(number) for number in range(300)]
    met = Counter((pk.solve(g).verdict, loses_when_looser(variant, g._state)) for g in games)
    assert met.keys() == {("winnable", False), ("unwinnable", False), ("unwinnable", True)}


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


@pytest.mark.parametrize(
    ("name", "pruners"),
    [
        ("chessboard", {"deadlocks", "like_piles", "safe_moves"}),
        ("duchess", {"talon", "deadlocks", "like_piles", "safe_moves"}),
        ("vegas-klondike", {"talon", "deadlocks", "supplies", "safe_moves", "run_swaps"}),
        ("golf", {"neighbours", "sealed_piles", "like_cards"}),
        ("osmosis", {"talon", "sealed_piles"}),
    ],
)
def test_a_change_to_how_rules_lower_switches_no_pruner_off_unseen(name, pruners):
    assert pruners <= Kernel(pk.load(name)._rules).serving()
