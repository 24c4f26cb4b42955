"""The beam: what it counts, what it wins, and that it never decides a loss."""

import re
import tomllib

import pytest

import patiencekit as pk
from oracles import generated
from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_legal, is_won
from patiencekit.solver.kernel import Kernel
from patiencekit.solver.machine.limits import COMPILED
from patiencekit.solver.machine.loading import packed, schedule
from patiencekit.solver.machine.steps import steps_of
from patiencekit.solver.search.beam import terms, weights
from patiencekit.solver.search.beam.runs import Runs
from patiencekit.solver.search.best_first.weights import WEIGHTS_FILE as COMPLETE_WEIGHTS
from patiencekit.solver.solve import kernel_for
from random_primitives import jumbled_games

needs_speed = pytest.mark.skipif(not COMPILED, reason="there is no C compiler here")


def run_beams(kernel, state, count, memory=2**30):
    """The answer of the last of so many runs, and its steps if it won."""
    roots = kernel.lowered.modes_for(state)
    runs = Runs(kernel.searchers.beam_weights, packed(state, roots[0]), roots)
    with kernel.searchers.borrowed_beam() as beam:
        schedule(beam.game.play.dealer, kernel.rules, state)
        for _ in range(count):
            runs.begin_next(beam, 20_000, memory)
            while not (answer := beam.run(1000)):
                pass
            if answer != "ended":
                break
            runs.learn_from(beam)
        return answer, steps_of(beam.tree.line(beam.tree.winner)) if answer == "won" else None


def counted(rules, **piles):
    """What the evaluator counts in a layout, by name. No pruner plays a card up first."""
    variant = pk.load(rules)
    layout = {kind: [pile.split() for pile in cards.split("/")] for kind, cards in piles.items()}
    kernel, state = Kernel(variant._rules, ()), variant.from_layout(layout)._state
    with kernel.searchers.borrowed_beam() as beam:
        schedule(beam.game.play.dealer, kernel.rules, state)
        beam.game.load(packed(state, kernel.lowered.modes_for(state)[0]))
        found = beam.evaluator.terms()
    return lambda name: found[weights.place_of(name)]


def spades(ranks, copies=1, foundation=None, **more):
    tableau = {"count": 2, "deal": 1 if "stock" in more else "rest"}
    deck = {"suits": ["spades"], "ranks": ranks, "copies": copies}
    return {"deck": deck, "tableau": tableau, "foundation": foundation or {}, **more}


@pytest.mark.parametrize(
    ("foundation", "bottoms", "over_nearer"),
    [
        ({}, 1 + 0, 2),
        ({"base": "five", "build": {"direction": "down"}}, 3 + 4, 0),
        ({"build": {"step": 2, "wrap": True}}, 3 + 0, 1),
    ],
    ids=["up", "down", "by twos"],
)
def test_distances_follow_the_foundations_own_table(foundation, bottoms, over_nearer):
    count = counted(spades(5, foundation=foundation), tableau="2S 5S 4S / AS 3S")
    assert count("tableau.distance") == 0 + 1 + 2 + 3 + 4
    assert count("tableau.bottom_distance") == bottoms
    assert count("tableau.over_nearer") == over_nearer


def test_the_nearest_need_goes_to_the_least_buried_copy():
    count = counted(spades(3, copies=2), tableau="3S 2S AS / 3S", foundation="AS 2S / ")
    # The three on its own goes up now, and the buried one after the ace and the two.
    assert count("tableau.bottom_distance") == 2 + 0
    assert count("tableau.over_own_foundation") == 0


def test_a_card_traps_only_above_every_copy_of_an_earlier_one():
    assert counted(spades(2, copies=2), tableau="AS AS 2S / 2S")("tableau.traps") == 1
    assert counted(spades(2, copies=2), tableau="AS 2S / AS 2S")("tableau.traps") == 0


@pytest.mark.parametrize(("times", "zone"), [(0, "last_waste"), (1, "waste")])
def test_the_waste_is_read_card_by_card(times, zone):
    rules = spades(6, stock={}, waste={}, redeal={"times": times})
    count = counted(rules, tableau="6S / 5S", waste="AS 3S 2S", stock="4S")
    assert (count(f"{zone}.card"), count(f"{zone}.over_own_foundation")) == (3, 2)
    assert (count("stock_card"), count("next_fits")) == (1, 1)


def test_the_weights_file_explains_every_term_and_serves_every_style():
    text = weights.WEIGHTS_FILE.read_text(encoding="utf-8")
    explained = set(re.findall(r"^#   (\w+)", text, flags=re.M))
    constants = (re.fullmatch(r"(?:TERM|IN)_(\w+)", name) for name in dir(terms))
    assert explained == {found[1].lower() for found in constants if found}
    styles = [style for found in weights.sections().values() for style in found.get("styles", ())]
    complete = tomllib.loads(COMPLETE_WEIGHTS.read_text(encoding="utf-8"))
    assert sorted(styles) == sorted(complete.keys() - {"defaults"})


@pytest.mark.slow
@pytest.mark.parametrize(
    "variants",
    [lambda: generated(range(2000, 2150), max_cards=24), lambda: jumbled_games(range(2000, 2200))],
    ids=["generated", "random primitives"],
)
def test_whatever_the_rules_a_beams_line_wins_in_the_engine(variants):
    won = ended = 0
    for variant in variants():
        rules, state = variant._rules, variant.deal(1)._state
        kernel = kernel_for(rules)
        if isinstance(kernel, str) or not kernel.may_prune(state, kernel.lowered.modes_for(state)):
            continue
        answer, steps = run_beams(kernel, state, 4)
        assert answer in ("won", "ended", "states")
        won, ended = won + (answer == "won"), ended + (answer == "ended")
        for step in steps or ():
            assert is_legal(rules, state, step), variant.to_yaml()
            state = apply(rules, state, step)
        assert steps is None or is_won(rules, state), variant.to_yaml()
    assert won > 20 and ended > 20


@pytest.mark.slow
@needs_speed
@pytest.mark.parametrize(
    "name", ["spider", "black-widow", "josephine", "colorado", "triple-freecell", "terrace"]
)
def test_the_beam_wins_games_that_the_complete_search_seldom_does(name):
    variant = pk.load(name)
    verdicts = [pk.solve(variant.deal(n), max_states=100_000).verdict for n in range(1, 9)]
    assert verdicts.count("winnable") >= 4


@needs_speed
def test_a_win_by_the_beam_needs_just_the_states_that_it_reports():
    for game in map(pk.load("spider").deal, range(1, 4)):
        found = pk.solve(game)
        assert found.verdict == "winnable" and pk.solve(game, max_states=found.states) == found
        for limit in (2048, 2049, found.states // 2, found.states - 1):
            short = pk.solve(game, max_states=limit)
            assert (short.verdict, short.limit, short.states) == ("unknown", "states", limit)


def test_a_beam_keeps_to_the_limit_on_memory():
    variant = pk.load("spider")
    assert run_beams(kernel_for(variant._rules), variant.deal(1)._state, 1, 50_000)[0] == "memory"
