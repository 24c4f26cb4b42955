import json
import shutil
import signal
import sqlite3
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

import patiencekit as pk
from patiencekit import study
from patiencekit.study.trials.trial import Trial
from study.small_games import (
    TIGHT_YAML,
    Resigner,
    command,
    compare,
    has_ended,
    loose,
    run,
    tight,
    wait_until,
)

FROZEN = Path(__file__).with_name("store_format_1.db")


@pytest.fixture
def store(tmp_path):
    return tmp_path / "a study?.db"


def stored(path):
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as db,
    ):
        return db.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def test_more_deals_solve_only_the_new_ones(store):
    options = {"players": ["greedy"], "openings": True}
    assert compare([loose()], deals=20, store=store, **options).searched == 3 * 20
    more = compare([loose()], deals=30, store=store, **options)
    assert more.searched == 3 * 10
    assert more.to_dict() == compare([loose()], deals=30, **options).to_dict()


def test_a_higher_limit_retries_only_the_unknowns(store):
    unknown = compare([tight()], max_states=10, store=store)["tight"].unknown
    assert compare([tight()], max_states=10, store=store).searched == 0
    higher = compare([tight()], store=store)
    assert 0 < higher.searched == unknown < 60
    assert higher == compare([tight()])


def test_a_lower_limit_gives_the_figures_it_would_give_without_the_store(store):
    compare([tight()], store=store)
    lower = compare([tight()], max_states=10, store=store)
    assert lower == compare([tight()], max_states=10) and 0 < lower.searched < 60


def test_changed_rules_never_reuse_a_result_and_a_changed_name_does(store):
    compare([tight()], store=store)
    assert compare([tight().with_rules({"tableau.build.wrap": True})], store=store).searched == 60
    assert compare([tight().with_rules(name="Other", id="other")], store=store).searched == 0


def test_a_changed_player_never_reuses_a_result(store):
    for setting, searched in ((1, 10), (1, 0), (2, 5)):
        kind = type("Tuned", (Resigner,), {"depth": setting})
        assert compare([tight()], deals=5, players=[kind], store=store).searched == searched


def test_a_search_that_was_cancelled_is_not_stored_as_unknown(store, monkeypatch):
    polls = iter([False, True])

    def solve(game, max_states, cancel):
        assert cancel()
        return pk.Result(pk.Verdict.UNKNOWN, limit="cancelled")

    monkeypatch.setattr("patiencekit.study.trials.trial.solve", solve)
    assert not compare([tight()], store=store, cancel=lambda: next(polls)).complete
    assert stored(store) == 0


def test_a_search_that_ran_out_of_memory_counts_as_unknown_and_is_tried_again(store, monkeypatch):
    starved = pk.Result(pk.Verdict.UNKNOWN, limit="memory")
    monkeypatch.setattr("patiencekit.study.trials.trial.solve", lambda game, **limits: starved)
    assert compare([tight()], store=store)["tight"].unknown == 60
    assert stored(store) == 0


@pytest.mark.parametrize("frozen", [FROZEN, FROZEN.with_name("store_format_2.db")])
def test_a_store_of_any_format_is_still_read_and_reading_changes_nothing(
    store, monkeypatch, frozen
):
    shutil.copy(frozen, store)
    monkeypatch.setattr(Trial, "run", None)
    found = compare(["fortress-classic"], deals=20, store=store)["fortress-classic"]
    assert (found.winnable, found.unwinnable, found.unknown) == (4, 16, 0)
    assert store.read_bytes() == frozen.read_bytes()


def sql(store, statement):
    with closing(sqlite3.connect(store)) as db, db:
        return db.execute(statement).fetchall()


def test_a_store_of_format_1_is_migrated_whole_when_it_is_added_to(store):
    shutil.copy(FROZEN, store)
    before = sql(store, "SELECT *, NULL FROM results")
    assert compare([tight()], store=store).searched == 60
    assert sql(store, "PRAGMA user_version") == [(2,)]
    assert sql(store, "SELECT * FROM results WHERE checksum IS NULL") == before
    assert compare([tight(), "fortress-classic"], deals=20, store=store).searched == 0


@pytest.mark.parametrize(
    ("question", "change", "named"),
    [
        ("solve", "verdict = 'winnabel'", 'verdict is "winnabel"'),
        ("solve", "verdict = 'won'", 'verdict is "won"'),
        ("solve", "verdict = iif(verdict = 'winnable', 'unwinnable', 'winnable')", "has changed"),
        ("solve", "moves = 'many'", 'moves holds "many"'),
        ("solve", "states = -1", 'states holds "-1"'),
        ("solve", "moves = moves + 1", "has changed"),
        ("solve", "max_states = 19999", "has changed"),
        ("play", "verdict = iif(verdict = 'won', 'lost', 'won')", "has changed"),
        ("openings", "bases = 'WX'", 'bases holds "WX"'),
    ],
)
def test_a_damaged_row_is_named_and_deleting_it_mends_the_store(store, question, change, named):
    options = {"deals": 4, "players": ["greedy"], "openings": True, "store": store}
    expected, row = compare([loose()], **options), f"deal = 3 AND question LIKE '{question}%'"
    sql(store, f"UPDATE results SET {change} WHERE {row}")
    with pytest.raises(study.StudyError, match=f"a study.*damaged at deal 3.*{question}.*{named}"):
        compare([loose()], **options)
    sql(store, f"DELETE FROM results WHERE {row}")
    assert compare([loose()], **options).to_dict() == expected.to_dict()


