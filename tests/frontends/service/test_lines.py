import io
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import patiencekit as pk
from patiencekit.frontends.service.lines import converse

DOCS = Path(__file__).parents[3] / "docs"


def replies(service, *lines):
    sink = io.BytesIO()
    encoded = (line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)
    converse(service, io.BytesIO(b"\n".join(encoded)), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def test_each_bad_line_gets_one_error_and_the_next_is_answered(service):
    bad = [b"hello", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b"x" * 2_000_000, b'{"id": NaN}']
    bad += [{"id": [1], "request": "about"}, {"request": "dance"}, {"request": "deal", "dael": 1}]
    *errors, last = replies(service, *bad, b"  ", b'\xef\xbb\xbf{"id": "a", "request": "about"}\r')
    assert [reply["error"]["code"] for reply in errors] == [
        *["bad-request"] * 4,
        "too-large",
        *["bad-request"] * 2,
        "not-found",
        "bad-request",
    ]
    assert "dael" in errors[-1]["error"]["message"]
    assert (last["id"], last["result"]["api"]) == ("a", 1)


def test_a_search_with_an_id_does_not_hold_up_later_requests(service):
    rules = "extends: fortress\nfoundation: {takes: king}"
    search = {"request": "winnable", "rules": rules, "seconds": 1}
    order = replies(service, search | {"id": 1}, {"id": 2, "request": "about"})
    assert [(reply["id"], "result" in reply) for reply in order] == [(2, True), (1, True)]
    first, _ = replies(service, search | {"seconds": 0.1}, {"request": "about"})
    assert first["result"] == {"deal": None}


def test_the_engine_needs_no_extra_and_the_server_names_the_one_it_needs():
    def run(*arguments):
        program = (
            "import sys; sys.modules.update(fastapi=None, starlette=None, uvicorn=None)\n"
            "from patiencekit.frontends.cli import main; main()"
        )
        command = [sys.executable, "-c", program, *arguments]
        return subprocess.run(command, input='{"request": "about"}', capture_output=True, text=True)

    assert json.loads(run("engine").stdout)["result"]["api"] == 1
    refused = run("serve", "--port", "0")
    assert refused.returncode == 2
    assert 'pip install ".[web]"' in refused.stderr


@pytest.mark.skipif(not shutil.which("node"), reason="the example needs node on PATH")
def test_the_node_example_wins_a_game():
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    output = subprocess.check_output(
        ["node", DOCS / "examples" / "play.mjs"], env=os.environ | {"PATH": path}, timeout=120
    )
    assert re.fullmatch(rb"chessboard 16 is winnable: won after \d+ moves\n", output)


def test_the_documented_requests_are_answered_as_shown(service):
    (block,) = re.findall(r"```jsonl\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.S)
    lines = block.splitlines()
    game = pk.load("duchess").deal(7).dumps()
    for sent, shown in zip(lines[::2], lines[1::2], strict=True):
        (reply,) = replies(service, sent[2:].replace('"…"', json.dumps(game)).encode())
        pattern = ".*".join(map(re.escape, shown[2:].split("…")))
        assert re.fullmatch(pattern, json.dumps(reply))
