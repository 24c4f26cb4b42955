from itertools import pairwise
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import patiencekit as pk
from positions import position
from serving import PHONE, settle
from table_page import history
from touching import drag, enter, lay_out, open_game, press, tap

pytestmark = pytest.mark.slow

TOUCH = {"device": PHONE}


def trio():
    cards = ("JC", "5H", "6H", "KD", "2C", "2D", "2H", "2S", "QS")
    return position("elevens", "s1", **{f"t{n}": card for n, card in enumerate(cards, 1)})


def fans():
    return position("three-shuffles-and-a-draw", "t18", t1="AC 9D 5S", t3="TD")


def open_rules(visit, rules):
    page = visit(f"/?deal=1#rules={quote(rules)}")
    settle(page)
    return page


def question(page):
    return page.locator(".question p")


def speech(page):
    return page.locator("[aria-live]")


def test_an_action_is_picked_by_tap_in_any_order(visit):
    page = open_game(visit, trio(), **TOUCH)
    page.get_by_role("button", name="Trio").tap()
    expect(question(page)).to_have_text("Trio: pick card 1 of 3.")
    expect(page.locator(".pile.target")).to_have_count(3)
    tap(page, "t2")
    expect(page.locator(".message")).to_have_text("The five of hearts will not do for Trio.")
    for pile in ("t9", "t4", "t9", "t1", "t2"):
        tap(page, pile)
    expect(page.locator(".message")).to_contain_text("must be a jack, a queen or a king")
    expect(page.locator(".card.picked")).to_have_count(2)
    tap(page, "t9")
    assert history(page) == ["trio(t1,t4,t9)"]
    expect(speech(page)).to_contain_text("Trio. The jack of clubs to foundation.")
    expect(page.locator(".picked, .target, .question p")).to_have_count(0)


def test_a_tap_on_a_card_that_only_an_action_takes_starts_it_and_cancel_ends_it(visit):
    page = open_game(visit, trio(), **TOUCH)
    tap(page, "t4")
    expect(question(page)).to_have_text("Trio: pick card 2 of 3.")
    page.get_by_role("button", name="Cancel").tap()
    tap(page, "t2")
    assert history(page) == ["t2-t3"]


def test_an_action_is_picked_by_keyboard(visit):
    page = open_game(visit, trio())
    press(page, "a", "Enter", "Escape")
    expect(speech(page)).to_have_text("Trio is cancelled.")
    press(page, "a")
    expect(speech(page)).to_contain_text("Choose from tableau 1, tableau 4, tableau 9.")
    press(page, "Enter", "ArrowDown", "Space", "9", "Enter")
    assert history(page) == ["trio(t1,t4,t9)"]


def test_a_buried_card_is_picked_by_tap(visit):
    page = open_game(visit, fans(), **TOUCH)
    button = page.get_by_role("button", name="Draw out")
    expect(button).to_contain_text("1 left")
    button.tap()
    tap(page, "t1", 2)
    expect(question(page)).to_have_text("Draw out: pick a place for the nine of diamonds.")
    tap(page, "t3")
    assert history(page) == ["draw-out(t1:2,t3)"]
    expect(page.locator(".pile[data-pile=t1]")).to_have_accessible_name(
        "tableau 1, 2 cards, five of spades, on ace of clubs"
    )
    expect(button).to_contain_text("0 left")
    expect(button).to_have_attribute("aria-disabled", "true")


def test_a_buried_card_is_picked_by_keyboard_from_buttons(visit):
    page = open_game(visit, fans())
    press(page, "a", "1", "Enter")
    expect(question(page)).to_have_text("Which card?")
    press(page, "Tab")
    expect(page.get_by_role("button", name="Ace of clubs", exact=True)).to_be_focused()
    press(page, "Enter", *["ArrowLeft"] * 4, "Enter")
    assert history(page) == ["draw-out(t1:3,f1)"]


