"""A batch against the engine."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import patiencekit as pk
import shipped
from lockstep import action_of, assert_in_step, expected, shown
from oracles import generated
from patiencekit import primitives as p
from plugging import catalog_of, game_with, part, plugin
from positions import moves_of, position, wander
from random_primitives import jumbled_games


def with_python(name, holds=lambda self, position: False):
    """A game that the machine cannot hold, since a plugin's condition may lose it."""
    return game_with(part(pk.Condition, holds=holds), extends=name, lose="mine")


def shuffling_klondike():
    return pk.load("klondike").with_rules({"redeal.shuffle": True, "stock.draw": 8})


@pytest.mark.every_game
def test_every_shipped_game_steps_in_the_machine_as_in_the_engine():
    for variant in map(pk.load, shipped.games()):
        assert pk.Batch(variant.deal(1)).reason is None
        assert_in_step(variant, 100 if shipped.TRIES_ALL else 12)


@pytest.mark.parametrize(
    "name", ["scored-klondike", "duchess", "intelligence", "salic-law", "tvetes-grandfather"]
)
def test_long_games_step_as_in_the_engine(name):
    assert assert_in_step(pk.load(name), 120) > 150


def test_redeals_that_shuffle_go_on_for_ever():
    game = shuffling_klondike().deal(1)
    batch = pk.Batch(game)
    for _ in range(160):
        game.play("deal")
        batch.step([0])
    assert shown(batch, 0) == expected(game)
    assert batch[0].snapshot() == game.snapshot()
    assert batch.redeals_used[0] == 40


@pytest.mark.slow
def test_odd_rules_step_as_in_the_engine():
    variants = [*generated(range(30)), *jumbled_games(range(150))]
    assert sum(assert_in_step(variant, 15) for variant in variants) > 2000


@pytest.mark.parametrize("name", ["scored-klondike", "duchess", "thieves", "fascination-fan"])
def test_a_game_that_the_machine_cannot_hold_has_the_same_actions_and_results(name):
    variant = with_python(name)
    assert "runs Python" in pk.Batch(variant.deal(1)).reason
    assert [*variant.action_space] == [*pk.load(name).action_space]
    assert assert_in_step(variant, 50) > 50


def test_it_works_uncompiled_and_without_numpy():
    script = """
import sys, patiencekit.solver.location
patiencekit.solver.location.use_compiled_kernel = lambda: None
sys.modules["numpy"] = None
sys.path.append(sys.argv[1])
import lockstep, patiencekit as pk
from patiencekit.solver.machine.limits import COMPILED
made = [lockstep.assert_in_step(pk.load(n), 40) for n in ("scored-klondike", "duchess", "elevens")]
print(COMPILED, min(made) > 40)
"""
    command = [sys.executable, "-c", script, Path(__file__).parents[1]]
    assert subprocess.check_output(command, text=True) == "False True\n"


def test_a_stock_that_was_turned_over_is_known_and_a_shuffled_one_is_known_as_a_set():
    plain = pk.Batch(pk.load("klondike").with_rules({"stock.draw": 8}).deal(1))
    shuffled = pk.Batch(shuffling_klondike().deal(1))
    stock, waste = map(plain.variant.piles.index, ("s1", "w1"))
    for batch in (plain, shuffled) * 3:
        batch.step([0])
    drawn = plain.cards.tolist()[0][waste][:24]
    for batch in (plain, shuffled):
        batch.step([0])
    assert plain.cards.tolist()[0][stock][:24] == drawn[::-1]
    assert plain.face_down.tolist()[0][stock][:25] == [1] * 24 + [0]
    assert shuffled.cards.tolist()[0][stock][:24] == [53] * 24
    assert shuffled.face_down.tolist()[0][stock][:24] == [3] * 24
    pools = shuffled.pools.tolist()[0]
    assert [card for card, pool in enumerate(pools, 1) if pool == 3] == sorted(drawn)


@pytest.mark.parametrize("way", ["take", "flip", "rotate"])
def test_hidden_cards_that_move_by_what_a_draw_showed_are_followed_as_in_the_engine(way):
    def lower(self, rules):
        reserve, waste = (p.Fixed(rules.plan.piles(kind)) for kind in ("reserve", "waste"))
        red, down = p.CardIn(p.CardAt(waste), p.Cards(("red",))), p.Face.DOWN
        effect = {
            "take": p.Shift(p.Fixed((rules.stock,)), reserve, face=down),
            "flip": p.Flip(reserve, down),
            "rotate": p.Shift(reserve, reserve, face=down, place=p.Place.BOTTOM),
        }[way]
        keep = p.Shift(p.Fixed((0,)), reserve, face=p.Face.UP if way == "flip" else down)
        rules.trigger(p.Trigger(p.On.DRAW, (keep, p.If(red, (effect,)))))

    catalog = catalog_of(plugin(abilities=[part(pk.GameAbility, lower=lower)]))
    rules = {"extends": "klondike", "mine": True, "reserve": {"deal": 3, "face-up": "none"}}
    rules |= {"stock": {"draw": 9}, "redeal": {"shuffle": True}, "deck": {"copies": 2}}
    assert assert_in_step(catalog.from_data(rules), 50) > 50


