import asyncio
import io
import json
import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import httpx
import jsonschema
import pytest

import fuzzing
import patiencekit as pk
import serving
from patiencekit.frontends.service import Limits, Service
from patiencekit.frontends.service.lines import converse
from patiencekit.frontends.service.refusals import STATUSES
from patiencekit.frontends.service.service import OPERATIONS
from patiencekit.frontends.web import create_app
from study.small_games import wait_until

JSON = {"Content-Type": "application/json"}
FRIEND = "http://localhost:5173"
RULES = "name: Small\nextends: fortress\ndeck: {ranks: 3}\ntableau:\n  count: 4\n"


@pytest.fixture(scope="module")
def client():
    options = ("--allow-origin", FRIEND, "--allow-host", "cards.localhost")
    with serving.serving(*options) as address:
        assert address.startswith("http://127.0.0.1:")
        with httpx.Client(base_url=f"{address}/api/v1", timeout=60, trust_env=False) as client:
            yield client


def good_requests():
    game = pk.default_catalog().from_text(RULES).deal(1)
    move, game = str(game.legal_moves()[0]), game.dumps()
    return {
        "about": None,
        "variants": None,
        "search": {"words": "klondyke"},
        "preview": {"variants": ["pyramid", "nonsense"]},
        "describe": {"variant": "pyramid"},
        "deal": {"rules": RULES, "deal": 1},
        "view": {"game": game},
        "play": {"game": game, "move": move, "expand": True, "autoplay": True},
        "tap": {"game": game, "pile": "t1", "count": 1},
        "destinations": {"game": game, "pile": "t1", "count": 1},
        "undo": {"game": game, "moves": 2},
        "redo": {"game": game},
        "restart": {"game": game},
        "finish": {"game": game},
        "hint": {"game": game, "fair": True, "seconds": 0.1},
        "solve": {"game": game, "seconds": 0.1},
        "rewind": {"game": game, "seconds": 0.1},
        "winnable": {"rules": RULES, "start": 1, "seconds": 0.1},
        "check": {"rules": RULES},
        "edit": {"rules": RULES, "key": "tableau.build.wrap", "value": "true"},
        "complete": {"rules": "tab", "cursor": 3},
        "upload": {"file": "bmFtZTogeA=="},
        "download": {"rules": RULES},
        "measure": {"rules": RULES, "deals": 1, "max_states": 10},
        "tune": {"rules": RULES, "target": 0.5, "within": 0.25},
        "progress": {"job": "none"},
        "cancel": {"job": "none"},
    }


