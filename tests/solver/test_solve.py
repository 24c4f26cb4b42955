"""What `solve` promises its caller."""

import gc
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

import patiencekit as pk
import shipped
from patiencekit.solver import solve as solving
from patiencekit.solver.machine.limits import COMPILED
from patiencekit.solver.search.nodes import Nodes
from plugging import game_with, part

HEADLINE = ["chessboard", "duchess", "fortress-classic", "selective-castle"]
ENDLESS = "pk.load('spider').with_rules({'tableau.spaces': 'none'}).deal(1)"


def endless():
    """A game that no search here gets to the end of."""
    return eval(ENDLESS)


def with_python_in_play():
    anything = part(pk.MovePredicate, allows=lambda self, move, position: True)
    return game_with(anything, extends="spider", tableau={"takes": {"mine": True}}).deal(1)


def wins(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game.status == "won"


@pytest.mark.skipif(not (COMPILED or os.environ.get("CI")), reason="there is no C compiler here")
def test_the_kernel_is_compiled():
    result = pk.solve(pk.load("chessboard").deal(1))
    assert (result.backend, result.reason) == ("compiled", None)


@pytest.mark.parametrize("name", [*HEADLINE, "klondike", "golf", "pyramid", "aces-up"])
def test_a_solution_replays_and_the_game_is_left_as_it_was(name):
    variant = pk.load(name)
    game = variant.deal(pk.winnable_deal(variant, max_states=5000))
    before = game.dumps()
    result = pk.solve(game)
    assert result.verdict == "winnable" and wins(game, result.moves)
    assert game.dumps() == before
    assert json.loads(json.dumps(result.to_dict()))["moves"] == list(map(str, result.moves))


@pytest.mark.every_game
@pytest.mark.skipif(not COMPILED, reason="there is no C compiler here")
def test_every_shipped_game_is_solved_by_the_kernel():
    reasons = {
        name: pk.solve(pk.load(name).deal(1), max_states=50).reason for name in shipped.games()
    }
    assert {name: reason for name, reason in reasons.items() if reason} == {}


def test_a_won_game_is_winnable_in_no_moves():
    game = pk.load("freecell").deal(1)
    for move in pk.solve(game).moves:
        game.play(move)
    assert game.status == "won"
    assert (pk.solve(game).verdict, pk.solve(game).moves) == ("winnable", [])


@pytest.mark.parametrize("deal", range(1, 9))
def test_no_card_makes_two_moves_in_a_row_where_one_would_do(deal):
    game = pk.load("freecell").deal(deal)
    moves = pk.solve(game).moves
    assert len(moves) < 200
    for move, following in pairwise(moves):
        assert following.source != move.target


def test_microsoft_freecell_11982_is_lost_and_its_first_deals_are_won():
    freecell = pk.load("freecell")
    assert pk.solve(freecell.deal("ms:11982")).verdict == "unwinnable"
    assert {pk.solve(freecell.deal(f"ms:{n}")).verdict for n in range(1, 101)} == {"winnable"}


def test_a_game_that_runs_python_in_play_falls_back_and_says_why():
    result = pk.solve(with_python_in_play(), max_states=50)
    assert result.backend == "python" and "runs Python during play" in result.reason


def test_a_plugins_pair_predicate_stays_in_the_kernel():
    class Odd(pk.PairPredicate):
        key = "odd"

        def allows(self, card, onto, ranks):
            return (card.rank + onto.rank) % 2 == 1

        def describe(self):
            return "odd goes on even"

    class Plugin:
        @pk.hookimpl
        def patiencekit_predicates(self):
            return [Odd]

    rules = {"extends": "fortress", "tableau": {"build": {"direction": "any", "odd": True}}}
    result = pk.solve(pk.Catalog([Plugin()]).from_data(rules).deal(1))
    assert result.verdict == "winnable" and (result.backend == "compiled") == COMPILED


@pytest.mark.parametrize("make", [endless, with_python_in_play])
@pytest.mark.parametrize(
    ("limits", "name"),
    [
        ({"max_states": 100}, "states"),
        ({"time_limit": 0.001}, "time"),
        ({"max_memory": 0.1}, "memory"),
        ({"cancel": lambda: True}, "cancelled"),
    ],
)
def test_every_limit_ends_in_unknown(make, limits, name):
    result = pk.solve(make(), **limits)
    assert (result.verdict, result.limit, result.moves) == ("unknown", name, [])
    assert result.states <= limits.get("max_states", result.states)


@pytest.mark.parametrize(
    "limits",
    [{"max_states": 0}, {"time_limit": -1}, {"time_limit": float("nan")}, {"max_memory": "1"}],
)
def test_a_limit_must_be_a_positive_number(limits):
    with pytest.raises(pk.LimitError, match="above 0"):
        pk.solve(pk.load("golf").deal(1), **limits)


@pytest.mark.parametrize(
    ("name", "deal", "verdict"),
    [("klondike-by-threes", 66, "unwinnable"), ("canfield", 152, "unwinnable")]
    + [("canfield", deal, "winnable") for deal in (11, 12)],
)
def test_a_verdict_needs_just_the_states_that_it_reports(name, deal, verdict):
    """These searches are long enough to try a looser game. Stores count on this rule."""
    game = pk.load(name).deal(deal)
    found = pk.solve(game, max_states=400_000)
    assert found.verdict == verdict and pk.solve(game, max_states=found.states) == found
    for limit in (8000, 8200, found.states - 1):
        short = pk.solve(game, max_states=limit)
        assert (short.verdict, short.limit, short.states) == ("unknown", "states", limit)


def test_a_variant_or_a_name_in_place_of_a_game_is_named():
    with pytest.raises(TypeError, match=r"needs a Game, such as variant.deal\(1\), not Variant"):
        pk.solve(pk.load("golf"))
    with pytest.raises(TypeError, match=r"needs a Variant from pk.load, not str"):
        pk.winnable_deal("golf")


def test_endless_shuffles_are_never_exhausted():
    rules = {
        "deck": {"suits": 1, "ranks": 4},
        "tableau": {"count": 1, "deal": 2, "build": "none", "spaces": "none"},
        "foundation": {},
        "stock": {"face-up": "top", "move": "one", "draw-when": {"filled": "tableau"}},
        "waste": {},
        "redeal": {"times": "unlimited", "shuffle": True},
    }
    game = pk.load(rules).from_layout({"tableau": [["AS", "2S"]], "stock": [["3S", "4S"]]})
    assert pk.solve(game).verdict in ("unwinnable", "unknown")
    rules["foundation"] = {"build": {"direction": "up-or-down"}}
    result = pk.solve(pk.load(rules).from_layout(game.layout()))
    assert (result.verdict, result.limit) == ("unknown", "redeals")


def test_a_result_depends_on_no_earlier_search_and_no_other_thread():
    games = [pk.load(name).deal(n) for name in (*HEADLINE, "klondike") for n in range(1, 5)]
    alone = [pk.solve(game, max_states=20_000) for game in games]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda g: pk.solve(g, max_states=20_000), games[::-1])) == alone[::-1]


