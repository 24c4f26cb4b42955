"""A real scheduler and real workers, all on loopback."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from unittest import mock

import pytest

from patiencekit import study
from patiencekit.study.workers import cluster
from study.small_games import TIGHT_YAML, blind, compare, loose, run, wait_until

pytestmark = pytest.mark.slow

distributed = pytest.importorskip("distributed")
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


@contextmanager
def dask(folder, *arguments, **environment):
    process = subprocess.Popen(
        [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK],
        cwd=folder,
        env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)} | environment,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def address_in(file):
    try:
        return json.loads(file.read_text())["address"]
    except (OSError, ValueError):
        return None


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed_midway(tmp_path, monkeypatch):
    (rules := tmp_path / "mine.yaml").write_text(TIGHT_YAML)
    options = {"deals": 100, "players": ["greedy"]}
    expected = compare([rules, loose()], **options)
    file = tmp_path / "scheduler.json"
    with dask(tmp_path, "scheduler", "--port", 0, "--scheduler-file", file) as scheduler:
        address = wait_until(lambda: address_in(file))
        worker = "worker", address, "--nthreads", 1, "--no-nanny"
        with dask(tmp_path, *worker) as doomed, dask(tmp_path, *worker):
            with distributed.Client(address, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=120)

            aim = {"target": 0.3, "within": 0.15, "vary": ["tableau.count"]}
            assert study.tune(rules, **aim, scheduler=address) == study.tune(rules, **aim, jobs=1)

            def progress(done, total):
                # The user's file is gone before any worker could have read it.
                rules.unlink(missing_ok=True)
                if total // 4 < done < total:
                    doomed.kill()

            found = compare(
                [rules, loose()], jobs=None, scheduler=address, progress=progress, **options
            )
            assert doomed.wait(timeout=120) < 0
            assert found.to_dict() == expected.to_dict()

            monkeypatch.setattr("patiencekit.study.workers.cluster.CONNECT_SECONDS", 0.5)
            options = {"jobs": None, "scheduler": address, "deals": 10**7}
            with pytest.raises(study.StudyError, match="is gone"):
                compare([loose()], progress=lambda done, _: done and scheduler.kill(), **options)
            with pytest.raises(study.StudyError, match="no Dask scheduler answers"):
                compare([loose()], **options)


@contextmanager
def scheduler_in(folder):
    file = folder / "scheduler.json"
    with dask(folder, "scheduler", "--port", 0, "--scheduler-file", file):
        yield wait_until(lambda: address_in(file))


def worker_of(address, folder, **environment):
    return dask(folder, "worker", address, "--nthreads", 1, "--no-nanny", **environment)


def play_while_four_workers_go(folder, go):
    """One deal, in which each of the first four workers to have it calls `go`."""
    (marks := folder / "marks").mkdir()

    class Slow(study.Player):
        key = "slow"

        def choose(self, turn):
            if (gone := len(os.listdir(marks))) < 4:
                (marks / str(gone)).touch()
                go()
                threading.Event().wait()

    with scheduler_in(folder) as address, ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(worker_of(address, folder))
        return compare([blind()], deals=1, players=[Slow], jobs=None, scheduler=address)


def test_a_study_goes_on_when_workers_are_stopped_in_turn(tmp_path, caplog):
    found = play_while_four_workers_go(tmp_path, lambda: os.kill(os.getpid(), signal.SIGTERM))
    assert found.complete and "workers went during deal 1 of blind" in caplog.text


def test_a_deal_is_blamed_for_workers_that_die_but_not_for_those_that_close(tmp_path, monkeypatch):
    def close():
        worker = distributed.get_worker()
        worker.loop.add_callback(worker.close, executor_wait=False)

    monkeypatch.setattr("patiencekit.study.workers.deaths.MOST_DEATHS", 2)
    (other := tmp_path / "other").mkdir()
    assert play_while_four_workers_go(tmp_path, close).complete
    with pytest.raises(study.StudyError, match="keep dying on deal 1 of blind"):
        play_while_four_workers_go(other, lambda: os._exit(1))


def test_a_worker_with_another_patiencekit_is_refused_by_name(tmp_path):
    (old := tmp_path / "old" / "patiencekit").mkdir(parents=True)
    (old / "__init__.py").write_text('__version__ = "0.0.9"')
    with (
        scheduler_in(tmp_path) as address,
        worker_of(address, tmp_path, PYTHONPATH=str(old.parent)),
        pytest.raises(study.StudyError, match=r"at tcp://127.0.0.1:\d+ has patiencekit 0.0.9, not"),
    ):
        compare([loose()], jobs=None, scheduler=address)


def test_a_worker_with_another_build_of_the_same_version_is_refused(monkeypatch):
    task = cluster._guarded(pickle.dumps(int))
    assert task() == 0
    monkeypatch.setattr(distributed, "get_worker", mock.Mock)
    monkeypatch.setattr("patiencekit.parts.sources.package_digest", lambda name: "other")
    assert "has another build of patiencekit" in task()


def test_an_address_that_is_none_exits_2_with_one_line():
    ran = run("fortress", "--scheduler", "nonsense://x")
    assert ran.returncode == 2 and ran.stderr.endswith("looks like tcp://host:8786.\n")


def test_without_dask_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(study.StudyError, match=r"\[cluster\]"):
        compare([loose()], jobs=None, scheduler="unused")


@pytest.mark.parametrize(
    ("status", "blamed"), [("finished", "is gone"), ("error", "worker failed")]
)
def test_a_connection_that_breaks_in_a_fetch_is_not_blamed_on_a_worker(monkeypatch, status, blamed):
    future = mock.Mock(status=status)
    future.cancelled.return_value = False
    future.result.side_effect = distributed.comm.CommClosedError("reset")
    future.add_done_callback = lambda tell: tell(future)

    class Client:
        def __init__(self, *address, **options):
            self.status, self.close = "running", lambda: None
            self.submit, self.nthreads = lambda task, key: future, lambda: {"worker": 1}

    monkeypatch.setattr(distributed, "Client", Client)
    with pytest.raises(study.StudyError, match=blamed):
        compare([loose()], jobs=None, scheduler="unused")
