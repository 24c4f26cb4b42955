import json
from urllib.parse import quote

from playwright.sync_api import expect

import patiencekit as pk
from positions import position
from serving import PHONE, settle

TOUCH = {"device": PHONE}


def trio():
    cards = ("JC", "5H", "6H", "KD", "2C", "2D", "2H", "2S", "QS")
    return position("elevens", "s1", **{f"t{n}": card for n, card in enumerate(cards, 1)})


def fans():
    return position("three-shuffles-and-a-draw", "t18", t1="AC 9D 5S", t3="TD")


def open_game(visit, game, **options):
    """The page with this position, stored as if it were the first deal."""
    page = visit(f"/?game={game.variant.id}&deal=1", **options)
    settle(page)
    key, entry = f"patiencekit:game:{game.variant.id}:1", {"game": game.dumps(), "inner": []}
    page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [key, json.dumps(entry)])
    page.locator("patience-table").evaluate(
        "(table, variant) => table.open({variant, deal: 1})", game.variant.id
    )
    return page


def open_rules(visit, rules):
    page = visit(f"/?deal=1#rules={quote(rules)}")
    settle(page)
    return page


def history(page):
    settle(page)
    return json.loads(page.evaluate("document.querySelector('patience-table').position.game"))[
        "moves"
    ]


def tap(page, pile, depth=1):
    settle(page)
    box = page.locator(f'.card[data-pile={pile}][data-depth="{depth}"]').bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 4)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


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
    expect(page.locator(".message")).to_have_text("Tableau 2 will not do for Trio.")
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
    expect(question(page)).to_have_text("Which card of tableau 1?")
    press(page, "Tab")
    expect(page.get_by_role("button", name="Ace of clubs", exact=True)).to_be_focused()
    press(page, "Enter", *["ArrowLeft"] * 4, "Enter")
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
