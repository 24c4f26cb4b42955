import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import patiencekit as pk
from transcripts import commands_in, is_shown

DOCS = Path(__file__).parents[2] / "docs"
FRONT_END = DOCS / "examples" / "front_end.py"
FILE_NAME = re.compile(r"# (\S+\.(?:py|toml|yaml))\n")
"""The first line of a block that the reader is to save as a file."""


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def install(source, site):
    for tool in ("pip", "hatchling"):
        pytest.importorskip(tool, reason=f"building a plugin needs {tool}")
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    installed = python("-m", "pip", "install", *offline, "--target", site, source)
    assert installed.returncode == 0, installed.stderr
    paths = filter(None, [str(site), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


@pytest.mark.parametrize(
    "page", ["plugins.md", "embedding.md", "learning.md", "api.md", "fair-play.md", "primitives.md"]
)
def test_the_examples_on_a_page_run_and_print_what_it_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = (DOCS / page).read_text(encoding="utf-8"), {"__name__": "__main__"}
    blocks = re.findall(r"```(python|pycon)\n(.*?)```", text, re.DOTALL)
    assert blocks
    for language, code in blocks:
        if "import gymnasium" in code:
            pytest.importorskip("gymnasium", reason="the gym extra is not installed")
        if page == "plugins.md" and FILE_NAME.match(code):
            continue  # A file of the first plugin, which is run once that is installed.
        if language == "python":
            exec(code, names)
            continue
        example = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
        assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
        names = example.globs


def test_the_front_end_is_under_sixty_lines():
    assert len(FRONT_END.read_text(encoding="utf-8").splitlines()) < 60


def test_the_front_end_plays_a_game_to_a_win():
    line = pk.solve(pk.load("selective-castle").deal(1), max_states=100_000).moves
    typed = "\n".join(
        ["deal", "moves", "rules", "hint", str(line[0]), "undo", "redo", *map(str, line[1:])]
    )
    run = python(FRONT_END, "selective-castle", 1, input=typed)
    assert run.stdout.count("No: ") == 1
    assert "No: this game has no stock." in run.stdout
    assert run.stdout.endswith("The game is won.\n")


def test_a_little_training_beats_random_play():
    pytest.importorskip("gymnasium", reason="the gym extra is not installed")
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    run = python(DOCS / "examples" / "train.py", "golf", 6, env=one_thread)
    (random, error), (trained, other) = re.findall(r"([\d.]+) \+/- ([\d.]+)", run.stdout)
    assert float(trained) - float(other) > float(random) + float(error), run.stdout


PLAY = """
import patiencekit as pk, patience_lighthouse
game = pk.load("little-lighthouse").deal(1)
result = pk.solve(game, max_states=20_000)
assert result.reason == pk.solve(pk.load("fortress").deal(1)).reason, result.reason
for move in result.moves:
    game.play(move)
print(pk.Game.loads(game.dumps()).status, pk.default_catalog().errors, patience_lighthouse.__file__)
"""


@pytest.mark.slow
def test_the_example_plugin_installs_with_pip_is_found_and_is_played_to_a_win(tmp_path):
    source = shutil.copytree(DOCS / "examples" / "patience-lighthouse", tmp_path / "source")
    site = tmp_path / "site"
    own_test = Path(shutil.copy(source / "test_lighthouse.py", tmp_path))
    there = {"cwd": tmp_path, "env": install(source, site)}
    played = python("-c", PLAY, **there)
    assert played.stdout.startswith(f"won () {site}"), played.stderr
    tested = python("-m", "pytest", "-q", own_test, **there)
    assert "1 passed" in tested.stdout, tested.stdout


@pytest.mark.slow
def test_the_first_plugin_of_the_manual_installs_plays_and_passes_its_tests(tmp_path):
    source, text = tmp_path / "source", (DOCS / "plugins.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)
    files = {name[1]: block for _, block in blocks if (name := FILE_NAME.match(block))}
    assert list(files) == dict(blocks)["text"].split()
    for name, block in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(block, encoding="utf-8")
    there = {"cwd": tmp_path, "env": install(source, tmp_path / "site")}
    for _, line, typed, shown in commands_in(dict(blocks)["console"]):
        ran = python("-m", "patiencekit", *shlex.split(line), input=typed, **there)
        assert is_shown(ran.stdout, shown), ran.stdout + ran.stderr
    tested = python("-m", "pytest", "-q", shutil.copy(source / "test_toll.py", tmp_path), **there)
    assert "2 passed" in tested.stdout, tested.stdout