def test_every_request_and_reply_is_as_the_openapi_description_says(client):
    description, requests = client.get("/openapi.json").json(), good_requests()
    assert set(description["paths"]) == {f"/api/v1/{name}" for name in requests}

    def check(value, part):
        schema = part["content"]["application/json"]["schema"]
        jsonschema.validate(value, schema | {"components": description["components"]})

    for name, fields in requests.items():
        ((method, operation),) = description["paths"][f"/api/v1/{name}"].items()
        if fields:
            check(fields, operation["requestBody"])
        reply = client.request(method, name, json=fields)
        assert reply.status_code == 200, reply.text
        check(reply.json(), operation["responses"]["200"])
        if name == "measure":
            requests["progress"]["job"] = reply.json()["job"]
        if name == "tune":
            requests["cancel"]["job"] = reply.json()["job"]
    check(client.post("/cancel", json={}).json(), operation["responses"]["default"])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "Cards.localhost"}, 200),
        ({"Host": "other.localhost"}, 403),
        ({"Host": "other.localhost@localhost"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": FRIEND}, 200),
        ({"Origin": "http://localhost:5174"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_named_hosts_and_origins_are_served(client, headers, status):
    reply = client.post("/deal", json={"variant": "fortress"}, headers=headers)
    assert reply.status_code == status
    shared = reply.headers.get("access-control-allow-origin")
    assert shared == (FRIEND if headers.get("Origin") == FRIEND else None)


@pytest.mark.parametrize("origin", ["*", "localhost", "http://localhost/page", "http://a b"])
def test_an_origin_must_be_one(origin):
    with pytest.raises(pk.PatienceError, match="not an origin"):
        create_app(origins=[origin])


def test_every_failure_has_the_same_shape(client):
    chunks = (b" " * 65_536 for _ in range(9))
    failures = {
        "too-large": client.post("/deal", content=chunks, headers=JSON),
        "not-json": client.post("/deal", data={"variant": "fortress"}),
        "wrong-method": client.get("/deal"),
        "not-found": client.get(client.base_url.join("/static/%2e%2e/app.py")),
        "unknown-variant": client.post("/deal", content=b'{"variant": "\\u00e9"}', headers=JSON),
    }
    for code, reply in failures.items():
        assert (reply.status_code, reply.json()["error"]["code"]) == (STATUSES[code], code)


def test_a_port_in_use_is_a_plain_error(client):
    command = [*serving.PATIENCE, "serve", "--port", str(client.base_url.port)]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert refused.returncode == 2
    assert "cannot listen on 127.0.0.1" in refused.stderr


def mutants(seed, count):
    """Requests with their fields, their rules, their save or their very bytes changed."""
    chance = random.Random(seed)
    requests = {name: fields for name, fields in good_requests().items() if fields}
    del requests["measure"], requests["tune"]  # Each would start a process.
    for _ in range(count):
        name = chance.choice(list(requests))
        fields, roll = dict(requests[name]), chance.random()
        if roll < 0.5 and "rules" in fields:
            fields["rules"] = fuzzing.mutate_text(fields["rules"], chance)
        elif roll < 0.5 and "game" in fields:
            fields["game"] = json.dumps(fuzzing.mutate_data(json.loads(fields["game"]), chance))
        elif roll < 0.85:
            fields = fuzzing.mutate_data(fields, chance, list(requests.values()))
        if "seconds" in requests[name]:
            fields["seconds"] = 0.05
        yield name, fields, (lambda text: fuzzing.mutate_text(text, chance)) if roll > 0.85 else str


def test_no_http_request_ends_in_a_fault(client):
    codes = set()
    for name, fields, spoil in mutants(1, 600):
        body = spoil(json.dumps(fields)).encode("utf-8", "surrogatepass")
        reply = client.post(name, content=body, headers=JSON)
        codes.add("ok" if reply.is_success else reply.json()["error"]["code"])
        assert reply.status_code < 500, (name, body)
    assert codes >= {"ok", "bad-request", "bad-rules", "bad-game", "not-found"}


def test_no_json_line_ends_in_a_fault():
    lines = [
        spoil(json.dumps({"request": name, **fields})).replace("\n", " ")
        for name, fields, spoil in mutants(2, 1200)
    ]
    sink = io.BytesIO()
    with Service() as service:
        converse(service, io.BytesIO("\n".join(lines).encode("utf-8", "surrogatepass")), sink)
    replies = sink.getvalue().splitlines()
    for line, reply in zip(filter(str.strip, lines), map(json.loads, replies), strict=True):
        assert "result" in reply or reply["error"]["code"] != "failed", line


def test_a_search_whose_client_hangs_up_frees_its_place():
    endless = {"rules": RULES + "win: {filled: tableau, empty: tableau}", "seconds": 3600}
    with (
        serving.serving("--searches", 1, "--search-seconds", 3600) as address,
        httpx.Client(base_url=f"{address}/api/v1", timeout=60, trust_env=False) as client,
    ):
        with pytest.raises(httpx.ReadTimeout):
            client.post("winnable", json=endless, timeout=1)
        wait_until(lambda: client.post("solve", json=good_requests()["solve"]).is_success)


def test_the_manual_lists_every_request_code_and_limit():
    text = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")
    # A later table names a field as a request is named.
    rows = dict(re.findall(r"^\| `([\w-]+)` \| ([^|]*) \|", text, re.M)[::-1])
    for name, operation in OPERATIONS.items():
        assert set(re.findall(r"`(\w+)`", rows[name])) == set(operation.request.model_fields)
    assert {code: int(rows[code]) for code in STATUSES} == STATUSES
    limits = asdict(Limits())
    assert {name: int(rows[name].replace(",", "")) for name in limits} == limits


def test_the_documented_layout_examples_run():
    text = (Path(__file__).parents[3] / "docs" / "layout.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", text, re.S)[1], {})
    hinted = pk.default_catalog().from_text(re.search(r"```yaml\n(.*?)```", text, re.S)[1])
    assert hinted.geometry()["t1"].fan == "right"


def test_one_host_or_origin_needs_no_list():
    app = create_app(hosts="cards.localhost", origins=FRIEND)

    async def status(host):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url=f"http://{host}") as client:
            return (await client.get("/embed", headers={"Origin": FRIEND})).status_code

    with ThreadPoolExecutor(1) as thread:  # The page tests keep an event loop in this one.
        found = [thread.submit(asyncio.run, status(h)).result() for h in ("cards.localhost", "c")]
    assert found == [200, 403]
