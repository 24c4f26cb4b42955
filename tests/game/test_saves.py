import json
import os
import pickle

import pytest

import patiencekit as pk
from positions import played, position, wander


@pytest.fixture
def game():
    game = played("duchess", 7, 12)
    game.undo()
    return game


def same(one, other):
    facts = [(g.variant.id, g.deal, g.layout(), g.history, g.undone) for g in (one, other)]
    return facts[0] == facts[1]


def test_a_save_is_versioned_json_of_the_rules_the_deal_and_the_moves(game):
    assert json.loads(game.dumps()) == {
        "format": "patiencekit-save",
        "version": 1,
        "variant": "duchess",
        "rules": game.variant.to_dict(),
        "deal": 7,
        "moves": list(map(str, game.history)),
        "undone": list(map(str, game.undone)),
    }


@pytest.mark.parametrize("deal", [0, 2**64 - 1, "ms:11982", None])
def test_a_game_comes_back_from_any_kind_of_start(deal):
    start = position("freecell", "t1") if deal is None else pk.load("freecell").deal(deal)
    *_, game = wander(start, 6)
    assert same(pk.Game.loads(game.dumps()), game)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_opens_after_an_editor_has_saved_it(tmp_path, game, encoding):
    text = json.dumps(json.loads(game.dumps()), indent=2).replace("\n", " \r\n")
    (tmp_path / "ma partie à moi.json").write_bytes(text.encode(encoding))
    assert same(pk.Game.load(tmp_path / "ma partie à moi.json"), game)


def test_a_save_opens_after_its_rule_file_has_changed_or_gone(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: chessboard\ntableau: {count: 13}")
    game = played(rules, 1, 5)
    saved = game.dumps()
    rules.write_text("extends: duchess")
    assert same(pk.Game.loads(saved), game)
    rules.unlink()
    assert same(pk.Game.loads(saved), game)


def test_a_save_from_a_newer_format_is_refused_by_name_and_left_untouched(tmp_path, game):
    path, text = tmp_path / "later.json", json.dumps(json.loads(game.dumps()) | {"version": 3})
    path.write_text(text)
    with pytest.raises(pk.SaveError, match=r"later\.json: .*\"3\".* from a newer patiencekit"):
        pk.Game.load(path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "this is not a save"),
        ({"version": True}, "save format version"),
        ({"moves": "r1-f1"}, '"moves" is missing or of the wrong type'),
        ({"moves": ["r1-f1", "r1-f4"]}, 'move 2 of the save, "r1-f4", is not legal'),
        ({"moves": [7]}, "move 1 of the save"),
        ({"deal": None}, 'needs either "deal" or "layout"'),
        ({"deal": -1}, "is not a deal"),
        ({"rules": {"extends": "some.yaml"}}, "Files cannot be named here"),
        ({"rules": {"tableau": {"count": 0}}}, "duchess: tableau.count"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(game, change, message):
    with pytest.raises(pk.SaveError, match=message):
        pk.Game.loads(json.dumps(json.loads(game.dumps()) | change))


def test_a_save_cut_short_names_the_line(game):
    with pytest.raises(pk.SaveError, match="line 1 is not JSON"):
        pk.Game.loads(game.dumps()[:-9])


def fail(*arguments):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("has_links", [True, False])
def test_no_file_is_overwritten_unasked(tmp_path, game, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(os, "link", fail)
    path = tmp_path / "game.json"
    game.save(path)
    first = path.read_text()
    game.redo()
    with pytest.raises(FileExistsError, match=r"game\.json"):
        game.save(path)
    assert path.read_text() == first
    game.save(path, overwrite=True)
    assert same(pk.Game.load(path), game)
    assert os.listdir(tmp_path) == ["game.json"]


def test_a_failed_write_leaves_the_old_save_whole(tmp_path, game, monkeypatch):
    path = tmp_path / "game.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        game.save(path, overwrite=True)
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["game.json"])


@pytest.mark.skipif(os.name != "posix", reason="links and modes are as POSIX has them")
def test_overwriting_keeps_a_link_and_the_files_mode(tmp_path, game):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    game.save(link, overwrite=True)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert same(pk.Game.load(real), game)


def test_a_save_given_for_rules_or_a_layout_is_called_a_save(game, tmp_path):
    game.save(path := tmp_path / "evening.json")
    with pytest.raises(pk.RuleError, match=r"saved game, not a rule file.*--resume"):
        pk.load(path)
    with pytest.raises(pk.LayoutError, match=r"saved game, not a layout.*--resume"):
        game.variant.from_layout(game.dumps())


@pytest.mark.parametrize("version", ["1", 1.0])
def test_a_version_that_an_editor_retyped_is_told_how_to_read(game, version):
    with pytest.raises(pk.SaveError, match="bare whole number"):
        pk.Game.loads(json.dumps(json.loads(game.dumps()) | {"version": version}))


def test_a_pickle_is_refused_and_never_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    for protocol in (0, pickle.HIGHEST_PROTOCOL):
        with pytest.raises(pk.SaveError, match="not a save"):
            pk.Game.loads(pickle.dumps(Trap(), protocol))
    assert not os.listdir(tmp_path)
