"""The clock, the statistics, the daily deal and the way back to a winnable position."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

import patiencekit as pk
from serving import settle
from table_page import (
    WINS,
    answer,
    button,
    choose,
    from_menu,
    history,
    open_at,
    opened,
    position,
    press,
    script,
    store,
)

pytestmark = pytest.mark.slow

HIDE = """(hidden) => {
  if (hidden) Object.defineProperty(document, "hidden", {value: true, configurable: true});
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# One draw loses, and one move wins with a score of 9.
SHORT = (
    "name: Short\nextends: klondike\ncounters: {score: 0, lives: 1}\n"
    "lose: {counter: {lives: 0}}\nwin: {counter: {score: 9}}\n"
    "actions:\n  take: {steps: [{add: {score: 9}}]}\n  idle: {steps: [{add: {score: 1}}]}\n"
    "  fold: {steps: [{add: {lives: -1}}]}\n"
)
HOUR = 3_600_000


def figures(page, name):
    from_menu(page, "Statistics")
    shown = page.locator(f"[data-figures={name}] div").all_inner_texts()
    page.keyboard.press("Escape")
    return dict(text.split("\n") for text in shown)


def test_the_clock_runs_from_the_first_move_in_sight_and_is_kept(visit):
    page = opened(visit)
    clock = page.get_by_role("timer")
    page.clock.install()
    page.clock.fast_forward(HOUR)
    expect(clock).to_have_text("0:00")
    press(page, "d")
    page.clock.fast_forward(HOUR)
    page.evaluate(HIDE, True)
    page.clock.fast_forward(HOUR)
    page.evaluate(HIDE, False)
    page.clock.fast_forward(HOUR)
    page.reload()
    expect(clock).to_contain_text("2:00:")
    choose(page, "Show the clock")
    expect(clock).to_be_hidden()


def test_a_deal_counts_once_and_streaks_follow_the_order_of_play(visit):
    page = opened(visit)
    page.clock.install()

    def play(deal, *moves):
        calls = "await table.open(argument); for (const m of argument.moves) await table.play(m)"
        script(page, calls, {"rules": SHORT, "deal": deal, "moves": moves})

    play(1, "idle()")
    page.clock.fast_forward(HOUR)
    play(1, *["idle()"] * 8)
    page.clock.fast_forward(HOUR)
    expect(page.get_by_role("timer")).to_contain_text("1:00:")
    button(page, "Play it again").click()
    settle(page)
    play(1, "take()")
    once = figures(page, "game")
    assert (once["Played"], once["Fewest moves"], once["Best time"][:5]) == ("1", "9", "1:00:")
    play(2, "take()")
    expect(page.get_by_role("alertdialog")).to_contain_text("2 of 2 deals, and the last 2 in a row")
    play(3, "fold()")
    play(4, "take()")
    play(5)
    play(6, "idle()")
    shown = figures(page, "game")
    assert shown.pop("Best time").startswith("0:")
    assert shown == {
        "Played": "5",
        "Won": "3",
        "Streak": "1",
        "Best streak": "2",
        "Win rate": "60%",
        "Fewest moves": "1",
        "Best score": "9",
    }
    from_menu(page, "Statistics")
    button(page, "Reset this game").click()
    button(page, "Reset").click()
    expect(page.locator("[data-figures=game] dd").first).to_have_text("0")


def test_a_game_that_was_not_timed_sets_no_best_time(visit):
    page = open_at(visit, "fortress", -1)
    script(page, "await table.play(argument)", WINS["fortress"]["moves"].split()[-1])
    shown = figures(page, "game")
    assert (shown["Won"], shown["Best time"]) == ("1", "\N{EN DASH}")


def test_the_daily_deal_is_the_date_whatever_the_settings_and_days_make_a_streak(visit):
    page = opened(visit)
    choose(page, "Winnable deals only")
    store(page, {"patiencekit:daily": json.dumps({"20301229": True, "20301231": False})})
    for day in (1, 2):
        page.clock.set_fixed_time(datetime(2031, 1, day, 12))
        from_menu(page, "Daily deal")
        expect(page.locator(".message")).to_contain_text("may not be winnable")
        assert position(page)["deal"] == f"2031010{day}"
        script(page, "await table.play('deal')")
    assert list(figures(page, "daily").values()) == ["4", "1", "3", "3"]
    page.clock.set_fixed_time(datetime(2031, 1, 4, 12))
    assert list(figures(page, "daily").values()) == ["4", "1", "0", "3"]


def test_undo_to_the_last_winnable_position_can_be_redone(visit):
    game = pk.load("fortress").deal(WINS["fortress"]["deal"])

    def loses(move):
        after = game.copy()
        after.play(move)
        return pk.solve(after).verdict == pk.Verdict.UNWINNABLE

    for move in WINS["fortress"]["moves"].split():
        if blunder := next(filter(loses, game.legal_moves()), None):
            break
        game.play(move)
    page = open_at(visit, "fortress", len(game.history))
    before = history(page)
    script(page, "await table.play(argument); table.focus()", str(blunder))
    page.keyboard.press("b")
    expect(page.locator(".message")).to_contain_text("1 move undone. This is the last position")
    assert history(page) == before
    page.locator(".message").get_by_text("Redo").click()
    assert history(page) == [*before, str(blunder)]


def test_a_rewind_claims_no_more_than_was_proved(visit):
    page = opened(visit)
    for moves, proved, words, left in (
        (None, False, "The search ran out before it found a position", 1),
        (None, True, "could not be won from the start", 2),
        (0, True, "can still be won from here", 3),
        (3, False, "A later one may be too", 1),
    ):
        answer(page, "rewind", {"moves": moves, "proved": proved})
        page.keyboard.type("db")
        expect(page.locator(".message")).to_contain_text(words)
        assert position(page)["moves"] == left
