import pytest

import patiencekit as pk
import shipped

SUIT = "tableau.build.suit"


def test_a_file_pasted_with_its_code_fence_still_names_its_parent(ask):
    assert ask("check", rules="```yaml\nextends: fortress  # x\n```")["extends"] == "fortress"


@pytest.mark.every_game
def test_a_games_template_is_that_game_whatever_its_name(ask):
    for id in (id for id in shipped.games() if not pk.load(id).name.replace(" ", "").isalpha()):
        template = ask("describe", variant=id)["template"]
        assert pk.default_catalog().from_text(template).fingerprint == pk.load(id).fingerprint


def test_a_problem_has_its_line(ask):
    (problem,) = ask("check", rules="extends: fortress\n\ntableau: {build: {suit: sme}}")[
        "problems"
    ]
    assert (problem["source"], problem["line"], problem["key"]) == ("custom.yaml", 3, SUIT)


def test_warnings_come_with_the_settings(ask):
    checked = ask("check", rules="extends: pyramid\npairs: {direction: same-rank}")
    assert (checked["problems"], checked["extends"]) == ([], "pyramid")
    first = checked["warnings"][0]
    assert (first["source"], first["line"], first["key"]) == ("custom.yaml", 2, "pairs")
    assert ask("check", rules="extends: pyramid")["warnings"] == []
    assert ask("check", rules="extends: nothing")["warnings"] == []
