import json
import shutil
from pathlib import Path

import pytest

import atlas as making
import patiencekit as pk
import shipped
from patiencekit.frontends.service import Service
from patiencekit.game import atlas, catalog
from patiencekit.study.results.stats import wilson
from terminal import patience

ADVICE = "Run: python tests/atlas.py"


def measured(won, unknown, deals=100):
    counts = deals, won, deals - won - unknown, unknown
    return pk.Winnability(*counts, 5000, wilson(won, deals, unknown))


def listed(options):
    return {game["id"]: game["winnability"] for game in patience(f"list --json {options}").json}


def summary(id):
    return next(game for game in pk.Catalog().summaries() if game.id == id)


def test_every_shipped_game_has_an_entry():
    games = pk.default_catalog().summaries()
    assert [game.id for game in games if game.winnability is None] == [], ADVICE


@pytest.mark.every_game
def test_a_list_shows_the_figure_of_the_rules_that_are_played():
    games = [game for game in pk.default_catalog().summaries() if shipped.is_tried(game.id)]
    assert [g.id for g in games if g.winnability != pk.load(g.id).winnability] == [], ADVICE


def test_listing_builds_no_game_for_its_figure(monkeypatch):
    monkeypatch.setattr(atlas, "by_fingerprint", lambda fingerprint: fingerprint)
    fresh = pk.Catalog()
    assert fresh._summary("chessboard").winnability == pk.load("chessboard").fingerprint
    assert fresh._variants == {}, ADVICE


def test_a_copy_of_a_game_has_its_figure_until_a_rule_changes(tmp_path):
    (tmp_path / "copy.yaml").write_text("extends: golf\nname: Copy\n")
    (tmp_path / "golf.yaml").write_text("extends: golf\ntableau: {deal: 4}\n")
    games = {game.id: game for game in pk.Catalog(folders=tmp_path).summaries()}
    assert games["golf"].winnability is games["copy"].winnability is None
    shutil.move(tmp_path / "golf.yaml", tmp_path / "short.yaml")
    assert pk.Catalog(folders=tmp_path).load("copy").winnability == summary("golf").winnability
    assert pk.load("golf").winnability.text in patience("rules golf").out
    assert "winnable" not in patience("rules golf --set tableau.deal=4").out


@pytest.mark.parametrize(("edit", "stays"), [("\n# A comment.", True), ("\ncell: {}", False)])
def test_an_edit_to_a_shipped_file_or_its_parent_leaves_no_stale_figure(monkeypatch, edit, stays):
    before, read = [summary(id).winnability for id in ("fortress", "chessboard")], catalog._text_of
    assert None not in before

    def edited(path, tier):
        return read(path, tier) + edit * (path.stem == "fortress")

    monkeypatch.setattr(catalog, "_text_of", edited)
    after = [summary(id).winnability for id in ("fortress", "chessboard")]
    assert after == (before if stays else [None, None])


@pytest.mark.parametrize(
    ("figure", "label"),
    [
        (measured(45, 0), "About 45% winnable"),
        (measured(44, 2), "About 45% winnable"),
        (measured(45, 30), "35% to 83% winnable"),
        (measured(45, 55), "At least 35% winnable"),
        (measured(100, 0), "At least 96% winnable"),
        (measured(0, 0), "At most 4% winnable"),
        (measured(0, 60), "At most 70% winnable"),
        (measured(40, 0, 10_000), "At most 1% winnable"),
        (measured(0, 100), "Chances not known"),
        (measured(2, 97), "Chances not known"),
    ],
)
def test_the_words_claim_no_more_than_the_decided_deals_show(figure, label):
    assert figure.label == label
    assert (f"left {figure.unknown} undecided" in figure.text) == bool(figure.unknown)


def test_a_list_keeps_the_games_whose_share_is_in_range_however_the_unknown_deals_go():
    every = {id: seen for id, seen in listed("").items() if seen}
    kept = {
        id
        for id, seen in every.items()
        if 5 * seen["winnable"] >= seen["deals"] and 5 * seen["unwinnable"] >= 2 * seen["deals"]
    }
    assert kept and kept == set(listed("--winnable 20..60%")) == set(listed("--winnable 0.2-0.6"))
    assert "fortress" in listed("--winnable ..5%") and "klondike" in listed("--winnable 80..")
    for typed in ("50", "60..40", "..", "0..200%"):
        assert "is not a range" in patience(f"list --winnable {typed}").err


@pytest.mark.parametrize(("order", "proved"), [("easiest", "winnable"), ("hardest", "unwinnable")])
def test_a_list_sorts_by_what_is_proved(order, proved):
    figures = listed(f"--sort {order}").values()
    shares = [seen[proved] / seen["deals"] if seen else -1 for seen in figures]
    assert shares == sorted(shares, reverse=True) and shares[0] > 0.9
    first = patience(f"list --sort {order}").out.partition("\n")[0]
    assert first.split("\t")[4] == next(iter(figures))["label"]


def test_the_service_gives_the_figure_in_its_list_and_with_the_rules():
    service, figure = Service(), pk.load("golf").winnability.to_dict()
    games = {game["id"]: game for game in service.answer("variants", {})["variants"]}
    assert games["golf"]["winnability"] == figure
    assert service.answer("describe", {"variant": "golf"})["winnability"] == figure
    changed = {"rules": "extends: golf\ntableau: {deal: 4}"}
    assert service.answer("describe", changed)["winnability"] is None


def test_the_command_makes_and_deepens_the_atlas_and_never_makes_it_shallower(tmp_path):
    games, path = pk.Catalog(), Path(tmp_path, "atlas.json")
    games.ids = lambda: ["chessboard", "fortress"]

    def made(line):
        making.update(path, games, making.arguments([*line.split(), "--jobs", "1"]))
        entries = json.loads(path.read_text())
        return entries[games.load("chessboard").fingerprint], len(entries)

    first, count = made("chessboard --deals 10 --max-states 20")
    assert count == 1 and first["unknown"] > 0
    deeper, count = made("--deals 5 --max-states 5000")
    (same,) = pk.compare(["chessboard"], deals=10, max_states=5000, jobs=1).variants
    assert (count, deeper["deals"], deeper["winnable"]) == (2, 10, same.winnable)
    assert deeper["interval"] == pytest.approx(same.interval, abs=1e-4)
    assert made("--deals 10 --max-states 20")[0] == deeper
    assert made("--deals 10 --max-states 20 --again")[0] == first


def test_a_game_of_dear_states_gets_a_lower_limit():
    limits = [making.limit_for(pk.load(id), 4000) for id in ("klondike", "accordion", "eighteens")]
    assert limits[0] == 4000 > limits[1] > limits[2]
