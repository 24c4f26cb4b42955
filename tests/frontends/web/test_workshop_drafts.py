import json
import re
from pathlib import Path

from playwright.sync_api import expect

import patiencekit as pk
import serving
from table_page import button
from workshopping import TINY, await_table, downloaded, editor, open_draft, titles, write

RELEASED = Path(__file__).with_name("frozen") / "released-workshop-storage.json"
"""All that the first release's page stored: one draft put aside, and another half typed."""

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def second_tab(page):
    """While its `deaf` is set, it hears nothing of what other tabs store."""
    page.context.add_init_script(
        "addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation())"
    )
    with page.context.expect_page() as opened:
        page.evaluate("open(location.href, '_blank', 'noopener')")
    return opened.value


def test_the_drafts_of_the_released_page_open_whole_and_only_once(visit, address):
    storage = json.loads(RELEASED.read_text(encoding="utf-8"))
    page = visit("/static/shared/icon.svg")
    page.evaluate("(storage) => Object.assign(localStorage, storage)", storage)
    page.goto(f"{address}/workshop")
    expect(editor(page)).to_have_value(json.loads(storage["patiencekit:draft"]))
    editor(page).fill("name: Gone on")
    page.reload()
    expect(editor(page)).to_have_value("name: Gone on")
    assert titles(page) == ["Gone on", "Wide: a fort"]
    open_draft(page, "Wide: a fort")
    expect(editor(page)).to_have_value(json.loads(storage["patiencekit:earlier-draft"]))


def test_drafts_are_named_copied_deleted_and_restored(visit):
    page = visit("/workshop")
    editor(page).fill(TINY)
    button(page, "Drafts").click()
    button(page, "Rename: Tiny").click()
    page.get_by_label("Name", exact=True).fill("First")
    page.keyboard.press("Enter")
    button(page, "Duplicate: First").click()
    button(page, "Delete: First").click()
    expect(page.locator("#title")).to_have_text("First (copy)")

    page.reload()
    editor(page).fill("name: Changed")
    assert titles(page) == ["First (copy)"]
    button(page, "Drafts").click()
    button(page, "Restore: First").click()
    button(page, "Delete: First (copy)").click()
    page.on("dialog", lambda question: question.accept())
    button(page, "Delete for good: First (copy)").click()
    expect(page.locator(".draft-list b")).to_have_text(["First"])
    expect(editor(page)).to_have_value(TINY)


def test_no_way_into_the_workshop_loses_a_draft_or_piles_up_copies(visit, address):
    page = visit("/workshop")
    write(page, TINY)
    button(page, "Play at the full table").click()
    serving.settle(page)
    page.goto(page.locator("a#workshop").evaluate("(link) => link.href"))
    page.get_by_label("Tableau piles").select_option("6")
    expect(editor(page)).to_have_value(TINY.replace("5", "6"))
    assert titles(page) == ["Tiny"]

    for game in ("golf", "duchess"):
        page.goto(f"{address}/workshop?from={game}")
        expect(editor(page)).to_have_value(re.compile(game))
    page.get_by_label("Build suit").select_option("any")
    expect(editor(page)).to_have_value(re.compile("suit: any"))
    for name in ("Linked", "Other", "Linked"):
        page.goto(f"{address}/workshop#rules=name:+{name}")
        expect(editor(page)).to_have_value(f"name: {name}")
    assert titles(page) == ["Linked", "My Duchess", "Other", "Tiny"]
    open_draft(page, "Tiny")
    expect(editor(page)).to_have_value(TINY.replace("5", "6"))


