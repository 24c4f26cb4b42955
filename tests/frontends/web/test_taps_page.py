from playwright.sync_api import expect

import patiencekit as pk
from positions import position
from serving import PHONE
from table_page import history
from touching import enter, lay_out, open_game, point, press, tap, taps


def aces():
    return position("klondike", "s1", t1="AC", t2="AD", w1="AH AS")


def test_a_double_tap_plays_one_card_and_other_quick_taps_all_count(visit):
    page = open_game(visit, aces(), device=PHONE)
    waste, stock = point(page, "w1"), point(page, "s1")
    taps(page, waste, waste)
    assert history(page) == ["w1-f4"]
    lay_out(page, aces())
    taps(page, point(page, "t1"), point(page, "t2"), waste, stock, stock, stock)
    assert history(page) == ["t1-f1", "t2-f2", "w1-f4", "deal", "deal", "deal"]
    lay_out(page, aces())
    taps(page, waste, waste, apart=0.5)
    assert history(page) == ["w1-f4", "w1-f3"]


def test_a_double_tap_does_not_play_the_pile_that_it_uncovers(visit):
    page = open_game(visit, pk.load("pyramid").deal(2), device=PHONE)
    x, y = point(page, "t25")
    taps(page, (x + 12, y), (x + 12, y))
    assert history(page) == ["t25-t26"]
    taps(page, point(page, "t22"), (x + 12, y))
    assert history(page) == ["t25-t26", "t22-t28", "t19-t23"]


def test_a_double_click_on_a_stock_that_does_not_turn_to_a_waste_deals_once(visit):
    page = visit("/?game=spider&deal=1")
    for game in ("spider", "golf", "apophis"):
        point(page, "s1")
        lay_out(page, pk.load(game).deal(1))
        taps(page, *[point(page, "s1")] * 2, mouse=True)
        assert history(page) == ["deal"], game


def test_the_button_for_a_redeal_covers_no_card_and_a_double_click_redeals_once(visit):
    page = open_game(visit, pk.load("la-belle-lucie").deal(1), device=PHONE)
    button, felt = page.get_by_role("button", name="Redeal", exact=True), page.locator(".felt")
    table = felt.bounding_box()
    assert button.bounding_box()["y"] >= table["y"] + table["height"]
    button.dblclick()
    assert history(page) == ["deal"]
    button.click()
    assert history(page) == ["deal", "deal"]
    expect(button).to_be_disabled()
    assert felt.bounding_box() == table


def test_a_card_with_a_choice_of_partners_waits_for_the_choice(visit):
    game = pk.load("pyramid").deal(4)
    page = open_game(visit, game, device=PHONE)
    taps(page, *[point(page, "t28")] * 2)
    expect(page.locator(".message")).to_contain_text("Choose a partner for the six of hearts.")
    expect(page.locator(".pile.target")).to_have_count(2)
    tap(page, "t24")
    assert history(page) == ["t28-t24"]
    lay_out(page, game)
    page.locator(".pile[data-pile=t28]").focus()
    press(page, "Space")
    enter(page, "t26")
    assert history(page) == ["t28-t26"]
    lay_out(page, game)
    tap(page, "t24")
    assert history(page) == ["t24-t28"], "a card with one partner needs no second tap"
