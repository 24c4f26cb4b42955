"""The picker, in Chromium."""

import re

import pytest

import patiencekit as pk
import serving
from table_page import hold

pytestmark = pytest.mark.slow

expect = pytest.importorskip("playwright.sync_api").expect

HEADLINE = ["Chessboard", "Duchess", "Fortress", "Selective Castle"]
MARKUP = "<img src=x onerror=alert(1)>"
# The picker alone, so that no test waits for a table. `picked` has what each opening gave.
OPEN = """async () => {
  const { pickGame } = await import("./static/picker/picker.js");
  pickGame().then((id) => (window.picked = [...(window.picked ?? []), id]));
}"""
BARE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="static/shared/icon.svg">
<link rel="stylesheet" href="static/shared/controls.css">
<link rel="stylesheet" href="static/picker/picker.css">"""
INKS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return [...new Set(new Uint32Array(data.buffer))].map((ink) => ink.toString(16));
}"""


@pytest.fixture
def bare(browser, address):
    """Opens tabs of one browser, each ready for `OPEN`."""
    contexts, errors = {}, []

    def bare(device=serving.DESKTOP, at=address):
        if at not in contexts:
            contexts[at] = browser.new_context(**device, reduced_motion="reduce")
        page = contexts[at].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.route("**/bare", lambda route: route.fulfill(body=BARE, content_type="text/html"))
        page.goto(f"{at}/bare")
        return page

    yield bare
    for context in contexts.values():
        context.close()
    assert errors == []


def opened(page):
    page.evaluate(OPEN)
    expect(page.locator(".game").first).to_be_visible()
    return page


def names(page, section=None):
    within = page.get_by_role("list", name=section) if section else page
    return within.locator(".game b")


def game(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def star(page, name):
    return page.get_by_role("checkbox", name=f"Favourite: {name}", exact=True).first


def group(page, name):
    return page.get_by_role("radio", name=re.compile(rf"^{name}\s*\d*$"))


def expect_picked(page, *ids):
    page.wait_for_function("(count) => window.picked?.length === count", arg=len(ids))
    assert page.evaluate("picked") == list(ids)


def offer_only(page, ids):
    def cut(route):
        reply = route.fetch().json()
        route.fulfill(json=reply | {"variants": [g for g in reply["variants"] if g["id"] in ids]})

    page.route("**/api/v1/variants", cut)


def wait_for(page, held, count):
    for _ in range(1500):
        if len(held) >= count:
            break
        page.wait_for_timeout(20)
    assert len(held) == count


def test_a_first_visit_opens_on_the_known_games_and_the_next_on_the_one_played(visit):
    page = visit("/")
    picker = page.get_by_role("dialog", name="Choose a game")
    expect(picker.locator("h3")).to_have_text(["Headline games", "Best known"])
    expect(names(page, "Headline games")).to_have_text(HEADLINE)
    expect(names(page, "Best known").first).to_have_text("Klondike")
    game(page, "Klondike").click()
    serving.settle(page)
    page.keyboard.press("d")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes(':game:'))")
    page.locator("#choose").click()
    expect(names(page, "Recent")).to_have_text(["Klondike"])


def test_enter_opens_the_best_match_however_spelt_and_however_late_the_reply(bare):
    page = bare()
    listings = hold(page, "variants")
    page.evaluate(OPEN)
    page.get_by_label("Search games").fill("free cell")
    page.keyboard.press("Enter")
    wait_for(page, listings, 1)
    listings[0].continue_()
    expect_picked(page, "freecell")
    # The list is known by now, and is shown while it is asked for again.
    opened(page).get_by_label("Search games").press_sequentially("klondyke")
    expect(names(page).first).to_have_text("Klondike")
    page.keyboard.press("Enter")
    expect_picked(page, "freecell", "klondike")
    listings[1].abort()


def test_what_is_typed_during_a_search_goes_into_one_more(bare):
    page = opened(bare())
    searches = hold(page, "search")
    page.keyboard.type("yukon")
    wait_for(page, searches, 1)
    searches[0].continue_()
    wait_for(page, searches, 2)
    searches[1].continue_()
    expect(names(page).first).to_have_text("Yukon")
    assert [route.request.post_data_json["words"] for route in searches] == ["y", "yukon"]


