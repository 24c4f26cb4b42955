import doctest
import json
import re
import shlex
from pathlib import Path
from statistics import NormalDist

import pytest

import patiencekit as pk
from patiencekit import study
from patiencekit.study.results.stats import wilson
from patiencekit.study.tuning.neighbours import chosen_changes
from patiencekit.study.tuning.rule_file import rule_file
from patiencekit.study.tuning.target import Sample, Target
from study.small_games import TIGHT_YAML, compare, tight
from terminal import patience

QUICK = "--within 15% --jobs 1 --vary tableau.count=2..6"


def tune(game, target=0.3, **options):
    usual = {"within": 0.15, "jobs": 1, "vary": {"tableau.count": "2..6"}}
    return study.tune(game, target, **usual | options)


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(TIGHT_YAML)
    return Path("mine.yaml")


@pytest.mark.slow
def test_the_written_game_measures_on_target_on_other_deals(mine):
    found = tune(mine, 0.45, within=0.08, vary=None, output="tuned.yaml")
    assert found.reached and found.best == found.candidates[0] and found.best.changes
    assert 0.37 <= found.best.interval[0] < found.best.interval[1] <= 0.53
    assert found.best.first >= found.unchanged.first + Target(0.45, 0.08).deals
    assert pk.load("tuned.yaml").fingerprint == found.variant.fingerprint
    assert abs(compare(["tuned.yaml"], deals=600).variants[0].winnable / 600 - 0.45) < 0.08
    assert found.played < found.tried * found.best.deals / 4
    assert json.loads(json.dumps(found.to_dict()))["best"]["changes"] == found.best.changes


def test_a_game_that_is_on_target_needs_no_change():
    found = tune(tight(), 0.8)
    assert found.reached and found.best.changes == {}


def test_where_deals_are_cheap_the_best_is_held_to_half_the_tolerance():
    best = tune(tight(), 0.76, within=0.1).best
    assert best.deals == Target(0.76, 0.05).deals
    assert 0.71 <= best.interval[0] < best.interval[1] <= 0.81


def test_a_target_out_of_reach_is_said_to_be_and_writes_nothing(mine):
    ran = patience("tune mine.yaml --target 5% --within 10% --vary cell.count -o t.yaml --jobs 1")
    assert ran.code == 0 and "out of reach" in ran.out and "was not written" in ran.err
    assert not Path("t.yaml").exists()


def test_unknown_deals_confirm_nothing():
    found = tune("freecell", 0.1, max_states=1, vary={"cell.count": [3]})
    assert not found.reached and "Unknown deals" in found.notes[0]
    assert found.candidates[0].interval[1] == 1


def test_a_game_three_points_off_is_hardly_ever_confirmed():
    target = Target(0.5, 0.03)
    passing = [won for won in range(target.deals) if target.may_pass(Sample(1, target.deals, won))]
    wins = NormalDist(0.53 * target.deals, (0.53 * 0.47 * target.deals) ** 0.5)
    assert passing and wins.cdf(max(passing)) < 0.03
    assert wilson(max(passing), target.deals)[1] <= 0.53
    assert not target.may_pass(Sample(1, target.deals, target.deals // 2, 100))


def test_a_players_share_can_be_the_target():
    found = tune(tight(), 0.3, player="random", within=0.2)
    best = found.best
    played = compare([found.variant], players=["random"], first=best.first, deals=best.deals)
    assert (found.player, best.won) == ("random", played.variants[0].players[0].won)


def test_two_changes_that_are_valid_only_together_are_tried():
    game = tight().with_rules({"tableau.count": 8, "tableau.deal": 2})
    found = tune(game, 0.1, vary={"tableau.count": [2], "tableau.deal": [8]})
    assert found.best.changes == {"tableau.count": 2, "tableau.deal": 8}


def test_the_result_is_the_same_with_workers_and_from_a_store(tmp_path):
    alone, store = tune(tight()), tmp_path / "tune.db"
    assert alone.reached and tune(tight(), jobs=2, store=store) == alone
    again = tune(tight(), store=store)
    assert again == alone and again.searched == 0 < alone.searched


def test_progress_rises_to_its_total_and_cancelling_writes_nothing(tmp_path):
    seen = []
    found = tune(tight(), progress=lambda *counts: seen.append(counts))
    assert [done for done, _ in seen] == sorted(done for done, _ in seen)
    assert all(done <= total for done, total in seen) and seen[-1] == (found.played,) * 2
    seen.clear()
    stopped = tune(
        tight(),
        output=tmp_path / "t.yaml",
        progress=lambda done, total: seen.append(done),
        cancel=lambda: max(seen, default=0) > 30,
    )
    assert not stopped.complete and not stopped.reached and stopped.played < found.played
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("fortress", ("cell.count", 1)),
        ("klondike", ("redeal.times", 2)),
        ("klondike", ("tableau.spaces", "any")),
        ("golf", ("foundation.build.wrap", True)),
        ("spider", ("tableau.deal", [5, 5, 5, 5, 4, 4, 4, 4, 4, 4])),
    ],
)
def test_the_changes_follow_from_a_games_keys_and_leave_its_deck_alone(game, change):
    changes = chosen_changes(pk.load(game))
    assert change in changes
    assert not [key for key, _ in changes if key.startswith(("deck", "win"))]


