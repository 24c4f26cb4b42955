"""The manual's examples, links and generated parts."""

import ast
import doctest
import inspect
import re
from collections import Counter
from pathlib import Path

import pytest

import patiencekit as pk
import reference
from patiencekit import primitives
from patiencekit.testing import SAMPLE_GAME
from terminal import patience
from transcripts import commands_in, is_shown

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_commands(block):
    for settings, line, typed, shown in commands_in(block):
        # One process stands in for many here, and would remember what "." held for another page.
        folders = {"PATIENCEKIT_PATH": str(Path.cwd())} if settings == "PATIENCEKIT_PATH=. " else {}
        ran = patience(line, typed, **folders)
        assert ran.code == 0 or ran.err == shown, ran.err
        printed = ran.out if ran.code == 0 else ran.err
        assert is_shown(printed, shown), printed


@pytest.mark.parametrize(
    "name", ["../README.md", "tutorial.md", "rules.md", "cli.md", "solver.md", "boards.md"]
)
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
        elif file := re.match(r"# (\S+\.(?:yaml|txt))\n", block):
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
            assert anchor in map(reference.anchor, headings)


def test_the_page_of_games_is_fresh():
    lines = patience("list --markdown").out.splitlines()
    assert page("games.md").splitlines() == lines, "Run: patience list --markdown > docs/games.md"


def test_the_rule_reference_is_fresh():
    assert page("reference.md") == reference.page(), "Run: python tests/reference.py"


def reference_subsections():
    """The heading of each key, with the text before its examples, and the examples."""
    pattern = r"^####? `(\S+)`[^\n]*\n(.*?)(?=^##|\Z)"
    for name, body in re.findall(pattern, page("reference.md"), re.DOTALL | re.MULTILINE):
        yield name, body.partition("```")[0], re.findall(r"```yaml\n(.*?)```", body, re.DOTALL)


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for inner in schema if isinstance(schema, list) else ():
        yield from keys_in(inner)


def test_every_key_has_a_subsection_of_the_rule_reference():
    told = Counter(name.rpartition(".")[2] for name, _, _ in reference_subsections())
    assert set(keys_in(pk.schema(reference.CATALOG))) - set(told) == set()
    registry = reference.CATALOG.registry
    parts = Counter(part.key for part in {*registry.parts.values(), *registry.abilities})
    headed = Counter(name for name, _, _ in reference_subsections())
    assert parts - headed == Counter()


def test_every_subsection_of_the_rule_reference_explains_its_key_and_has_an_example_that_uses_it():
    for name, text, examples in reference_subsections():
        assert text.strip().endswith((".", "`")) and examples, name
        for example in examples:
            assert name.rpartition(".")[2] in re.findall(r"[\w-]+", example), name


def test_every_example_of_the_rule_reference_loads_as_a_file_and_deals_with_no_warning(tmp_path):
    (tmp_path / "sample.yaml").write_text(SAMPLE_GAME)
    examples = {example for _, _, examples in reference_subsections() for example in examples}
    for number, example in enumerate(examples):
        path = tmp_path / f"example-{number}.yaml"
        path.write_text("extends: sample.yaml\n" * (not example.startswith("extends:")) + example)
        variant = pk.load(path)
        assert variant.deal(1).layout() and not variant.warnings, example


def test_every_example_written_for_the_rule_reference_is_for_a_key_that_exists():
    for chapter in reference.CHAPTERS:
        names = {entry.name for entry in reference.entries(chapter)}
        assert set(reference.EXAMPLES[chapter.title]) - names == set()


def test_no_two_headings_of_the_rule_reference_share_an_address():
    anchors = Counter(map(reference.anchor, re.findall(r"(?m)^#+ (.*)", page("reference.md"))))
    assert [anchor for anchor, count in anchors.items() if count > 1] == []


def test_the_rule_that_contributing_shows_is_the_real_one():
    source, test = re.findall(r"```python\n(.*?)```", page("../CONTRIBUTING.md"), re.DOTALL)
    assert source == page("../core/patiencekit/abilities/groups/move_when.py")
    assert test in page("../tests/engine/test_constructs.py")


def test_the_page_of_primitives_has_each_with_its_arguments():
    text = page("primitives.md")
    for name in primitives.__all__:
        value = getattr(primitives, name)
        assert re.search(rf"`{name}[`(]", text), name
        if written := re.search(rf"`{name}\((.*?)\)`", text):
            call = ast.parse(f"def f({written[1]}): pass").body[0].args
            taken = [key for key in inspect.signature(value).parameters if key != "reason"]
            assert [argument.arg for argument in call.args] == taken
    assert all(f"`{member.name}`" in text for member in primitives.On)
