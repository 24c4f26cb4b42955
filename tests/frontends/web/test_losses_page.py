"""Nothing that happens to a table costs the player a game."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import patiencekit as pk
from serving import PHONE, settle
from table_page import (
    answer,
    button,
    choose,
    from_menu,
    history,
    hold,
    open_at,
    opened,
    position,
    press,
    script,
    store,
    stored,
)

RELEASED = json.loads((Path(__file__).parent / "frozen/released-table-storage.json").read_text())
"""What the pages of the first release stored, and what they showed. It is never to be renewed."""
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
OVERLAP = """
  const boxes = (selector) =>
    [...table.shadowRoot.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [message] = boxes(".message");
  return [boxes(".hinted").some((box) => meet(box, message)), message.top];
"""


def second_tab(page):
    with page.expect_popup() as popup:
        page.evaluate("void open(location.href)")
    popup.value.wait_for_load_state()
    settle(popup.value)
    return popup.value


def test_a_tab_follows_the_moves_settings_and_statistics_of_another(visit):
    first = opened(visit)
    second = second_tab(first)
    press(second, "ddd")
    expect(first.locator("[data-fact=moves]")).to_have_text("3")
    press(first, "d")
    assert history(first) == ["deal"] * 4
    choose(second, "Four-colour deck")
    expect(first.locator(".frame.four-colours")).to_be_visible()
    choose(first, "Show the clock")
    press(second, "nd")
    kept = stored(second)
    settings = json.loads(kept["patiencekit:settings"])
    assert (settings["fourColours"], settings["clock"]) == (True, False)
    assert len(json.loads(kept["patiencekit:statistics:klondike"])["deals"]) == 2


def test_a_tab_that_missed_the_news_never_overwrites_newer_moves(visit):
    first = opened(visit)
    second = second_tab(first)
    first.add_init_script(DEAF)
    first.reload()
    settle(first)
    press(second, "ddd")
    first.wait_for_function(
        "() => localStorage['patiencekit:game:klondike:1']?.split('deal').length > 4"
    )
    first.keyboard.press("d")
    expect(first.locator(".message")).to_contain_text("another tab, so that move was not made")
    assert history(first) == ["deal"] * 3


def test_moves_stored_while_an_answer_is_on_its_way_are_kept(visit):
    page, game = opened(visit), pk.load("klondike").deal(1)
    for _ in range(5):
        game.play("deal")

    def overtake(route):
        store(page, {"patiencekit:game:klondike:1": json.dumps({"game": game.dumps()})})
        route.continue_()

    page.route("**/api/v1/play", overtake)
    press(page, "d")
    assert history(page) == ["deal"] * 5


def test_a_stored_game_that_cannot_be_opened_is_not_thrown_away(visit):
    page, broken = opened(visit), {"patiencekit:game:golf:1": json.dumps({"game": "{}"})}
    store(page, broken)
    script(page, "await table.open({variant: 'golf', deal: 1}); table.focus()")
    expect(page.locator(".message")).to_contain_text("could not be opened")
    assert broken.items() <= stored(page).items()
    press(page, "d")
    assert history(page) == ["deal"]
    assert json.loads(stored(page)["patiencekit:unopened:golf:1"]) == {"game": "{}"}


def test_full_storage_gives_up_finished_games_first_and_none_in_vain(visit):
    page = opened(visit)
    rounds = page.evaluate("""async () => {
      const { remember, storedGames } = await import("./static/shared/storage.js");
      const text = (size) => "x".repeat(size);
      for (let at = 1; at <= 6; at++) remember(`game:a:${at}`, {game: text(1e4), at, done: at > 4});
      for (let size = 2 ** 23, n = 0; size; size >>= 1) {
        try { localStorage[n++] = text(size); } catch {}
      }
      return [["huge", 1e6], ["one", 9e3], ["two", 9e3], ["three", 9e3]].map(([key, size]) =>
        [remember(key, text(size)), storedGames().map(({ at }) => at).join("")]);
    }""")
    assert rounds == [[False, "654321"], [True, "64321"], [True, "4321"], [True, "432"]]


def test_moves_wait_out_a_dropped_connection_and_are_made_once(visit):
    page = opened(visit)
    held = hold(page, "play")
    page.keyboard.type("dd")
    expect(page.locator(".waiting")).to_have_text("Waiting for an answer…")
    held.pop().abort()
    expect(page.locator(".message")).to_contain_text("cannot be reached")
    assert history(page) == []
    page.unroute("**/api/v1/play")
    button(page, "Try again").click()
    assert history(page) == ["deal", "deal"]


def test_a_stalled_request_times_out_and_a_search_has_the_time_that_the_server_allows(visit):
    page = opened(visit)
    page.clock.install()
    for request, key, waits in (("play", "d", 1), ("solve", "w", 2)):
        hold(page, request)
        with page.expect_request(f"**/{request}"):
            page.keyboard.press(key)
        if waits == 2:
            with page.expect_response("**/about"):
                page.clock.fast_forward(31_000)
            expect(page.locator(".waiting")).to_contain_text("Searching")
        for _ in range(100):
            if button(page, "Try again").is_visible():
                break
            page.clock.fast_forward(20_000)
        expect(page.locator(".message")).to_contain_text("No answer has come")
        page.unroute(f"**/api/v1/{request}")
        answer(page, "solve", {"verdict": "unknown", "moves": [], "limit": "time"})
        button(page, "Try again").click()
        assert history(page) == ["deal"]
    expect(page.locator(".message")).to_contain_text("Too hard to tell")


def test_escape_cancel_or_a_move_aborts_a_search(visit):
    page = opened(visit)
    choose(page, "Winnable deals only")
    for request, key, cancel in (
        ("hint", "h", lambda: page.keyboard.press("Escape")),
        ("solve", "w", button(page, "Cancel").click),
        ("winnable", "n", lambda: page.keyboard.press("d")),
    ):
        hold(page, request)
        with page.expect_request(f"**/{request}"):
            page.keyboard.press(key)
        with page.expect_event("requestfailed") as failed:
            cancel()
        assert failed.value.url.endswith(request)
        expect(page.locator(".waiting")).to_be_empty()
    assert (position(page)["deal"], history(page)) == ("1", ["deal"])


def test_a_solution_is_stepped_on_a_copy_and_leaves_all_else_alone(visit):
    page = open_at(visit, "fortress", -3)
    before, kept = position(page), stored(page)
    home, progress = page.locator(".card[data-pile^=f]"), page.locator(".progress")
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    page.keyboard.press("s")
    button(page, "Pause").click()
    page.clock.resume()
    for step, at in (
        (button(page, "Forward").click, 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (lambda: page.keyboard.press("ArrowLeft"), 1),
        (button(page, "Back").click, 0),
        (button(page, "Play").click, 3),
    ):
        step()
        expect(progress).to_contain_text(f"{at} of 3")
        expect(home).to_have_count(49 + at)
    press(page, "dn")
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(home).to_have_count(49)
    assert (position(page), stored(page)) == (before, kept)


@pytest.mark.parametrize("forgetful", [False, True])
def test_a_new_deal_in_mid_game_has_a_way_back(visit, forgetful):
    page = opened(visit, "/?game=golf&deal=9")
    script(page, "table.toggleAttribute('forgetful', argument)", forgetful)
    script(page, "await table.open({variant: 'klondike', deal: 1}); table.focus()")
    press(page, "ddnn")
    assert position(page)["deal"] != "1"
    button(page, "Go back to it").click()
    press(page, "dnu")
    assert (position(page)["deal"], history(page)) == ("1", ["deal"] * 3)


def test_with_winnable_deals_a_game_opened_before_gets_a_proved_one(visit):
    page = opened(visit)
    press(page, "d")
    choose(page, "Winnable deals only")
    answer(page, "winnable", {"deal": "42"})
    script(page, "await table.open({variant: 'Solitaire'})")
    assert position(page)["deal"] == "42"
    expect(page.get_by_title("proved winnable")).to_be_visible()
    button(page, "Go back to it").click()
    assert history(page) == ["deal"]
    expect(page.get_by_title("proved winnable")).to_be_hidden()
    page.go_back()
    page.reload()
    expect(page.get_by_title("proved winnable")).to_be_visible()


def test_a_hint_never_covers_its_cards_on_a_phone(visit):
    small = PHONE | {"viewport": {"width": 360, "height": 520}}
    page, tops = opened(visit, "/?game=fortress&deal=1", device=small), set()
    script(page, "table.shadowRoot.querySelector('.notices').style.bottom = '40%'")
    for move in ("t1-f1", "t3-t8", "t8-f2", "t10-t2"):
        answer(page, "hint", {"move": move})
        script(page, "await table.open({variant: 'fortress', deal: 1})")
        button(page, "Hint").click()
        expect(button(page, "Play it")).to_be_in_viewport(ratio=1)
        covers, top = script(page, OVERLAP)
        assert not covers, move
        tops.add(top)
    assert len(tops) > 1


def test_an_unknown_game_leads_to_the_picker_and_an_empty_table_has_no_dead_button(visit):
    page = visit("/?game=nonsense")
    expect(page.locator("#missing")).to_have_text("There is no game called “nonsense” here.")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button")).to_have_text(["Choose a game", "See the games"])
    button(page, "See the games").click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_base_is_shown_unless_it_is_always_an_ace(visit):
    page = opened(visit)
    expect(page.locator("[data-fact=base]")).to_be_hidden()
    script(page, "await table.open({variant: 'canfield'})")
    expect(page.locator("[data-fact=base]")).to_be_visible()


def as_released(page):
    now = position(page)
    piles = {p["id"]: " ".join(card or "??" for card in p["cards"]) for p in now["view"]["piles"]}
    return {"moves": now["moves"], "undone": now["undone"], "piles": piles}


def with_released_storage(visit):
    page = visit("/static/shared/icon.svg")
    store(page, RELEASED["storage"])
    return page


def test_games_and_settings_stored_by_the_first_release_open_whole(visit, address):
    page = with_released_storage(visit)
    page.goto(address)
    assert position(page)["variant"] == "duchess"
    for name, game in RELEASED["games"].items():
        page.goto(address + game["address"])
        assert as_released(page).items() <= game.items()
        assert (position(page)["view"]["status"] == "won") == (name == "won")
    expect(page.locator(".frame.four-colours")).to_be_visible()
    expect(page.get_by_role("complementary", name="Rules")).to_be_hidden()
    press(page, "u")
    assert position(page)["moves"] == game["moves_after_undo"] < game["moves"] - 1
    button(page, "More").click()
    expect(page.get_by_label("Play safe cards")).to_be_checked()


def test_unfinished_games_of_the_first_release_are_listed_and_taken_up(visit, address):
    page = with_released_storage(visit)
    page.goto(f"{address}/?game=golf&deal=1")
    from_menu(page, "Unfinished games")
    rows = page.locator(".unfinished li")
    expect(rows).to_have_count(2)
    expect(rows).to_contain_text(["Duchess", "Two at a Time"])
    rows.get_by_text("Two at a Time").click()
    expect(page).to_have_title("Two at a Time, deal 5 · patiencekit")
    page.reload()
    assert as_released(page).items() <= RELEASED["games"]["link"].items()
    from_menu(page, "Unfinished games")
    for then in ("Put back", "Close"):
        page.get_by_role("button", name="off the list").click()
        button(page, then).click()
    from_menu(page, "Unfinished games")
    expect(page.get_by_text("no other game under way")).to_be_visible()