def test_a_family_has_its_count_and_all_its_games_behind_its_namesake(bare):
    page = opened(bare())
    family = [game.name for game in pk.default_catalog().summaries() if game.family == "Spider"]
    page.get_by_role("radio", name=f"Spider {len(family)}").check()
    expect(page.get_by_role("status")).to_have_text(f"{len(family)} games")
    assert names(page).count() < len(family)
    names(page).last.scroll_into_view_if_needed()
    expect(names(page)).to_have_count(len(family))
    shown = names(page).all_text_contents()
    assert shown[0] == "Spider" and sorted(shown) == sorted(family)


def test_words_family_chances_and_order_combine(bare):
    page = opened(bare())
    found = pk.search(pk.default_catalog().summaries(), "suit", winnable=(0.5, 1), sort="hardest")
    castles = [game for game in found if game.family == "Castle"]
    group(page, "Castle").check()
    page.get_by_label("Search games").fill("suit")
    page.get_by_role("combobox", name="Chances").select_option("50% or more winnable")
    page.get_by_role("combobox", name="Order").select_option("Hardest first")
    expect(names(page)).to_have_text([game.name for game in castles])
    expect(page.locator(".share")).to_have_text([game.winnability.label for game in castles])
    expect(page.locator(".note")).to_contain_text("undecided deals")
    expect(page.get_by_role("radio", name=f"All games {len(found)}")).to_be_visible()
    page.get_by_label("Search games").fill("freecell relaxed")
    page.get_by_role("button", name="other game").click()
    expect(group(page, "All games")).to_be_checked()
    group(page, "Featured").check()
    expect(names(page, "Headline games")).to_have_text(HEADLINE)
    expect(page.get_by_label("Search games")).to_have_value("")


def test_two_tabs_keep_each_others_favourites(bare):
    first, second = opened(bare()), opened(bare())
    star(first, "Duchess").check()
    expect(star(second, "Duchess")).to_be_checked()
    star(second, "Spider").check()
    expect(star(first, "Spider")).to_be_checked()
    star(first, "Fortress").check()
    star(first, "Duchess").uncheck()
    first.reload()
    expect(names(opened(first), "Favourites")).to_have_text(["Fortress", "Spider"])


def test_a_favourite_that_cannot_be_stored_is_not_shown_as_one(bare):
    page = opened(bare())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    star(page, "Duchess").click()
    expect(page.get_by_role("alert")).to_contain_text("will not store")
    expect(star(page, "Duchess")).not_to_be_checked()