def plays():
    """For each kind of action, and a joker: a position, the cards to touch, and the move."""
    eighteens, sums = pk.load("eighteens").deal(1), ["t2", "t11", "t1", "t5"]
    full = position("camelot", "f1", t6="TC", t7="3D", s1="4D")
    full.play("s1-t10")
    ten = full.variant.from_layout(full.layout())
    return [
        (trio(), ["t9", "t1", "t4"], 1, "trio(t1,t4,t9)"),
        (eighteens, sums, 1, "with-king(t1,t2,t5,t11)"),
        (fans(), ["t1", "t3"], 2, "draw-out(t1:2,t3)"),
        (pk.load("archway").deal(1), ["r2", "f2"], 2, "draw-out(r2:2,f2)"),
        (ten, ["t6", "f1"], 1, "ten(t6)"),
        (position("thieves", "s1", t1="5C JK", f1="9D"), ["t1", "f1"], 1, "t1-f1"),
    ]


def by_tap(page, piles, depth):
    tap(page, piles[0], depth)
    for pile in piles[1:]:
        if not history(page):
            tap(page, pile)


def by_drag(page, piles, depth):
    for pile, target in pairwise(piles):
        drag(page, pile, target, depth)


def by_keys(page, piles, depth):
    enter(page, piles[0])
    press(page, *["Shift+ArrowUp"] * (depth - 1))
    enter(page, *piles[1:])


@pytest.mark.parametrize("play", [by_tap, by_drag, by_keys])
def test_actions_sets_and_jokers_are_played_without_their_buttons(visit, play):
    page = open_game(visit, trio(), **TOUCH)
    for game, piles, depth, move in plays():
        lay_out(page, game)
        play(page, piles, depth)
        assert history(page) == [move]


def test_a_drag_makes_an_action_only_where_the_action_would_take_the_card(visit):
    page = open_game(visit, pk.load("the-bogey").deal(1))
    drag(page, "t1", "r1")
    assert history(page) == []
    enter(page, "t1")
    expect(page.locator(".pile.target[data-pile=r2]")).to_have_count(1)
    drag(page, "t1", "r2")
    assert history(page) == ["discard(t1)"]
    lay_out(page, trio())
    drag(page, "t4", "f1")
    expect(question(page)).to_have_text("Trio: pick card 2 of 3.")
    expect(page.locator(".card.carried")).to_have_count(0)


def test_a_tap_alone_never_spends_an_action_whose_uses_are_counted(visit):
    page = open_game(visit, fans(), **TOUCH)
    tap(page, "t1", 3)
    assert history(page) == []
    expect(page.locator(".card.held")).to_have_count(1)
    tap(page, "f1")
    assert history(page) == ["draw-out(t1:3,f1)"]


def test_the_score_is_shown_spoken_and_sent_with_events(visit):
    page = open_game(visit, position("vegas-klondike", "s1", t1="AC"))
    score = page.locator("[data-counter=score]")
    expect(score).to_have_text("-52")
    page.evaluate("addEventListener('patience-move', ({detail}) => (window.score = detail.score))")
    press(page, "1", "Space")
    expect(score).to_have_text("-47")
    expect(speech(page)).to_have_text("The ace of clubs to foundation 1. Score: -47.")
    assert page.evaluate("window.score") == -47
    press(page, "u")
    expect(speech(page)).to_have_text("Undone. Score: -52.")


def test_a_joker_has_a_face_and_a_name(visit):
    page = open_game(visit, pk.load("thieves").deal(1))
    expect(page.locator(".card[data-suit=joker]")).to_have_text(["JOKER", "JOKER"])
    assert "joker" in page.locator(".pile[data-pile=f1]").get_attribute("aria-label")


def test_an_action_without_picks_is_one_press_and_a_rule_can_end_the_game(visit):
    page = open_rules(
        visit,
        "extends: golf\ncounters: {score: 7, lives: 1}\nlose: {counter: {lives: 0}}\n"
        "actions:\n  give-up: {steps: [{add: {lives: -1}}]}\n",
    )
    expect(page.locator("[data-counter=lives]")).to_have_text("1")
    page.get_by_role("button", name="Give up").click()
    expect(page.get_by_role("alertdialog", name="Game over")).to_contain_text("Your score is 7.")


def test_a_hint_names_an_action_and_marks_its_piles(visit):
    page = open_game(visit, trio())
    page.route("**/hint", lambda route: route.fulfill(json={"move": "trio(t1,t4,t9)"}))
    press(page, "h")
    expect(page.locator(".message")).to_contain_text("Trio: pick the jack of clubs, then the king")
    expect(page.locator(".pile.hinted")).to_have_count(3)
    page.get_by_role("button", name="Play it").click()
    assert history(page) == ["trio(t1,t4,t9)"]
