import re

import pytest
from playwright.sync_api import expect

import patiencekit as pk
import serving
from table_page import button
from workshopping import (
    TINY,
    await_table,
    downloaded,
    editor,
    open_tab,
    position,
    write,
)

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_a_new_variant_goes_from_the_workshop_to_the_table(visit, tmp_path):
    page = visit("/workshop?from=fortress")
    text = page.get_by_label("Rule file")
    expect(text).to_have_value("name: My Fortress\nextends: fortress\n")

    text.fill("name: Open Fort\nextends: fortress\ntableau:\n  build: {suit: sme}  # mine\n")
    expect(page.locator("#problems")).to_contain_text(re.compile('Line 4 .*Did you mean "same"'))
    expect(page.locator("#lines .wrong")).to_have_text(re.compile('# mine.*mean "same"'))
    expect(page.get_by_role("button", name="Play at the full table")).to_be_disabled()

    text.fill(text.input_value().replace("sme", "same"))
    page.get_by_label("Tableau piles").select_option("18")
    page.get_by_label("Build suit").select_option("any")
    expect(text).to_have_value(re.compile(r"suit: any}  # mine"))
    rules = text.input_value()
    expect(page.locator(".pile")).to_have_count(22)
    page.reload()
    expect(text).to_have_value(rules)

    assert downloaded(page, tmp_path).read_text() == rules
    game = pk.load(tmp_path / "open-fort.yaml").deal(1)

    page.get_by_role("button", name="Play at the full table").click()
    expect(page).to_have_title(re.compile("Open Fort, deal 1"))
    move = next(move for move in game.legal_moves() if move.target[0] == "t")
    for pile in (move.source, move.target):
        page.locator(f".pile[data-pile={pile}]").press("Enter")
    game.play(move)
    serving.settle(page)
    page.reload()
    serving.settle(page)
    shown = page.locator("patience-table").evaluate("(table) => table.position.view")
    assert shown == game.view().to_dict()


def test_text_from_a_rule_file_stays_text(visit, tmp_path):
    keys = "".join(f"{key}: '{MARKUP}'\n" for key in ("name", "family", "description", "aliases"))
    (tmp_path / "odd.yaml").write_text(f"extends: fortress\n{keys}")
    with serving.serving(tmp_path) as address:
        page = visit(f"{address}/?game=odd")
        expect(page.locator(".rules .about")).to_have_text(MARKUP)
        page.get_by_role("button", name=MARKUP).click()
        expect(page.get_by_role("radio", name=MARKUP)).to_have_count(1)
        expect(page.locator("img")).to_have_count(0)
        page.goto(f"{address}/workshop?from=odd")
        expect(page.locator(".name")).to_have_text(f"My {MARKUP}")
        page.get_by_label("Rule file").fill(f"extends: fortress\ntableau: {{count: '{MARKUP}'}}")
        expect(page.locator("#problems")).to_contain_text(MARKUP)
        expect(page.locator("img")).to_have_count(0)


def test_a_warning_is_shown_at_its_line_and_the_game_can_still_be_played(visit):
    page = visit("/workshop?from=golf")
    page.get_by_label("Rule file").fill("extends: golf\nwin: {at-most: {cards: 5, in: tableau}}\n")
    expect(page.locator("#problems .warning")).to_contain_text(re.compile("Line 2 .*empty: none"))
    expect(page.locator("#lines .warning")).to_contain_text(re.compile("win: .*empty: none"))
    expect(page.get_by_role("button", name="Play at the full table")).to_be_enabled()


def test_a_first_visit_opens_a_blank_game_that_can_be_won(visit):
    page = visit("/workshop")
    await_table(page)
    blank = pk.default_catalog().from_text(editor(page).input_value())
    assert (blank.parent, blank.warnings) == (None, ())
    assert pk.solve(blank.deal(1)).verdict == pk.Verdict.WINNABLE


def test_undo_takes_back_a_form_change_and_typing_in_their_order(visit):
    page = visit("/workshop")
    write(page, TINY)
    piles = page.get_by_label("Tableau piles")
    piles.focus()
    piles.select_option("6")
    changed = TINY.replace("5", "6")
    expect(editor(page)).to_have_value(changed)
    page.keyboard.press("Control+z")
    expect(editor(page)).to_have_value(TINY)
    expect(piles).to_have_value("5")
    button(page, "Redo the change").click()
    editor(page).press("Control+End")
    editor(page).press("#")
    for text in (changed, TINY):
        editor(page).press("Control+z")
        expect(editor(page)).to_have_value(text)


def test_the_table_deals_again_only_for_other_rules_and_only_a_deal_that_they_have(visit):
    page = visit("/workshop")
    write(page, "extends: freecell")
    page.locator("#table").evaluate("""async (table) => {
      await table.open({ rules: "extends: freecell", deal: "ms:1" });
      await table.play("t1-c1");
    }""")
    write(page, "name: Renamed\nextends: freecell  # a comment")
    assert (position(page)["deal"], position(page)["moves"]) == ("ms:1", 1)

    write(page, "extends: spider")
    expect(page.locator("#verdict")).to_contain_text("no deal ms:1")
    assert position(page)["view"] == pk.load("spider").deal(1).view().to_dict()

    page.route("**/deal", lambda route: route.abort())
    editor(page).fill(TINY)
    expect(page.locator("#verdict")).to_contain_text("could not be dealt")


