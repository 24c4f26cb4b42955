"""The manual's examples, links and generated parts."""

import doctest
import re
from pathlib import Path

import pytest
import yaml

import patiencekit as pk
from terminal import patience
from vocabulary import VOCABULARY

ROOT = Path(__file__).parents[2]
HEADINGS = {
    "The game": "top",
    "Groups of piles": "group",
    "Builds and runs": "build",
    "Gates": "gate",
    "Conditions": "when",
    "Winning": "win",
    "Ways to deal": "deal",
    "Keys from the bundled plugins": "plugin",
}
BELOW = {"run": "build", "pairs": "build", "takes": "gate", "spaces": "gate", "draw-when": "when"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_commands(block):
    """Lines after `>` are typed in, and `...` stands for any output."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        settings, _, line = command.partition("patience ")
        typed = "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE))
        # One process stands in for many here, and would remember what "." held for another page.
        folders = {"PATIENCEKIT_PATH": str(Path.cwd())} if settings == "PATIENCEKIT_PATH=. " else {}
        ran = patience(line, typed, **folders)
        assert ran.code == 0 or ran.err == shown, ran.err
        printed = ran.out if ran.code == 0 else ran.err
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("name", ["../README.md", "tutorial.md", "rules.md", "cli.md", "solver.md"])
def test_the_examples_on_a_page_do_what_it_shows(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, blocks = {}, re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    for language, block in blocks:
        if language == "console":
            run_commands(block)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, name, name, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "json":
            Path("rules.json").write_text(block)
        elif file := re.match(r"# (\S+\.yaml)\n", block):
            Path(file[1]).write_text(block)


@pytest.mark.parametrize(
    "path", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_on_a_page_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / (file or path.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_page_of_games_is_fresh():
    lines = patience("list --markdown").out.splitlines()
    assert page("games.md").splitlines() == lines, "Run: patience list --markdown > docs/games.md"


def reference():
    """The game that the reference names for each section and key."""
    rows = {}
    for chapter in page("rules.md").split("\n## ")[1:]:
        heading = chapter.split("\n")[0]
        section = HEADINGS.get(heading, heading.lower().replace(" ", "-"))
        for key, game in re.findall(r"^\| `([\w-]+)` \| .+ \| `([\w-]+)` \|$", chapter, re.M):
            rows[section, key] = game
    return rows


def keys_in(data, section):
    for entry in data if isinstance(data, list) else [data]:
        for key, value in entry.items() if isinstance(entry, dict) else ():
            yield from ((section, key), ("plugin", key), ("when", key))[: 2 + (section == "win")]
            is_group = section == "top" and key in list(pk.Kind)
            yield from keys_in(value, "group" if is_group else BELOW.get(key, key))


def test_the_reference_has_every_key_and_no_other():
    conditions = {("win", key) for section, key in VOCABULARY if section == "when"}
    bundled = {
        ("plugin", key)
        for key, part in pk.default_catalog().registry.parts.items()
        if part.__module__.startswith("patiencekit_variants")
    }
    assert set(reference()) == (VOCABULARY - conditions) | bundled


def test_each_key_is_used_by_the_game_that_the_reference_names():
    def uses(game):
        rules = {"deal": {"by-rows": {}}} | pk.load(game).to_dict()
        files = (yaml.safe_load(f.read_bytes()) for f in ROOT.glob(f"rulesets/*/{game}.yaml"))
        return set(keys_in([rules, *files], "top"))

    assert {key: game for key, game in reference().items() if key not in uses(game)} == {}
