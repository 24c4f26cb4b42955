import re

import pytest
from playwright.sync_api import expect

import patiencekit as pk
from table_page import button
from workshopping import TINY, editor, open_draft, open_tab, titles, write

pytestmark = pytest.mark.slow

BOTH_WAYS = "name: Both Ways\nextends: fortress\ntableau: {build: {direction: up-or-down}}\n"


def measure(page, deals="50"):
    open_tab(page, "Measure")
    page.locator("#deals").select_option(deals)
    button(page, "Measure").click()


def test_a_measurement_outlasts_a_dropped_connection_a_reload_and_back(visit, address):
    page = visit("/workshop")
    write(page, BOTH_WAYS)
    page.route("**/progress", lambda route: route.abort())
    measure(page)
    expect(page.locator("#measuring .standing")).to_contain_text("cannot be reached")
    page.reload()
    expect(page.locator("#measuring .standing")).to_contain_text("cannot be reached")
    page.unroute("**/progress")
    expect(page.locator(".result b")).to_have_text(["Fortress", "Both Ways"])

    games = [pk.load("fortress"), pk.default_catalog().from_text(BOTH_WAYS)]
    (pair,) = pk.compare(games, deals=50, max_states=100_000, jobs=1).pairs
    changes = [f"{pair.only_right} deals gained", f"{pair.only_left} deals lost"]
    expect(page.locator(".change b")).to_have_text(changes)
    page.goto(f"{address}/static/shared/icon.svg")
    page.go_back()
    expect(page.locator(".change b")).to_have_text(changes)

    deal = pair.right_examples[0]
    button(page, f"Open deal {deal} in both games").click()
    expect(page.locator(".sides h3").first).to_have_text("Fortress: cannot be won")
    expect(page.locator(".sides .card")).to_have_count(104)
    legal = page.locator(".sides patience-table").evaluate_all(
        "(tables) => tables.map((table) => table.position.legal)"
    )
    assert legal == [list(map(str, game.deal(deal).legal_moves())) for game in games]
    page.locator(".sides .pile[data-pile=t1]").first.press("n")
    expect(page.locator(".sides h3").first).to_have_text("Fortress: another deal")

    page.keyboard.press("Escape")
    open_tab(page, "Rules")
    write(page, f"{BOTH_WAYS}# a comment")
    expect(page.locator(".outdated")).to_have_count(0)
    write(page, TINY)
    expect(page.locator(".outdated")).to_have_count(1)


def test_a_measurement_may_be_against_any_game_another_draft_or_none(visit, address):
    page = visit("/workshop")
    editor(page).fill(TINY.replace("Tiny", "Narrow").replace("5", "4"))
    page.goto(f"{address}/workshop#rules=x")
    write(page, TINY)
    open_tab(page, "Measure")
    latest = page.locator("#measuring .results > .report")

    page.get_by_label("Against").select_option(label="Another game…")
    page.get_by_role("searchbox").fill("selective castle")
    page.get_by_role("dialog").get_by_role(
        "button", name=re.compile("^Selective Castle")
    ).first.click()
    expect(page.get_by_label("Against")).to_have_value("game:selective-castle")
    measure(page)
    expect(latest.locator(".result b")).to_have_text(["Selective Castle", "Tiny"])
    expect(latest).to_contain_text("share no deals")
    expect(latest.locator(".change")).to_have_count(0)

    page.get_by_label("Against").select_option(label="Narrow")
    measure(page)
    expect(latest).to_contain_text("lay them out differently")
    page.get_by_label("Against").select_option(label="No other game")
    measure(page)
    expect(latest.locator(".result b")).to_have_text(["Tiny"])
    expect(page.locator("#measuring summary")).to_have_count(2)
    open_draft(page, "Narrow")
    expect(page.locator(".report")).to_have_count(0)


def test_a_measurement_can_be_cancelled_and_one_that_the_server_forgot_says_so(visit):
    page = visit("/workshop?from=spider")
    measure(page, "10000")
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.locator("#measuring .standing")).to_have_text("Cancelled.")

    gone = {"job": "gone", "state": "running", "done": 0, "total": 0}
    page.route("**/measure", lambda route: route.fulfill(json=gone))
    button(page, "Measure").click()
    expect(page.locator("#measuring .standing")).to_contain_text("Start it again")


def test_a_tuners_proposal_is_applied_undoably_or_becomes_a_draft(visit):
    page = visit("/workshop")
    rules = f"# mine\n{TINY}"
    write(page, rules)
    open_tab(page, "Tune")
    page.get_by_label("Win rate").fill("20")
    page.get_by_label("Within").select_option("15 points")
    button(page, "Tune").click()
    best = page.locator(".proposal").first
    expect(best).to_contain_text(re.compile(r"% proved winnable.*Confirmed on"))

    button(best, "Apply").click()
    tuned = editor(page).input_value()
    found = pk.tune(pk.default_catalog().from_text(rules), 0.2, within=0.15, jobs=1)
    assert pk.default_catalog().from_text(tuned).fingerprint == found.best.fingerprint
    assert tuned.startswith("# mine\n")
    page.keyboard.press("Control+z")
    expect(editor(page)).to_have_value(rules)

    write(page, f"{rules}# typed since")
    open_tab(page, "Tune")
    expect(button(best, "Apply")).to_be_disabled()
    button(best, "Open as a new draft").click()
    expect(editor(page)).to_have_value(tuned)
    assert titles(page) == ["Tiny", "Tiny (tuned)"]
