"""The command, with stand-ins for what it downloads.

web/test_exported_site.py runs the real ones.
"""

import gzip
import io
import json
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

import exporting
import patiencekit as pk
from patiencekit.frontends.export import runtime
from patiencekit.frontends.export.guest import Guest
from terminal import patience


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    folder.mkdir()
    with tarfile.open(folder / f"pyodide-{runtime.PYODIDE}.tgz", "w:gz") as package:
        for name in runtime._PYODIDE_FILES:
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = 2
            package.addfile(entry, io.BytesIO(b"{}"))
    for name, version in runtime.LIBRARIES.items():
        with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}-{version}.dist-info/LICENSE", f"The terms of {name}")
    monkeypatch.setenv("PATIENCEKIT_CACHE", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


def bundled(site="site"):
    (packed,) = Path(site).glob("static/engine/packages-*")
    stream = io.BytesIO(gzip.decompress(packed.read_bytes()))
    return {path: stream.read(size) for path, size in json.loads(stream.readline())}


def guest():
    """Answers from the site's own games, as its worker would."""
    Path("unpacked/patiencekit-games").mkdir(parents=True)
    for path, data in bundled().items():
        if path.startswith("patiencekit-games/"):
            Path("unpacked", path).write_bytes(data)
    answer = Guest("unpacked").answer
    return lambda request, **fields: json.loads(answer(request, json.dumps(fields), bool))


def test_a_site_offers_the_games_named_and_no_other():
    assert patience("export site Duchess selective-castle").code == 0
    ask = guest()
    listed = ask("variants")["variants"]
    assert [game["id"] for game in listed] == ["duchess", "selective-castle"]
    assert listed[0]["winnability"] == pk.load("duchess").winnability.to_dict()
    assert ask("deal", variant="Selective Castle", deal=3)["variant"] == "selective-castle"
    assert ask("deal", variant="klondike")["error"]["code"] == "unknown-variant"
    assert ask("deal", rules="extends: klondike", deal=1)["deal"] == "1"
    assert 'game="duchess"' in Path("site/embed.html").read_text()
    assert "data-only-game" not in Path("site/index.html").read_text()


def test_a_game_is_not_taken_for_the_folder_nor_hidden_by_a_site_of_its_name():
    assert "golf is a game. Name the folder" in patience("export golf duchess").err
    assert patience("export golf golf").code == 0
    assert patience("export golf golf").code == patience("check golf").code == 0


def test_a_site_of_one_game_opens_on_it():
    assert patience("export site chessboard").code == 0
    assert '<main data-only-game="chessboard" ' in Path("site/index.html").read_text()


def test_with_no_game_named_a_site_has_all_and_a_broken_one_is_left_out():
    Path("games").mkdir()
    Path("games/mine.yaml").write_text("extends: golf\n")
    Path("games/broken.yaml").write_text("extends: nothing\n")
    ran = patience("export site", PATIENCEKIT_PATH=str(Path("games").resolve()))
    assert "broken is left out" in ran.err
    assert {game["id"] for game in guest()("variants")["variants"]} == {*pk.variants(), "mine"}


def test_a_users_file_travels_without_the_files_that_it_extends_or_their_paths(tmp_path):
    Path("games").mkdir()
    Path("base.yaml").write_text("extends: fortress\ncell: {count: 2}\n")
    Path("games/klondike.yaml").write_text("name: Café\nextends: ../base.yaml\n", "utf-16")
    assert patience("export site games").code == 0
    dealt = pk.Game.loads(guest()("deal", variant="klondike", deal=5)["game"]).variant
    assert (dealt.name, dealt.fingerprint) == ("Café", pk.load("base.yaml").fingerprint)
    files = [*bundled().values(), *(file.read_bytes() for file in Path("site").rglob("*.*"))]
    for place in (tmp_path, Path(pk.__file__).parent, Path(sys.prefix, "lib")):
        assert not any(os.fsencode(place) in data for data in files)


def test_the_bundle_holds_all_of_patiencekit_that_the_service_imports():
    patience("export site duchess")
    for path, data in bundled().items():
        Path("unpacked", path).parent.mkdir(parents=True, exist_ok=True)
        Path("unpacked", path).write_bytes(data)
    script = """
from patiencekit.frontends.export import guest
print(guest.__file__, guest.Guest("unpacked").answer("winnable", '{"variant": "duchess"}', bool))
"""
    ran = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        **exporting.with_packages("unpacked"),
    )
    assert "unpacked" in ran.stdout and '{"deal":' in ran.stdout, ran.stderr


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("site klondyke", 'there is no variant "klondyke"'),
        ("site broken.yaml", "broken.yaml"),
        ("site a/mine.yaml b/mine.yaml", '"mine" is claimed by both a/mine.yaml and b/mine.yaml'),
        ("site empty", "the folder empty has no rule file"),
        ("broken.yaml duchess", "Name the folder for the site first"),
    ],
)
def test_bad_arguments_are_named_and_nothing_is_written(arguments, told):
    for folder in ("a", "b", "empty"):
        Path(folder).mkdir()
    Path("a/mine.yaml").write_text("extends: golf\n")
    Path("b/mine.yaml").write_text("extends: yukon\n")
    Path("broken.yaml").write_text("tableau: {count: many}\n")
    ran = patience(f"export {arguments}")
    assert (ran.code, Path("site").exists()) == (2, False)
    assert told in " ".join(ran.err.split())


