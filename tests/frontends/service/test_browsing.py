"""The requests behind the picker: collections, chances and pictures."""

import tomllib
from pathlib import Path

import pytest

import patiencekit as pk
import shipped
from patiencekit.frontends.service import Refusal, Service

FEATURED = Path(__file__).parents[3] / "rulesets" / "featured.toml"


def ids(reply):
    return [game["id"] for game in reply["variants"]]


def measured(id, winnable, unknown):
    seen = pk.Winnability(100, winnable, 100 - winnable - unknown, unknown, 1, (0, 1))
    return pk.Summary(id, id, winnability=seen)


def test_each_featured_id_is_a_shipped_game_and_is_named_once():
    written = tomllib.loads(FEATURED.read_text(encoding="utf-8"))
    named = [id for collection in written.values() for id in collection]
    catalog = pk.Catalog(discover=False)
    assert set(named) <= set(catalog.ids()) and len(set(named)) == len(named)
    assert catalog.collections() == written | {"own": []}
    assert written["headline"] == ["chessboard", "duchess", "fortress", "selective-castle"]


def test_games_of_files_folders_and_plugins_are_own_even_under_a_featured_id(tmp_path):
    class Plugin:
        @staticmethod
        @pk.hookimpl
        def patiencekit_variants():
            return {"plugged": {"extends": "yukon"}}

    (tmp_path / "games" / "more").mkdir(parents=True)
    for name in ("games/golf", "games/twin", "games/more/twin", "duchess"):
        (tmp_path / f"{name}.yaml").write_text("extends: fortress")
    catalog = pk.Catalog([Plugin], tmp_path / "games")
    with Service(catalog, files=tmp_path / "duchess.yaml") as service:
        collections = service.answer("variants", {})["collections"]
    assert collections["own"] == ["duchess", "golf", "plugged", "twin"]
    assert "duchess" not in collections["headline"] and "golf" not in collections["best-known"]


def test_a_game_is_in_a_range_only_whichever_way_its_unknown_deals_go():
    games = [measured("low", 29, 0), measured("high", 50, 7), measured("open", 50, 8)]
    games += [measured("under", 28, 5), pk.Summary("unmeasured", "Unmeasured")]
    assert pk.search(games, winnable=(0.29, 0.57)) == games[:2]


def test_an_order_goes_by_what_is_proved_and_puts_games_without_a_figure_last():
    games = [pk.Summary("none", "None"), measured("a", 10, 85), measured("b", 60, 0)]
    games += [measured("c", 20, 10)]
    assert [game.id for game in pk.search(games, sort="easiest")] == ["b", "c", "a", "none"]
    assert [game.id for game in pk.search(games, sort="hardest")] == ["c", "b", "a", "none"]


def test_words_chances_and_order_combine(ask):
    found = ask("search", words="castle", winnable=[0.5, 1], sort="easiest")
    shares = [
        game["winnability"]["winnable"] / game["winnability"]["deals"] for game in found["variants"]
    ]
    assert shares == sorted(shares, reverse=True) and shares[-1] >= 0.5
    assert set(ids(found)) < set(ids(ask("search", words="castle")))


@pytest.mark.parametrize(
    "fields",
    [{"winnable": [0.6, 0.4]}, {"winnable": [40, 60]}, {"winnable": [1]}, {"sort": "best"}],
)
def test_a_range_or_an_order_that_means_nothing_is_refused(ask, fields):
    with pytest.raises(Refusal, match=f"^{next(iter(fields))}: "):
        ask("search", **fields)
    with pytest.raises(ValueError):
        pk.search([], **fields)


def test_a_picture_has_the_cards_in_sight_and_the_empty_places(ask):
    (preview,) = ask("preview", variants=["Klondike"])["previews"]
    cards = [laid["card"] for laid in preview["picture"]["cards"]]
    # The tableau's 21 backs and the top of the stock; the waste and four foundations.
    assert (cards.count(None), len(cards), len(preview["picture"]["places"])) == (22, 29, 5)


@pytest.mark.every_game
def test_a_picture_holds_every_pile_and_is_no_larger_than_the_table(ask):
    for id in shipped.games():
        picture, table = (
            ask("preview", variants=[id])["previews"][0]["picture"],
            pk.load(id).geometry(),
        )
        corners = [*picture["places"], *picture["cards"]]
        assert len(corners) >= len(table.spots), id
        assert max(c["x"] for c in corners) + 0.99 < picture["width"] < table.width + 0.01, id
        assert max(c["y"] for c in corners) + 0.99 < picture["height"] < table.height + 0.01, id


def test_a_game_that_fails_does_not_spoil_its_batch(tmp_path):
    (tmp_path / "broken.yaml").write_text("extends: golf\ntableau: {count: many}\n")
    names = ["broken", "golf", "nonsense", str(tmp_path / "broken.yaml")]
    with Service(pk.Catalog(folders=tmp_path)) as service:
        broken, golf, unknown, path = service.answer("preview", {"variants": names})["previews"]
    assert golf["picture"]["cards"] and golf["error"] is None
    assert broken["picture"] is None and broken["error"].startswith("broken.yaml:2: tableau.count")
    assert "no variant" in unknown["error"] and "Files cannot be named" in path["error"]


def test_a_batch_is_bounded(ask):
    with pytest.raises(Refusal, match="at most 16"):
        ask("preview", variants=["golf"] * 17)
