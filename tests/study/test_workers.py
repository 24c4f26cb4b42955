import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest

import patiencekit as pk
from patiencekit import study
from patiencekit.solver import kernel
from patiencekit.study.trials.trial import SOLVE, Answer, Trial
from patiencekit.study.workers.batches import Finished
from patiencekit.study.workers.deaths import MOST_DEATHS, Deaths
from patiencekit.study.workers.dispatcher import Dispatcher
from study.small_games import DiesOnce, Resigner, blind, compare, loose, tight


@pytest.mark.slow
def test_results_are_identical_for_any_number_of_workers(tmp_path):
    before = set(psutil.Process().children())
    options = {"players": ["random", "sampler"], "openings": True, "explain": True, "width": 0.22}
    one, three = (
        compare([tight(), loose()], deals=None, jobs=n, csv=tmp_path / f"{n}.csv", **options)
        for n in (1, 3)
    )
    assert one.to_dict() == three.to_dict()
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "3.csv").read_bytes()
    assert set(psutil.Process().children()) <= before


def test_a_dead_workers_deals_go_to_another(tmp_path, monkeypatch):
    expected = compare([blind()], players=[DiesOnce])
    monkeypatch.setenv("DEATH_MARK", str(tmp_path / "died"))
    assert compare([blind()], players=[DiesOnce], jobs=2) == expected
    assert (tmp_path / "died").exists()


def test_a_deal_that_kills_every_worker_is_an_error_that_names_it():
    class Deadly(Resigner):
        def choose(self, turn):
            os.kill(os.getpid(), signal.SIGKILL)

    with pytest.raises(study.StudyError, match="keep dying on deal 7 of blind"):
        compare([blind()], players=[Deadly], jobs=2, first=7, deals=1)


def test_workers_that_are_told_to_stop_do_not_count_as_crashes(tmp_path):
    class Stopped(Resigner):
        def choose(self, turn):
            if (stops := len(os.listdir(tmp_path))) < 4:
                (tmp_path / str(stops)).touch()
                os.kill(os.getpid(), signal.SIGTERM)

    assert compare([blind()], players=[Stopped], jobs=2, deals=1).complete
    assert len(os.listdir(tmp_path)) == 4


def test_even_deaths_that_may_have_been_meant_come_to_an_end():
    deaths = Deaths([Trial(tight(), SOLVE, 1)])
    for _ in range(MOST_DEATHS - 1):
        deaths.note([(0, 7)], crashed=False)
    with pytest.raises(study.StudyError, match="keep dying on deal 7 of tight"):
        deaths.note([(0, 7)], crashed=False)


def test_the_solver_is_set_up_once_a_block_for_each_of_many_games(monkeypatch):
    games = [tight().with_rules({"tableau.capacity": 20 + more}) for more in range(33)]
    made, make = [], kernel.Kernel
    monkeypatch.setattr(kernel, "Kernel", lambda rules: made.append(rules) or make(rules))
    compare(games, deals=5)
    assert 0 < len(made) <= len(games)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_player_that_exits_is_an_error_that_names_it(jobs):
    class Leaver(Resigner):
        def choose(self, turn):
            sys.exit(0)

    with pytest.raises(pk.PluginError, match=r'"resigner" failed on deal 1 of blind: SystemExit'):
        compare([blind()], players=[Leaver], jobs=jobs, deals=1)


def test_a_workers_error_reaches_the_caller_and_its_printing_does_no_harm():
    class Noisy(Resigner):
        def choose(self, turn):
            print("thinking", flush=True)
            raise KeyError("oops")

    with pytest.raises(pk.PluginError, match="oops"):
        compare([blind()], players=[Noisy], jobs=2, deals=1)


def test_a_player_that_cannot_travel_plays_in_this_process(caplog):
    class Rooted(Resigner):
        lock = threading.Lock()

    found = compare([blind()], players=[Rooted], jobs=2, deals=5)
    assert found == compare([blind()], players=[Resigner], deals=5)
    assert "one process" in caplog.text


SCRIPT = """
import os
import patiencekit as pk
from patiencekit import study

print("started")
PARENT = os.getpid()

class Mine(study.Player):
    key = "mine"
    def choose(self, turn):
        assert os.getpid() != PARENT

game = pk.load("klondike")
print(study.compare([game], deals=4, max_states=10, players=[Mine], jobs=2).deals)
"""


def test_a_script_needs_no_main_guard_and_may_define_its_own_player(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("started\n4\n", "")


PLUGIN_SCRIPT = """
import sys
import patiencekit as pk
from patiencekit import study

class Anything(pk.PairPredicate):
    key = "anything"
    def describe(self): return "on anything"
    def refusal(self, *arguments): return "never"
    def allows(self, *arguments): return True

class Plugin:
    @pk.hookimpl
    def patiencekit_predicates(self):
        return [Anything]

patiencekit_predicates = pk.hookimpl(lambda: [Anything])
rules = {"extends": "fortress", "deck": {"ranks": 4}, "tableau": {"build": {"anything": {}}}}
for plugin in (Plugin(), sys.modules[__name__]):
    game = pk.Catalog([plugin]).from_data(rules)
    print(study.compare([game], deals=9, jobs=2) == study.compare([game], deals=9, jobs=1))
"""


@pytest.mark.slow
def test_a_plugin_defined_in_a_script_gives_the_same_results_with_workers(tmp_path):
    (script := tmp_path / "script.py").write_text(PLUGIN_SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert done.stdout == "True\nTrue\n", done.stderr
    # A script that is itself the plugin cannot be imported by a worker.
    assert done.stderr.count("Going on in one process") == 1


class Backwards:
    """An executor that finishes its newest batch first, so the oldest waits as long as it can."""

    slots = 4

    def __init__(self):
        self.batches = []

    def submit(self, items):
        self.batches.append(items)

    def collect(self):
        items = self.batches.pop()
        return Finished(items, [Answer("winnable", deal, 0) for _, deal in items], 0.0)


def test_deals_come_back_in_order_and_only_a_window_of_them_is_held():
    running, handed = Dispatcher([Trial(tight(), SOLVE, 1)], range(1, 30_001), None), []
    held = 0
    for _, (column,) in running.blocks(Backwards(), lambda: None, bool):
        held = max(held, running.done - len(handed))
        handed += [answer.moves for answer in column]
    assert handed == list(range(1, 30_001))
    assert 1000 < held <= 8000
