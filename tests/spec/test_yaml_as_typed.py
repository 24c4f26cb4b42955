import json

import pytest

import patiencekit as pk
from positions import problems

CLEAN = """\
name: Café
tableau:
  count: 8
  deal: rest
  build:
    direction: up-or-down
    suit: same-colour
  start: [TH]
cell:
  count: 2
foundation:
"""


def read(text):
    return pk.default_catalog().from_text(text)


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n").encode() + b"\x1a",
        CLEAN.replace("\n", " \t\n\n").encode(),
        f"---\n# A comment\n{CLEAN}...\n".encode(),
        CLEAN.rstrip().encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
    ],
)
@pytest.mark.parametrize("name", ["mine.yaml", "Mon jeu préféré.YML"])
def test_a_file_means_the_same_however_it_is_saved(tmp_path, saved, name):
    (tmp_path / name).write_bytes(saved)
    assert pk.load(str(tmp_path / name)).to_dict() == read(CLEAN).to_dict()


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("  ", "\t"),
        (" ", "\u00a0"),
        (" ", "\u2003"),
        ("  count", "\u200b  count"),
        ("tableau", "Tableau"),
        ("count", "COUNT"),
        ("rest", "Rest"),
        ("rest", "ｒｅｓｔ"),
        ("rest", "“rest”"),
        ("rest", "'rest'"),
        ("up-or-down", "up or down"),
        ("up-or-down", "Up_or_Down"),
        ("same-colour", "same color"),
        ("foundation:", "foundations: {}"),
        ("cell", "cells"),
        ("TH", "10h"),
        ("TH", "10♥"),
        ("8", "008"),
    ],
)
def test_a_file_means_the_same_however_it_is_typed(clean, typed):
    assert read(CLEAN.replace(clean, typed)).to_dict() == read(CLEAN).to_dict()


def test_scalars_are_not_guessed_at():
    variant = read(
        "name: 1.10\naliases: [no]\nextends: fortress\ntableau: {count: 010, spaces: no}"
    )
    assert (variant.name, variant.aliases) == ("1.10", ("no",))
    assert variant.to_dict()["tableau"]["count"] == 10
    assert variant.to_dict()["tableau"]["spaces"] == "none"


def test_rules_written_as_json_keep_an_emoji(tmp_path):
    (tmp_path / "mine.json").write_text(json.dumps({"name": "🂡 High", "extends": "fortress"}))
    assert pk.load(tmp_path / "mine.json").name == "🂡 High"


def test_a_bare_key_is_the_defaults():
    bare = read("tableau: {count: 4, deal: 1}\nfoundation:\nstock:\nwaste:")
    assert bare.piles[-2:] == ("s1", "w1")


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("tableau:\n  count: 1:30", '3: tableau.count: "1:30" is not a whole number.'),
        ("redeal: {times: yes}", '2: redeal.times: "yes" is not a whole number.'),
        ("name: A\n\nName: B", "4: name: this key is given twice, on lines 2 and 4."),
        ("cell: {}\ncells: {}", '3: cells: this is "cell" again, given on line 2 too.'),
        ("tableau:\n  count: 8\n\tdeal: 1", "4: this line is indented with a tab and others with"),
        ("tableau:\n  count:10", '3: tableau.count: put a space after the colon: "count: 10".'),
        (
            "tableau:\n  count:10\n  deal: 1",
            '3: tableau.count: put a space after the colon: "count: 10".',
        ),
        ("tableau: {count:10}", '2: tableau.count:10: "count:10" is not a key here. Put a space'),
        ("name: Klondike: draw 3", "2: name: a value with a colon in it needs quotes"),
        ("tableau: {count: 8\nname: A", "2: a bracket opened here is not closed"),
        ("tableau:\n  count:", "3: tableau.count: this key has no value."),
        ("name: &a A", "2: name: anchors and aliases are not allowed."),
        ("name: !!python/name:os.getcwd A", "2: name: tags are not allowed."),
        ("---\nname: A", "3: a second document starts here."),
        ("name: A\0", "2: this is not text"),
        ("name: A\ud800", "2: this is not text"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause_and_line(lines, problem):
    (found,) = problems(f"extends: duchess\n{lines}")
    assert found.startswith(f"mine.yaml:{problem}")


@pytest.mark.parametrize("text", ["", "# Nothing yet\n", "---\n"])
def test_an_empty_file_is_said_to_be_empty(text):
    assert problems(text) == ["mine.yaml:1: the file holds no rules."]
