import base64
import pickle

import pytest

import patiencekit as pk
import plugging
from patiencekit.frontends.service import Refusal, Service
from patiencekit.frontends.service.workshop.rewriting import with_changes

OWN = {
    "mine": "name: My Own\nextends: fortress\ntableau: {count: 12}",
    "golf": "extends: golf\ntableau: {count: 6}",
    "part": "tableau: {count: 9, deal: rest, build: {suit: sme}}\nfoundation: {}",
}
RULE = plugging.part(pk.PairPredicate, "anything", allows=lambda self, *cards: True)


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for id, text in OWN.items():
        (folder / f"{id}.yaml").write_text(text)
    games = {
        "plugged": {"extends": "fortress", "tableau": {"count": 11}},
        "odd": {"extends": "fortress", "tableau": {"build": {"anything": {}}}},
    }
    return pk.Catalog([plugging.plugin(variants=games, predicates=[RULE])], folder, discover=False)


@pytest.fixture(scope="module")
def service(catalog):
    with Service(catalog) as service:
        yield service


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("extends: Chessboard", "chessboard"),
        ("```yaml\nExtends: 'my own'  # x\n```", "mine"),
        ("{extends: plugged}", "plugged"),
    ],
)
def test_a_variant_knows_the_game_that_it_extends(catalog, text, id):
    parent = catalog.from_text(text).parent
    assert (parent.id, parent.fingerprint) == (id, catalog.load(id).fingerprint)


def test_a_parent_is_the_game_that_the_file_meant_not_the_nearest_of_that_name(catalog):
    assert catalog.load("golf").parent.fingerprint == pk.load("golf").fingerprint


def test_a_parent_may_be_a_file_that_no_catalog_lists(tmp_path):
    (tmp_path / "base").write_text(OWN["mine"])
    (tmp_path / "child.yaml").write_text("extends: base")
    child = pickle.loads(pickle.dumps(pk.load(tmp_path / "child.yaml")))
    assert (child.parent.name, child.parent.parent.id) == ("My Own", "fortress")
    assert child.parent.parent.parent is child.with_rules(name="Copy").parent is None


def test_a_check_gives_the_parents_rules_and_a_fingerprint_that_comments_leave_alone(ask, catalog):
    plain, noted = (ask("check", rules=f"extends: mine\n{more}") for more in ("", "# note"))
    assert plain == noted
    assert plain["fingerprint"] == catalog.load("mine").fingerprint
    assert plain["parent_yaml"] == catalog.load("mine").to_yaml()


@pytest.mark.parametrize("parent", ["mine", "My Own", "golf", "plugged", "part"])
def test_a_download_needs_none_of_the_servers_own_games(ask, parent):
    rules = f"name: Child\nextends: {parent}\ntableau: {{build: {{suit: any}}}}  # why\r\n"
    reply = ask("download", rules=rules)
    elsewhere = pk.Catalog(discover=False).from_text(reply["rules"])
    assert elsewhere.fingerprint == ask("check", rules=rules)["fingerprint"]
    assert elsewhere.name == "Child"
    assert "# why" in reply["rules"]
    assert reply["note"].endswith("all the rules written out.")


@pytest.mark.parametrize(
    "rules", ["# mine\nextends:   Fortress", "tableau: {count: 4, deal: rest}\nfoundation: {}"]
)
def test_a_download_that_needs_only_what_is_shipped_stays_as_typed(ask, rules):
    assert ask("download", rules=rules) == {"rules": rules, "note": None}


@pytest.mark.parametrize(
    ("rules", "as_typed"),
    [("extends: fortress\ntableau: {build: {anything: {}}}", True), ("extends: odd", False)],
)
def test_a_download_says_when_its_rules_need_a_plugin(ask, rules, as_typed):
    reply = ask("download", rules=rules)
    assert "from a plugin" in reply["note"]
    assert (reply["rules"] == rules) is as_typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_an_upload_is_read_as_the_library_reads_a_file(ask, encoding):
    text = "name: Château für Zoë\nextends: fortress\n"
    file = base64.b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()
    assert ask("upload", file=file) == {"rules": text}


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("né", "not Base64"),
        (base64.b64encode(b"\x81\x8d\x00\xd8\xff").decode(), "Save it as UTF-8"),
        (base64.b64encode(b"# x\n" * 9000).decode(), "at most 32768 characters"),
    ],
    ids=["not base64", "not text", "too long"],
)
def test_a_bad_upload_is_refused_with_the_reason(ask, file, why):
    with pytest.raises(Refusal, match=why):
        ask("upload", file=file)


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("", {"tableau.build.suit": "any"}, "tableau:\n  build:\n    suit: any\n"),
        (
            "tableau:\n  count: 9  # a\n# b",
            {"tableau.count": 8},
            "tableau:\n  count: 8  # a\n# b\n",
        ),
        (
            "tableau: {count: 9}",
            {"tableau.build.wrap": True},
            "tableau:\n  count: 9\n  build:\n    wrap: true\n",
        ),
        ("Foundations: {}", {"foundation.base": "two"}, "Foundations:\n  base: two\n"),
        (
            "tableau:\n  spaces:\n  - king\n# b\n",
            {"tableau.spaces": "none", "tableau.count": 8},
            "tableau:\n  spaces: none\n  count: 8\n# b\n",
        ),
    ],
)
def test_a_proposal_changes_its_keys_and_keeps_the_rest_as_typed(catalog, before, changes, after):
    text = f"extends: fortress\n{before}"
    assert with_changes(text, catalog.from_text(text), changes) == f"extends: fortress\n{after}"


@pytest.mark.parametrize(
    "text",
    [
        "extends: fortress  # why\ntableau: [{count: 5, deal: 4}, {count: 4, deal: 8}]",
        "```\nextends: fortress  # why\ntableau: [{count: 5, deal: 4}, {count: 4, deal: 8}]\n```",
    ],
)
def test_a_proposal_that_cannot_be_written_in_place_is_still_that_game(catalog, text):
    game, changes = catalog.from_text(text), {"tableau.2.move": "runs"}
    written = with_changes(text, game, changes)
    assert catalog.from_text(written).fingerprint == game.with_rules(changes).fingerprint
    assert "# why" in written
