"""The check of solutions against the engine."""

import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

import examples
import patiencekit as pk
import shipped
from oracles import generated, walk
from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_won, legal_steps
from patiencekit.model.state import ACTION, DEAL_STEP
from patiencekit.solver import solve as solving
from patiencekit.solver.kernel import Kernel
from patiencekit.solver.machine import steps as machine_steps
from patiencekit.solver.machine.checker import Checker
from patiencekit.solver.machine.compiling import CannotLower
from patiencekit.solver.machine.loading import packed, schedule
from patiencekit.solver.machine.lowering import Lowered
from patiencekit.solver.machine.replay import Replay
from patiencekit.solver.result import Budget, Outcome
from random_primitives import jumbled_games


def engine_wins(rules, state, steps):
    for step in steps:
        if step not in legal_steps(rules, state):
            return False
        state = apply(rules, state, step)
    return is_won(rules, state)


def checks(game, moves):
    steps = [game._rules.step(pk.Move.parse(str(move))) for move in moves]
    found = Checker(Lowered(game._rules)).wins(game._state, steps)
    assert found == engine_wins(game._rules, game._state, steps)
    return found


def lowered(variants):
    """Those that the machine can hold, which must be most."""
    found, variants = [], list(variants)
    for variant in variants:
        with suppress(CannotLower):
            found.append((variant, Lowered(variant._rules)))
    assert len(found) > len(variants) / 2
    return found


def every_step(rules, state):
    """All that is legal, and a rim of what is not: no such pile, no card, one card too many."""
    piles = range(len(rules.piles) + 1)
    sizes = [*map(len, state.piles), 0]
    moves = ((s, t, count) for s, t in product(piles, piles) for count in range(sizes[s] + 2))
    actions = product([ACTION], range(-1, len(rules.choices) + 1), range(max(sizes) + 2))
    return [*moves, *actions, DEAL_STEP, (-1, 0, 0), (-1, -1, 1), (-3, 0, 1), (0, -1, 1)]


def assert_same_steps(variant, tables, length, every):
    rules, replay = variant._rules, Replay(tables.shape, tables.modes)
    for state in list(walk(variant, 1, length))[::every]:
        schedule(replay.play.dealer, rules, state)
        made, steps = set(), every_step(rules, state)
        for mode in tables.modes_for(state):
            replay.load(start := packed(state, mode))
            for step in steps:
                if replay.follow([step], 0):
                    made.add(step)
                    replay.load(start)
        assert made == set(legal_steps(rules, state)), (variant.to_yaml(), state)


def test_the_machine_names_steps_as_the_engine_does():
    assert (DEAL_STEP[0], ACTION) == (machine_steps.DEAL_SOURCE, machine_steps.ACTION_SOURCE)


@pytest.mark.every_game
def test_just_the_legal_steps_are_made_in_every_shipped_game():
    for variant, tables in lowered(map(pk.load, shipped.games())):
        assert_same_steps(variant, tables, 41, 20)


@pytest.mark.slow
def test_just_the_legal_steps_are_made_under_any_rules():
    variants = [*examples.games().values(), *generated(range(150)), *jumbled_games(range(300))]
    for variant, tables in lowered(variants):
        assert_same_steps(variant, tables, 16, 3)


def spoilt(steps, chance):
    """The line itself, and lines that differ from it by a move."""
    yield from (steps, steps[:-1], steps + steps[-1:], [*steps, DEAL_STEP])
    for _ in range(4 if steps else 0):
        at, other = chance.randrange(len(steps)), chance.choice(steps)
        before, (source, target, count), after = steps[:at], steps[at], steps[at + 1 :]
        yield before + after
        yield [*before, other, steps[at], *after]
        yield [*before, *after[:1], steps[at], *after[1:]]
        yield [*before, (source, other[1], count), *after]
        yield [*before, (source, target, count + 1), *after]