def test_damage_is_named_in_a_row_of_format_1_too(store):
    shutil.copy(FROZEN, store)
    sql(store, "UPDATE results SET verdict = 'Winnable' WHERE deal = 3")
    with pytest.raises(study.StudyError, match=r'deal 3.*verdict is "Winnable"'):
        compare(["fortress-classic"], deals=20, store=store)


@contextmanager
def holding(store, statement):
    """Another program, which has begun a statement and not finished it."""
    db = sqlite3.connect(store, isolation_level=None)
    with closing(db), closing(db.execute(statement)) as cursor:
        cursor.fetchone()
        yield


def test_a_half_read_query_does_not_keep_results_out(store):
    compare([tight()], deals=5, store=store)
    with holding(store, "SELECT * FROM results"):
        assert compare([tight()], store=store).searched == 55
        assert stored(store) == 60


@pytest.mark.parametrize("statement", ["SELECT * FROM results", "BEGIN IMMEDIATE"])
def test_results_that_are_kept_out_go_in_once_the_store_is_free(store, monkeypatch, statement):
    monkeypatch.setattr("patiencekit.study.trials.store.FLUSH_SECONDS", 0)
    shutil.copy(FROZEN, store)
    before = stored(store)
    with ExitStack() as other:
        other.enter_context(holding(store, statement))
        compare([tight()], deals=4, store=store, progress=lambda n, of: n == of and other.close())
    assert stored(store) == before + 4


def test_a_store_that_stays_locked_loses_nothing_and_is_named(store, monkeypatch, caplog):
    monkeypatch.setattr("patiencekit.study.trials.store.LAST_WAIT_SECONDS", 0)
    compare([tight()], deals=5, store=store)
    with holding(store, "BEGIN IMMEDIATE"):
        for _ in range(2):
            assert compare([tight()], store=store) == compare([tight()])
    assert "locked. The next study will add the 55 results" in caplog.text
    (waiting,) = store.parent.glob("*-waiting-*")
    whole = waiting.read_text()
    waiting.write_text(whole.replace("unwinnable", "winnable", 1))
    with pytest.raises(study.StudyError, match=r"waiting.*has changed"):
        compare([tight()], store=store)
    waiting.write_text(whole)
    assert compare([tight()], store=store).searched == 0
    assert list(store.parent.iterdir()) == [store]


def test_a_wait_for_the_store_can_be_cancelled_or_interrupted(store):
    shutil.copy(FROZEN, store)
    with holding(store, "BEGIN EXCLUSIVE"):
        assert not compare([tight()], store=store, cancel=lambda: True).complete
        with pytest.raises(KeyboardInterrupt):
            compare([tight()], store=store, cancel=lambda: signal.default_int_handler(2, None))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 3", "has format 3.*up to format 2"),
        ("PRAGMA application_id = 0; PRAGMA user_version = 0", "another program's database"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_refused_by_name_and_left_as_it_was(
    store, script, message
):
    if script:
        compare([tight()], deals=1, store=store)
        with closing(sqlite3.connect(store)) as db:
            db.executescript(script)
    else:
        store.write_text(TIGHT_YAML)
    before = store.read_bytes()
    with pytest.raises(study.StudyError, match=f"a study.*{message}"):
        compare([tight()], store=store)
    assert store.read_bytes() == before and list(store.parent.iterdir()) == [store]


@pytest.mark.parametrize(("name", "message"), [("no/such.db", "does not exist"), (".", "ordinary")])
def test_a_store_that_cannot_be_made_is_an_error(tmp_path, name, message):
    with pytest.raises(study.StudyError, match=message):
        compare([tight()], store=tmp_path / name)


def goes_on(rules, store):
    """The same study, a little past what is stored, loses nothing and gets the right figures."""
    kept = stored(store)
    with closing(sqlite3.connect(store)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        (deals,) = db.execute("SELECT max(deal) + 10 FROM results").fetchone()
    resumed = compare([rules], deals=deals, store=store)
    assert resumed.searched == deals - kept < deals
    assert resumed == compare([rules], deals=deals)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_study_that_is_stopped_loses_nothing_and_leaves_nothing_behind(tmp_path, store, stop):
    (rules := tmp_path / "tight.yaml").write_text(TIGHT_YAML)
    options = "--deals", 10**7, "--max-states", 20_000, "--jobs", 2, "--store", store
    process = subprocess.Popen(
        command(rules, *options, "--csv", tmp_path / "deals.csv"),
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        seen = wait_until(lambda: stored(store))
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
        said = process.communicate(timeout=120)[1]
    finally:
        process.kill()
    assert len(workers) == 2 and wait_until(lambda: all(map(has_ended, workers)))
    if stop == signal.SIGINT:
        assert (process.returncode, said) == (130, "Stopped. The same command goes on from here.\n")
    assert stored(store) >= seen
    goes_on(rules, store)
    assert set(tmp_path.iterdir()) == {rules, store}


def test_a_full_disk_is_an_error_that_loses_nothing(tmp_path, store):
    resource = pytest.importorskip("resource")
    (rules := tmp_path / "tight.yaml").write_text(TIGHT_YAML)
    options = rules, "--max-states", 20_000, "--jobs", 1, "--store", store, "--json"
    assert json.loads(run(*options, "--deals", 50).stdout)["deals"] == 50
    room = store.stat().st_size + 65536
    full = run(
        *options,
        *("--deals", 10**7),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert full.returncode == 2 and "cannot be written" in full.stderr and "safe" in full.stderr
    assert "Traceback" not in full.stderr and stored(store) >= 50
    goes_on(rules, store)