def test_the_message_for_an_error_is_in_sight_in_a_long_file(visit):
    page = visit("/workshop", serving.PHONE)
    editor(page).fill("extends: fortress\n" + "#\n" * 60 + "redeal: 3x\n" + "#\n" * 60)
    problem, line = page.locator(".problem"), page.locator("#lines .wrong")
    expect(problem).to_be_in_viewport(ratio=1)
    expect(line).not_to_be_in_viewport()
    problem.tap()
    expect(line).to_be_in_viewport()
    open_tab(page, "Table")
    expect(page.locator("#table")).to_be_in_viewport(ratio=1)


def test_the_parents_rules_stay_in_view_while_an_error_is_mended(visit):
    page = visit("/workshop?from=duchess")
    parent = page.locator("#parent")
    expect(parent.locator("dd")).to_have_text([text for _, text in pk.load("duchess").explain()])
    shown = pk.default_catalog().from_text(parent.locator("pre").text_content())
    assert shown.fingerprint == pk.load("duchess").fingerprint
    editor(page).fill("extends: duchess\ntableau: {")
    expect(page.locator(".problem")).to_be_visible()
    expect(parent).to_be_in_viewport()
    button(page, "Hide the rules of Duchess").click()
    expect(parent).to_be_hidden()


def test_suggestions_are_taken_by_keys_and_never_steal_enter_or_tab(visit):
    page = visit("/workshop")
    text, options = editor(page), page.get_by_role("listbox").get_by_role("option")
    text.fill("# 🂡\n")
    text.press_sequentially("tab")
    expect(options).to_have_text(["tableau:"])
    expect(page.locator("#meaning")).to_contain_text("The main piles")
    text.press("ArrowDown")
    expect(text).to_have_attribute("aria-activedescendant", options.get_attribute("id"))
    text.press("Enter")
    text.press_sequentially("move: ru")
    expect(options.first).to_have_text("runs")
    text.press("Enter")
    expect(text).to_have_value("# 🂡\ntableau:\n  move: ru\n  ")
    text.press("Control+Space")
    options.filter(has_text="count:").click()
    expect(text).to_have_value("# 🂡\ntableau:\n  move: ru\n  count: ")
    text.press_sequentially("8")
    text.press("Enter")
    text.press("Control+Space")
    expect(options.first).to_be_visible()
    text.press("Tab")
    expect(text).not_to_be_focused()
    expect(options).to_have_count(0)


def test_a_game_to_extend_is_suggested_and_taken_by_touch(visit):
    page = visit("/workshop", serving.PHONE)
    editor(page).fill("extends: chessb")
    button(page, "Suggest").tap()
    page.get_by_role("option", name=re.compile("^chessboard")).first.tap()
    expect(editor(page)).to_have_value("extends: chessboard")
    expect(editor(page)).to_be_focused()


def test_the_form_shows_its_help_why_a_control_is_off_and_what_a_change_did(visit, address):
    def with_words(route):
        reply = route.fetch().json()
        reply["settings"][0] |= {"off": None, "help": "How many piles."}
        reply["settings"][1] |= {"off": "Nothing is built."}
        route.fulfill(json=reply)

    page = visit("about://blank", serving.PHONE)
    page.route("**/check", with_words)
    page.goto(f"{address}/workshop?from=fortress")
    piles, direction = (page.locator("#settings select").nth(place) for place in (0, 1))
    expect(direction).to_be_disabled()
    expect(page.get_by_text("Nothing is built.")).to_be_visible()
    piles.focus()
    expect(page.locator("#help")).to_have_text("How many piles.")

    refusal = {"error": {"code": "bad-rules", "message": "change the deal first"}}
    page.route("**/edit", lambda route: route.fulfill(json=refusal))
    piles.select_option("6")
    expect(page.locator("#outcome")).to_have_text("Change the deal first.")
    expect(piles).to_have_value("10")
    edited = {"rules": TINY, "note": "The deal follows."}
    page.route("**/edit", lambda route: route.fulfill(json=edited))
    piles.select_option("5")
    expect(piles).to_have_value("5")
    await_table(page)
    expect(page.locator("#outcome")).to_have_text("The deal follows.")


def test_a_links_broken_rules_go_to_the_workshop_and_show_nothing_of_another_draft(visit):
    page = visit("/#rules=extends: yukon%0Afoo: 1")
    expect(page.locator(".message")).to_contain_text("foo")
    page.get_by_role("link", name="Workshop").click()
    expect(editor(page)).to_have_value("extends: yukon\nfoo: 1")
    write(page, TINY)
    page.evaluate("location.hash = 'rules=extends: golf%0Abar: 1'")
    expect(page.locator("#problems")).to_contain_text("bar")
    expect(page.get_by_label("Tableau piles")).to_have_value("")
    expect(page.locator("#table")).to_be_hidden()


def test_a_message_does_not_cover_the_line_that_is_being_typed(visit):
    page = visit("/workshop")
    await_table(page)
    editor(page).press("Control+End")
    editor(page).press_sequentially("foo: 1")
    line, footer = page.locator("#lines .wrong"), page.locator("#writing footer")
    box = line.bounding_box()
    assert box["y"] + box["height"] <= footer.bounding_box()["y"] + 1