def test_the_kernels_that_were_used_last_are_kept():
    golf = pk.load("golf")
    first, second, *others = (
        golf.with_rules({"tableau.capacity": 10 + more})._rules
        for more in range(solving._KERNELS_KEPT + 1)
    )
    kept, dropped, *_ = map(solving.kernel_for, (first, second, first, *others))
    assert solving.kernel_for(first) is kept and solving.kernel_for(second) is not dropped


def python(script, **options):
    return subprocess.Popen(
        [sys.executable, "-c", script],
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **options,
    )


@pytest.mark.slow
def test_an_edited_kernel_runs_uncompiled_says_so_once_and_answers_the_same(tmp_path):
    package = Path(pk.__file__).parent
    shutil.copytree(package, tmp_path / "patiencekit")
    edited = tmp_path / "patiencekit/solver/machine/play.py"
    edited.write_text(edited.read_text() + "\n")
    names = [
        *HEADLINE,
        "klondike",
        "canfield",
        "golf",
        "spiderette",
        "cruel",
        "la-belle-lucie",
        "monte-carlo",
        "elevens",
        "pileon",
        "forty-thieves",
        "three-shuffles-and-a-draw",
    ]
    saves = [pk.load(name).deal(3).dumps() for name in names]
    (tmp_path / "saves.json").write_text(json.dumps(saves))
    script = """
import json, warnings, patiencekit as pk
warnings.simplefilter("ignore", pk.PluginWarning)
from patiencekit.plugins import builtin
builtin.patiencekit_rule_folders = pk.hookimpl(lambda: [])
for save in json.load(open("saves.json")):
    result = pk.solve(pk.Game.loads(save), max_states=3000)
    print(result.backend, result.verdict, result.states, *result.moves)
"""
    out, err = python(script, cwd=tmp_path).communicate()
    results = [pk.solve(pk.Game.loads(save), max_states=3000) for save in saves]
    assert out.splitlines() == [
        " ".join(map(str, ["python", r.verdict, r.states, *r.moves])) for r in results
    ]
    assert err.count("Solving will be slow") == 1


def test_ctrl_c_stops_a_search_and_the_next_one_works():
    script = f"""
import patiencekit as pk
def announce(said=[]):
    if not said:
        said.append(print("searching", flush=True))
try:
    pk.solve({ENDLESS}, time_limit=100, cancel=announce)
except KeyboardInterrupt:
    print(pk.solve({ENDLESS}, max_states=50).limit)
"""
    child = python(script, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert child.stdout.readline() == "searching\n"
    child.send_signal(signal.SIGINT)
    assert child.communicate()[0] == "states\n"


def test_a_finished_search_holds_on_to_no_states():
    assert pk.solve(endless(), max_states=500).states == 500
    gc.collect()
    assert not any(held.count for held in gc.get_objects() if type(held) is Nodes)


@pytest.mark.skipif(sys.platform != "linux" or not COMPILED, reason="needs Linux and the kernel")
def test_a_system_out_of_memory_ends_in_unknown():
    script = f"""
import resource, patiencekit as pk
game = {ENDLESS}
pk.solve(game, max_states=10)
taken = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (taken + 20 * 2**20,) * 2)
print(pk.solve(game, time_limit=100).limit)
"""
    assert python(script).communicate() == ("memory\n", "")