@pytest.mark.slow
def test_a_line_wins_just_where_it_wins_in_the_engine():
    names = ["chessboard", "duchess", "canfield", "klondike", "pyramid", "la-belle-lucie", "golf"]
    variants = [*map(pk.load, names), *generated(range(150)), *jumbled_games(range(300))]
    chance, met = random.Random(1), Counter()
    for variant, tables in lowered(variants):
        rules, checker, kernel = variant._rules, Checker(tables), Kernel(variant._rules)
        for deal in (1, 2, 3):
            state = variant.deal(deal)._state
            steps = kernel.search(state, Budget(2000, {})).steps
            for line in spoilt(steps or [], chance):
                expected = engine_wins(rules, state, line)
                assert checker.wins(state, line) == expected, (variant.to_yaml(), deal, line)
                met[expected] += 1
    assert min(met[True], met[False]) > 500


def small(**keys):
    rules = {"deck": {"suits": 2, "ranks": 2}, "tableau": {"count": 4, "deal": 1}}
    return pk.load(rules | {"foundation": {"slots": "by-suit"}} | keys)


def row(variant):
    cards = [[str(card)] for card in variant.deck.distinct]
    return variant.from_layout({"tableau": cards})


def test_a_line_that_stops_short_or_goes_on_after_the_win_is_refused():
    game = row(small(foundation={"slots": "by-suit", "move": "one"}))
    line = ["t1-f1", "t2-f1", "t3-f2", "t4-f2"]
    assert checks(game, line)
    assert not checks(game, line[:-1]) and not checks(game, [])
    assert not checks(game, [*line, "f2-t4", "t4-f2"])


def test_a_line_through_a_lost_position_is_refused():
    game = row(small(lose={"empty": "t3", "filled": "t1"}))
    assert checks(game, ["t1-f1", "t2-f1", "t3-f2", "t4-f2"])
    assert not checks(game, ["t3-f2", "t1-f1", "t2-f1", "t4-f2"])


def test_a_line_may_choose_any_base_and_must_keep_to_it():
    game = row(small(foundation={"slots": "by-suit", "base": "chosen"}))
    assert checks(game, ["t1-f1", "t2-f1", "t3-f2", "t4-f2"])
    assert checks(game, ["t2-f1", "t1-f1", "t4-f2", "t3-f2"])
    assert not checks(game, ["t1-f1", "t2-f1", "t4-f2", "t3-f2"])


@pytest.mark.parametrize(("shuffle", "times"), [(True, 30), (False, 260)])
def test_redeals_are_counted_past_the_horizon_of_a_search(shuffle, times):
    keys = {"stock": {"draw": 3}, "waste": {}, "redeal": {"times": times, "shuffle": shuffle}}
    variant = small(tableau={"count": 1, "deal": 1}, **keys)
    game = variant.deal(pk.winnable_deal(variant))
    for redeals in (times - 3, times):
        later = game.copy()
        for _ in range(2 * redeals):
            later.play("deal")
        finish = pk.solve(later).moves
        assert checks(game, [*later.history, *finish]) == bool(finish)
        assert finish or redeals == times
        assert not checks(game, [*later.history, *["deal"] * 8, *finish])


def test_the_checker_plays_by_rules_that_no_pruner_has_changed():
    scored = next(v for v in examples.games().values() if Kernel(v._rules).rules is not v._rules)
    assert Kernel(scored._rules).checker._lowered.rules is scored._rules


@pytest.mark.parametrize(
    ("spoil", "fault"), [(lambda s: s[:-1], "do not win"), (lambda s: s[::-1], "is not legal")]
)
def test_solve_never_passes_on_a_line_that_does_not_win(monkeypatch, spoil, fault):
    game = pk.load("freecell").deal(1)
    steps = solving.kernel_for(game._rules).search(game._state, Budget(10_000, {})).steps
    monkeypatch.setattr(Kernel, "search", lambda *_: Outcome(spoil(steps), 1))
    with pytest.raises(AssertionError, match=fault):
        pk.solve(game)
