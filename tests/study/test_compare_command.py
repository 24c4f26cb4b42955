import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import patiencekit as pk
from patiencekit.frontends.cli import main
from study.small_games import TIGHT_YAML, compare


@pytest.fixture
def patience(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my game.yaml").write_text(TIGHT_YAML)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["patience", *shlex.split(line)])
        try:
            main()
            code = 0
        except SystemExit as end:
            code = end.code or 0
        return code, *capsys.readouterr()

    return run


def test_the_json_is_that_of_the_python_function(patience):
    code, out, err = patience(
        "compare 'my game.yaml' --deals 60 --max-states 20000 --jobs 1 --json"
    )
    assert (code, err) == (0, "")
    assert json.loads(out) == compare(["my game.yaml"]).to_dict()
    (variant,) = json.loads(out)["variants"]
    assert variant["winnable"] + variant["unwinnable"] + variant["unknown"] == 60
    assert 0 < variant["interval"][0] < variant["winnable"] / 60 < variant["interval"][1] < 1


def test_the_example_command_names_a_deal_that_the_swept_game_wins(patience):
    _, out, _ = patience(
        "compare 'my game.yaml' --vary tableau.count=4 --vary tableau.count=6 --width 30% --jobs 1"
    )
    (example,) = re.findall("Try one: patience play (.*)", out)
    assert "tableau.count=6" in example
    for count, verdict in ((6, "winnable"), (4, "unwinnable")):
        line = f"solve {example.replace('count=6', f'count={count}')} --json"
        assert json.loads(patience(line)[1])["verdict"] == verdict


def test_the_tables_show_the_rules_and_keep_a_name_from_being_markup(patience, tmp_path):
    (tmp_path / "[red]x.yaml").write_text(TIGHT_YAML + "foundation: {base: chosen}\n")
    code, out, _ = patience(
        "compare 'my game.yaml' [red]x.yaml --deals 5 --jobs 1 --skill --explain"
    )
    assert code == 0
    assert re.search(r"Rule +my game +\[red\]x", out)
    assert re.search(r"foundation\.base +ace +chosen", out)
    assert "sampler" in out and "choice of base rank" in out and "Shapley" in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("fortres", 'Did you mean "fortress"'),
        ("fortress --vary tableau.count", "has no values"),
        ("fortress --width narrow", "not a number"),
        ("fortress --deals -5", "number of deals"),
        ("fortress --deals 1,5", "whole number"),
        ("fortress --json out.json", "--json > out.json"),
        ("fortress --csv 'my game.yaml'", "--force"),
    ],
)
def test_bad_input_exits_2_with_a_message(patience, options, message):
    code, out, err = patience(f"compare {options}")
    assert (code, out) == (2, "") and message in err


@pytest.mark.slow
def test_an_uncompiled_solver_is_warned_of_once_however_many_workers_there_are(tmp_path):
    without = shutil.ignore_patterns("compiled", "__pycache__", "static")
    shutil.copytree(Path(pk.__file__).parent, tmp_path / "patiencekit", ignore=without)
    (tmp_path / "patiencekit" / "rulesets").mkdir(exist_ok=True)
    (tmp_path / "mine.yaml").write_text("tableau: {count: 8, deal: rest}\nfoundation:\n")
    line = "compare mine.yaml --deals 20 --max-states 10 --jobs 2"
    ran = subprocess.run(
        [sys.executable, "-m", "patiencekit", *line.split()],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    (said,) = ran.stderr.splitlines()
    assert ran.returncode == 0 and said.startswith("warning: Solving will be slow")