def test_a_second_tab_catches_up_and_a_true_conflict_keeps_both(visit):
    first = visit("/workshop")
    editor(first).fill("name: One")
    second = second_tab(first)
    expect(editor(second)).to_have_value("name: One")
    for writer, reader, text in ((second, first, "name: Two"), (first, second, "name: Three")):
        editor(writer).fill(text)
        expect(editor(reader)).to_have_value(text)
    assert titles(first) == ["Three"]

    # Both tabs write at one moment: the second writes over a change that has not reached it.
    second.evaluate("window.deaf = true; window.before = { ...localStorage }")
    editor(first).fill("name: Left")
    second.wait_for_function("() => JSON.stringify(localStorage).includes('Left')")
    second.evaluate("""() => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = (key) => before[key] ?? null;
      document.querySelector("#text").value = "name: Right";
      document.querySelector("#text").dispatchEvent(new InputEvent("input"));
      Storage.prototype.getItem = getItem;
    }""")
    expect(first.locator("#notice")).to_contain_text("both are kept")
    expect(editor(first)).to_have_value("name: Left")
    expect(editor(second)).to_have_value("name: Right")
    button(first, "Open the other").click()
    expect(editor(first)).to_have_value("name: Right")
    assert len(titles(first)) == 2

    # A tab that was asleep types on from a text that is out of date.
    editor(first).fill("name: Awake")
    second.wait_for_function("() => JSON.stringify(localStorage).includes('Awake')")
    editor(second).fill("name: Asleep")
    expect(second.locator("#notice")).to_contain_text("both are kept")
    button(second, "Open the other").click()
    expect(editor(second)).to_have_value("name: Awake")
    open_draft(second, "Awake (second version)")
    expect(editor(second)).to_have_value("name: Asleep")


def test_a_form_reply_that_comes_after_more_typing_keeps_the_typing(visit):
    page = visit("/workshop")
    write(page, TINY)
    held = []
    page.route("**/edit", held.append, times=1)
    with page.expect_request("**/edit"):
        page.get_by_label("Tableau piles").select_option("6")
    editor(page).fill(f"# typed meanwhile\n{TINY}")
    held[0].continue_()
    expect(editor(page)).to_have_value(f"# typed meanwhile\n{TINY.replace('5', '6')}")


def test_full_storage_is_told_of_costs_no_saved_game_and_is_tried_again(visit):
    page = visit("/workshop")
    editor(page).fill("name: A")
    games = {f"patiencekit:game:golf:{deal}": "{}" for deal in range(8)}
    page.evaluate("(games) => Object.assign(localStorage, games)", games)
    page.evaluate(FILL_STORAGE)
    editor(page).fill(TINY)
    expect(page.locator("#unsaved")).to_be_visible()
    assert games.keys() <= set(page.evaluate("Object.keys(localStorage)"))
    page.evaluate("localStorage.removeItem('filler0')")
    editor(page).fill(f"{TINY}# more")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    expect(editor(page)).to_have_value(f"{TINY}# more")


def test_with_storage_shut_off_the_page_says_so_and_keeps_drafts_while_it_is_open(visit, address):
    page = visit("about://blank")
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); } })""")
    page.goto(f"{address}/workshop")
    editor(page).fill(TINY)
    expect(page.locator("#unsaved")).to_be_visible()
    button(page, "Drafts").click()
    button(page, "Blank game").click()
    open_draft(page, "Tiny")
    expect(editor(page)).to_have_value(TINY)


def test_a_file_opens_as_a_new_draft_and_one_past_the_limit_is_not_even_sent(visit):
    def choose(name, data):
        page.locator("#file").set_input_files({"name": name, "mimeType": "", "buffer": data})

    page = visit("/workshop")
    editor(page).fill("name: Mine")
    sent = []
    page.on("request", lambda request: request.url.endswith("/upload") and sent.append(request))
    choose("huge.yaml", b"#" * 200_000)
    expect(page.locator("#notice")).to_contain_text(re.compile("huge.yaml .* at most 32768"))
    choose("zoë.yaml", "name: Zoë\r\n".encode("utf-32"))
    expect(editor(page)).to_have_value("name: Zoë\n")
    assert (titles(page), len(sent)) == (["Mine", "Zoë"], 1)


def test_a_download_travels_and_works_even_with_the_server_gone(visit, tmp_path, monkeypatch):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "own.yaml").write_text(TINY)
    monkeypatch.setenv("PATIENCEKIT_PATH", str(folder))
    with serving.serving() as address:
        page = visit(f"{address}/workshop?from=own")
        await_table(page)
        elsewhere = pk.Catalog(discover=False).load(downloaded(page, tmp_path))
        assert elsewhere.fingerprint == pk.load(folder / "own.yaml").fingerprint
        expect(page.locator("#notice")).to_contain_text("written out")
    assert downloaded(page, tmp_path).read_text() == "name: My Tiny\nextends: own\n"
    expect(page.locator("#notice")).to_contain_text("may not work elsewhere")
