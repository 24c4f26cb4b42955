import re

from playwright.sync_api import expect

import patiencekit as pk
import serving

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_a_new_variant_goes_from_the_workshop_to_the_table(visit, tmp_path):
    page = visit("/workshop?from=fortress")
    text = page.get_by_label("Rule file")
    expect(text).to_have_value("name: My Fortress\nextends: fortress\n")

    text.fill("name: Open Fort\nextends: fortress\ntableau:\n  build: {suit: sme}  # mine\n")
    expect(page.locator("#problems")).to_contain_text(re.compile('Line 4 .*Did you mean "same"'))
    expect(page.locator("#lines .wrong")).to_have_text("build: {suit: sme} # mine")
    expect(page.get_by_role("button", name="Play at the full table")).to_be_disabled()

    text.fill(text.input_value().replace("sme", "same"))
    page.get_by_label("Tableau piles").select_option("18")
    page.get_by_label("Build suit").select_option("any")
    rules = (
        "name: Open Fort\nextends: fortress\ntableau:\n  build: {suit: any}  # mine\n  count: 18\n"
    )
    expect(text).to_have_value(rules)
    expect(page.locator(".pile")).to_have_count(22)
    page.reload()
    expect(text).to_have_value(rules)

    page.locator("#deals").select_option("50")
    page.locator("#effort").select_option("Quick")
    page.get_by_role("button", name="Measure").click()
    expect(page.locator(".result b")).to_have_text(["Fortress", "Open Fort"], timeout=120_000)
    expect(page.locator("#results")).to_contain_text("Won only in Open Fort")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the YAML").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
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


def test_a_measurement_shows_progress_and_can_be_cancelled(visit):
    page = visit("/workshop?from=spider")
    serving.settle(page)
    page.locator("#deals").select_option("10000")
    page.get_by_role("button", name="Measure").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#results")).to_have_text("Cancelled.")


def test_a_draft_that_is_replaced_can_be_had_back(visit, address):
    page = visit("/workshop?from=fortress")
    serving.settle(page)
    page.get_by_label("Rule file").fill("name: Mine")
    page.goto(f"{address}/workshop?from=duchess")
    page.get_by_role("button", name="Bring it back").click()
    expect(page.get_by_label("Rule file")).to_have_value("name: Mine")


def test_text_from_a_rule_file_stays_text(visit, tmp_path):
    keys = "".join(f"{key}: '{MARKUP}'\n" for key in ("name", "family", "description", "aliases"))
    (tmp_path / "odd.yaml").write_text(f"extends: fortress\n{keys}")
    with serving.serving(tmp_path) as address:
        page = visit(f"{address}/?game=odd")
        expect(page.locator(".rules .about")).to_have_text(MARKUP)
        page.get_by_role("button", name=MARKUP).click()
        expect(page.get_by_role("heading", name=MARKUP, level=3)).to_have_count(1)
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
    expect(page.get_by_role("button", name="Play at the full table")).to_be_enabled()
