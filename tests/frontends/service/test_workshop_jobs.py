import time
import types

import pytest

import patiencekit as pk
from patiencekit.frontends.service import Limits, Refusal, Service
from patiencekit.frontends.service.workshop import jobs

TINY = "extends: fortress  # mine\ndeck: {ranks: 4}\ntableau:\n  count: 5\n"
WIDE = "extends: fortress\ntableau: {count: 26}"
ENDLESS = {"rules": "extends: spider", "deals": 10_000}


def result_of(service, job):
    while job["state"] == "running":
        time.sleep(0.02)
        job = service.answer("progress", {"job": job["job"]})
    assert job["error"] is None
    return job["result"]


@pytest.mark.parametrize(
    ("rival", "names", "shared"),
    [
        ({}, ["Fortress"], "shuffle"),
        ({"against": "Chessboard"}, ["Chessboard"], "shuffle"),
        ({"against_rules": f"name: Twin\n{WIDE}\ncell: {{count: 1}}"}, ["Twin"], "layout"),
        ({"against_rules": TINY}, ["Custom"], "nothing"),
        ({"alone": True}, [], None),
    ],
)
def test_a_measurement_is_against_any_game_and_says_what_the_deals_share(
    service, ask, rival, names, shared
):
    job = ask("measure", rules=f"name: Wide\n{WIDE}", deals=2, max_states=100, **rival)
    assert job["shared"] == shared
    assert [game["name"] for game in result_of(service, job)["variants"]] == [*names, "Wide"]


@pytest.mark.parametrize(
    ("request_", "fields", "why"),
    [
        ("measure", {"against": "golf", "alone": True}, "at most one of"),
        ("measure", {"against": "rulesets/x.yaml"}, "Files cannot be named"),
        ("measure", {"against_rules": "tableau: {"}, "the rules to measure against have"),
        ("tune", {"target": 50}, "target: input should be less than or equal to 1"),
        ("tune", {"target": 0.5, "within": 0}, "within: "),
    ],
)
def test_a_job_that_makes_no_sense_is_refused_before_it_starts(ask, request_, fields, why):
    with pytest.raises(Refusal, match=why):
        ask(request_, rules=TINY, **fields)


def test_each_proposal_of_a_tuning_is_the_designers_text_for_the_game_measured(service, ask):
    result = result_of(service, ask("tune", rules=TINY, target=0.2, within=0.15))
    assert result["reached"]
    assert len(result["candidates"]) > 1
    for candidate in result["candidates"]:
        assert candidate["rules"].startswith("extends: fortress  # mine\n")
        game = pk.default_catalog().from_text(candidate["rules"])
        assert game.fingerprint == candidate["fingerprint"]


def test_a_tuning_keeps_to_the_servers_limits():
    with Service(limits=Limits(measure_seconds=1, measure_states=50)) as service:
        job = service.answer("tune", {"rules": "extends: spider", "target": 0.5, "within": 0.005})
        result = result_of(service, job)
    assert not result["reached"]
    assert all(candidate["max_states"] <= 50 for candidate in result["candidates"])


@pytest.mark.slow
def test_a_job_is_stopped_only_when_nobody_asks_after_it_and_its_place_is_needed(ask, monkeypatch):
    clock = types.SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(jobs, "time", clock)
    rare = ask("measure", **ENDLESS)["job"]
    clock.now += 3600
    orphan = ask("measure", **ENDLESS)["job"]
    clock.now += 60
    assert ask("progress", job=rare)["state"] == "running"
    with pytest.raises(Refusal, match="the limit on measurements"):
        ask("measure", **ENDLESS)

    clock.now += 60
    new = ask("measure", **ENDLESS)["job"]
    stopped = ask("progress", job=orphan)
    assert stopped["state"] == "cancelled"
    assert "stopped to make room" in stopped["error"]["message"]
    for job in (rare, new):
        assert ask("progress", job=job)["state"] == "running"
        assert ask("cancel", job=job)["error"] is None