@pytest.mark.parametrize("name", ["spider", "intelligence", "fascination-fan", "gypsy"])
def test_nothing_in_a_batch_tells_of_a_card_that_has_not_been_seen(name):
    batch, swapped = pk.Batch(pk.load(name).deal(1), 2), 0
    for game in wander(batch[0], 40):
        batch[0], batch[1] = game, pk.sample(game, 1)
        assert shown(batch, 0) == shown(batch, 1)
        swapped += batch[0]._state.piles != batch[1]._state.piles
    assert swapped


@pytest.mark.parametrize("load", [pk.load, with_python])
def test_a_solution_wins(load):
    game = load("selective-castle").with_rules(deck={"ranks": 4}).deal(1)
    batch = pk.Batch(game)
    for move in pk.solve(game).moves:
        assert batch.status[0] == 0
        batch.step([action_of(batch[0], move)])
    assert (batch.status[0], batch.founded[0], any(batch.mask.tobytes())) == (1, 16, False)


COUNTS_MOVES = {"counters": {"made": 0}, "after": [{"move": "any", "add": {"made": 1}}]}


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, "lost"),
        (COUNTS_MOVES, "lost"),
        (COUNTS_MOVES | {"lose": {"counter": {"made": 9}}}, "playing"),
        ({"after": [{"move": "any", "steps": [{"rotate": "reserve"}]}]}, "playing"),
    ],
)
def test_a_game_is_lost_when_its_moves_only_relocate_a_pile(changes, status):
    tableau = {"count": 2, "deal": 1, "spaces": "king"}
    rules = {"tableau": tableau, "reserve": {"deal": "rest"}, "foundation": {}} | changes
    game = position(pk.load(rules), "r1", t1="KS", r1="5S")
    assert (game.status, moves_of(game)) == (status, {"t1-t2"})
    assert shown(pk.Batch(game), 0) == expected(game)


def test_copies_and_clones_go_their_own_way_with_the_shuffles_to_come():
    game = shuffling_klondike().deal(2**64 - 1)
    batch = pk.Batch(game.variant.deal(1), 2)
    batch[-1] = game
    batch.clone(1, 0)
    start = expected(game)
    twins = [batch.copy(), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    for _ in range(5):
        game.play("deal")
        for twin in twins:
            twin.step([0, 0])
    assert [shown(twin, place) for twin in twins for place in (0, 1)] == [expected(game)] * 6
    assert shown(batch, 0) == start


def test_a_part_that_fails_leaves_every_game_as_it_was():
    def holds(self, position):
        return len(position["w1"]) == 2 and {}["oops"]

    batch = pk.Batch(with_python("klondike", holds).deal(1), 2)
    batch.step([1, 0])
    before = [shown(batch, place) for place in (0, 1)]
    with pytest.raises(pk.PluginError):
        batch.step([0, 0])
    assert [shown(batch, place) for place in (0, 1)] == before


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0], "one action for each of 2 games, not 1"),
        ([0, 8], "8, for game 1, is not an action: they go from 0 to 7"),
        ([-1, 0], "-1, for game 0"),
        ([0, 0.5], "whole numbers from 0 to 7"),
        ([0, 2**70], "whole numbers from 0 to 7"),
    ],
)
def test_bad_actions_are_refused_before_any_is_made(actions, message):
    game = pk.load("golf").deal(1)
    batch = pk.Batch(game, 2)
    with pytest.raises(pk.BatchError, match=message):
        batch.step(actions)
    assert shown(batch, 0) == shown(batch, 1) == expected(game)


def test_bad_sizes_places_and_games_are_refused():
    game = pk.load("golf").deal(1)
    for size in (0, 2.0, 10**12):
        with pytest.raises(pk.BatchError, match=r"holds 1 to [\d,]+ games.*1,024 MiB"):
            pk.Batch(game, size)
    batch = pk.Batch(game)
    batch[0] = pk.load("golf").with_rules(name="Links").deal(2)
    with pytest.raises(pk.BatchError, match="not a game with the rules of golf"):
        batch[0] = pk.load("yukon").deal(1)
    with pytest.raises(IndexError, match="no game 1 in a batch of 1"):
        batch[1] = game
    with pytest.raises(TypeError, match="read-only"):
        batch.mask[0, 0] = 1