def test_the_keyboard_reaches_games_stars_and_families(bare):
    page = opened(bare())
    for key, name in [
        ("ArrowDown", "Chessboard"),
        ("ArrowRight", "Duchess"),
        ("ArrowDown", "Spider"),
        ("ArrowLeft", "Klondike"),
        ("ArrowUp", "Chessboard"),
    ]:
        page.keyboard.press(key)
        expect(game(page, name)).to_be_focused()
    for key in ("Tab", "Space", "g"):
        page.keyboard.press(key)
    expect(page.get_by_label("Search games")).to_have_value("g")
    for key in ("Backspace", "Tab", "Tab", "Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(group(page, "Favourites")).to_be_checked()
    for key in ("Enter", "Enter"):
        page.keyboard.press(key)
    expect_picked(page, "chessboard")
    opened(page).keyboard.press("Escape")
    expect_picked(page, "chessboard", None)


def test_pictures_are_asked_for_in_view_one_batch_at_a_time_and_not_after_closing(bare):
    page = bare(serving.PHONE)
    batches = hold(page, "preview")
    opened(page)
    wait_for(page, batches, 1)
    assert batches[0].request.post_data_json["variants"] == [pk.load(n).id for n in HEADLINE]
    page.wait_for_timeout(300)
    assert len(batches) == 1
    batches[0].continue_()
    wait_for(page, batches, 2)
    # Red and black marks, on white faces.
    inks = game(page, "Fortress").locator("canvas").evaluate(INKS)
    assert {"ff2f20c5", "ff29201b", "fff7fdff"} <= set(inks)
    names(page).last.scroll_into_view_if_needed()
    expect(game(page, "Fortress").locator("canvas")).to_have_attribute("width", "0")
    page.get_by_role("button", name="Close").click()
    expect_picked(page, None)
    with page.expect_response("**/preview"):
        batches[1].continue_()
    page.wait_for_timeout(300)
    assert len(batches) == 2


def test_on_a_phone_it_fills_the_screen_and_leaves_the_keyboard_down(bare):
    page = opened(bare(serving.PHONE))
    assert page.locator("dialog").bounding_box() == {"x": 0, "y": 0, **serving.PHONE["viewport"]}
    expect(page.get_by_label("Search games")).not_to_be_focused()
    for name in HEADLINE:
        expect(game(page, name).locator("b")).to_be_in_viewport(ratio=1)
    assert page.locator(".games").evaluate("(list) => list.scrollWidth === list.clientWidth")


@pytest.mark.parametrize("ids", [["golf"], ["duchess", "golf", "abacus"]])
def test_a_few_games_are_shown_at_once_without_sections_or_filters(bare, ids):
    page = bare()
    offer_only(page, ids)
    page.evaluate("""() => {
      localStorage["patiencekit:favourites"] = '["spider", 7]';
      localStorage["patiencekit:game:yukon:1"] = '{"at": 1}';
    }""")
    expect(names(opened(page))).to_have_text([pk.load(id).name for id in ids])
    expect(page.locator("h3:visible, select:visible, .groups:visible")).to_have_count(0)
    page.keyboard.press("Enter")
    expect_picked(page, ids[0])


def test_a_site_of_one_family_opens_on_all_of_it_and_lists_no_families(bare):
    page = bare()
    ids = [game.id for game in pk.default_catalog().summaries() if game.family == "Canfield"]
    offer_only(page, ids)
    expect(names(opened(page))).to_have_count(len(ids))
    expect(page.locator("h3")).to_have_text(["Headline games", "Best known", "Other games"])
    expect(page.locator(".groups label:visible span")).to_have_text(["Featured", "All games"])


def test_a_list_or_a_search_that_fails_can_be_tried_again(bare):
    page = bare()
    for request in ("variants", "search"):
        page.route(f"**/api/v1/{request}", lambda route: route.abort(), times=1)
    page.evaluate(OPEN)
    page.get_by_role("button", name="Try again").click()
    expect(names(page, "Headline games")).to_have_text(HEADLINE)
    page.get_by_label("Search games").fill("golf")
    expect(page.get_by_role("status")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Try again").click()
    expect(names(page).first).to_have_text("Golf")


def test_own_games_have_a_section_where_text_is_text_and_errors_show(bare, tmp_path):
    about = "".join(f"{key}: {MARKUP}\n" for key in ("name", "aliases", "family", "description"))
    (tmp_path / "broken.yaml").write_text("extends: golf\ntableau: {count: many}\n")
    (tmp_path / "marked.yaml").write_text(f"extends: golf\n{about}")
    (tmp_path / "spoilt.yaml").write_text("extends: golf\n")
    with serving.serving(tmp_path) as address:
        page = bare(at=address)
        batches = hold(page, "preview")
        expect(names(opened(page), "Your games")).to_have_text(["broken", MARKUP, "Spoilt"])
        expect(page.get_by_role("radio", name=MARKUP)).to_have_count(1)
        expect(page.locator("img")).to_have_count(0)
        expect(game(page, "broken")).to_contain_text("broken.yaml:2: tableau.count")
        wait_for(page, batches, 1)
        (tmp_path / "spoilt.yaml").write_text("extends: gone\n")
        batches[0].continue_()
        expect(game(page, "Spoilt")).to_contain_text('no variant "gone"')
        expect(game(page, MARKUP).locator("canvas")).not_to_have_attribute("width", "0")
        page.keyboard.press("Enter")
        expect_picked(page, "marked")
        page.unroute_all(behavior="ignoreErrors")