def test_a_plugins_key_is_varied_by_its_type():
    class Headroom(pk.GroupAbility):
        """A limit that does nothing."""

        key = "headroom"
        cards: int = 3
        strict: bool = False

        def describe(self):
            return "there is headroom"

    class Plugin:
        @pk.hookimpl
        def patiencekit_abilities(self):
            return [Headroom]

    rules = "extends: fortress\ntableau: {headroom: {cards: 6, strict: true}}"
    changes = chosen_changes(pk.Catalog([Plugin()]).from_text(rules))
    assert {("tableau.headroom.cards", 7), ("tableau.headroom.strict", False)} <= {*changes}


@pytest.mark.parametrize(
    ("output", "extends"),
    [
        ("t.yaml", "mine.yaml"),
        ("far/away/t.yaml", "../../mine.yaml"),
        ("link/t.yaml", "../../mine.yaml"),
        ("mine.yaml", "fortress"),
        ("fortress.yaml", "fortress"),
    ],
)
def test_a_file_loads_from_wherever_it_is_written(mine, output, extends, monkeypatch):
    Path("far/away").mkdir(parents=True)
    Path("link").symlink_to("far/away")
    game, path = pk.load(mine), Path(output).absolute()
    tuned = game.with_rules({"cell.count": 1})
    path.write_text(text := rule_file(game, tuned, "Tuned: #1.", output))
    monkeypatch.chdir("far")
    assert text.startswith(f"extends: {extends}\n")
    assert pk.load(path).fingerprint == tuned.fingerprint


def test_a_file_stands_alone_where_it_replaces_all_that_it_could_extend(mine):
    mine.write_text(tight().to_yaml())
    found = tune(mine, output=mine, overwrite=True)
    assert "extends" not in mine.read_text()
    assert pk.load(mine).fingerprint == found.best.fingerprint


def test_a_change_to_one_of_several_groups_is_written_with_the_whole_list():
    game = pk.load("bisley")
    tuned = game.with_rules({"foundation.2.move": "one"})
    text = rule_file(game, tuned, "Tuned.", None)
    assert text.startswith("extends: bisley\n") and "tableau" not in text
    assert game.catalog.from_text(text).fingerprint == tuned.fingerprint


def test_no_file_is_replaced_without_force(mine):
    Path("t.yaml").write_text("precious")
    line = f"tune mine.yaml --target 30% {QUICK} --output t.yaml"
    assert "--force" in patience(line).err and Path("t.yaml").read_text() == "precious"
    assert patience(f"{line} --force --json").json["rules"] == Path("t.yaml").read_text()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--target 50", "or 5% on the command line"),
        ("--target half", "--target: 'half' is not a number"),
        ("--target nan", "must be a fraction"),
        ("--target 50% --within 0", "the tolerance must be"),
        ("--target 50% --max-changes 99", "from 1 to 8"),
        ("--target 50% --player nobody", "there is no player"),
        ("--target 50% --vary tableau.cuont", 'Did you mean "tableau.count"'),
        ("--target 5% --vary tableau.cuont=1,2 --jobs 1", "no change makes a valid game"),
        ("--target 50% --vary tableau.count=1..999", "at most 256"),
        ("--target 50% -o tuned.txt", "must end in .yaml"),
        ("--target 50% -o nowhere/t.yaml", "cannot be written"),
        ("--target 50% -o t.yaml --store t.yaml", "a valid path of their own"),
    ],
)
def test_bad_input_is_refused_with_the_reason(mine, options, reason):
    ran = patience(f"tune mine.yaml {options}")
    assert ran.code == 2 and reason in ran.err


def test_the_page_on_tuning_is_true(mine, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "tuning.md").read_text("utf-8")
    session = re.search(r"```pycon\n(.*?)```", page, re.DOTALL)[1]
    example = doctest.DocTestParser().get_doctest(session, {}, "tuning.md", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0
    real = study.tune
    monkeypatch.setattr(study, "tune", lambda *a, **k: real(*a, **k, cancel=lambda: True))
    for line in re.findall(r"^patience (tune .*)", page, re.MULTILINE):
        ran = patience(shlex.join(shlex.split(line, comments=True)))
        assert ran.code == 0 and "cancelled" in ran.out, ran.err