def test_a_new_export_replaces_the_last_and_leaves_the_users_files():
    patience("export site duchess")
    Path("site/CNAME").write_text("mine")
    assert patience("export site fortress").code == 0
    patience("export fresh fortress")

    def files(site):
        return {f.relative_to(site): f.read_bytes() for f in Path(site).rglob("*") if f.is_file()}

    assert files("site") == files("fresh") | {Path("CNAME"): b"mine"}


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_page_of_the_users_is_overwritten_only_by_force(exported_before):
    Path("site").mkdir()
    if exported_before:
        patience("export site duchess")
    Path("site/index.html").write_text("mine")
    ran = patience("export site fortress")
    assert (ran.code, Path("site/index.html").read_text()) == (2, "mine")
    assert "--force" in ran.err
    assert patience("export site fortress --force").code == 0
    assert "patience-table" in Path("site/index.html").read_text()


def test_a_site_has_no_workshop_and_credits_the_libraries():
    patience("export site duchess")
    assert "workshop" not in Path("site/index.html").read_text()
    assert not Path("site/static/workshop").exists()
    assert "The terms of pydantic" in Path("site/static/engine/CREDITS.txt").read_text()


@pytest.mark.slow
def test_a_site_gets_only_the_plugins_that_its_games_need_with_what_they_require(tmp_path):
    packages = tmp_path / "packages"
    exporting.install_lighthouse(packages, ["Helper >=1", "unwanted ; extra == 'dev'", "absent"])
    exporting.install(packages, "helper", {"helper.py": ""})
    exporting.install(packages, "unwanted", {"unwanted.py": ""})
    exporting.export("plain", "duchess", **exporting.with_packages(packages))
    ran = exporting.export("site", "duchess", "lighthouse", **exporting.with_packages(packages))
    assert ran.returncode == 0, ran.stderr
    added = bundled().keys() - bundled("plain").keys()
    assert {"patience_lighthouse/parts.py", "helper.py"} <= added
    assert "unwanted.py" not in added


def test_a_plugin_that_needs_compiled_code_is_refused_by_name(tmp_path):
    packages = tmp_path / "packages"
    exporting.install_lighthouse(packages, ["fast"])
    exporting.install(packages, "fast", {"fast/core.so": ""})
    ran = exporting.export("site", "lighthouse", **exporting.with_packages(packages))
    assert ran.returncode == 2
    assert '"lighthouse" needs fast, which is not pure Python' in " ".join(ran.stderr.split())


def test_a_missing_npm_is_named(cache, monkeypatch):
    next(cache.glob("*.tgz")).unlink()
    monkeypatch.setenv("PATH", "")
    assert "npm is needed once" in patience("export site duchess").err


def test_a_download_that_fails_says_why_and_leaves_nothing_in_the_cache(cache, monkeypatch):
    next(cache.glob("pluggy-*")).unlink()
    before = set(cache.iterdir())
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(cache))
    ran = patience("export site duchess")
    assert "pip could not fetch" in ran.err and "pluggy" in ran.err.partition("It said")[2]
    assert (ran.code, set(cache.iterdir()), Path("site").exists()) == (2, before, False)


def test_a_damaged_download_is_named(cache):
    next(cache.glob("pluggy-*")).write_text("half")
    assert "is damaged" in " ".join(patience("export site duchess").err.split())
