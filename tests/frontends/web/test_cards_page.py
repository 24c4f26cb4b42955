import pytest
from playwright.sync_api import expect

import patiencekit as pk
from positions import position
from serving import PHONE, misplaced, settle
from touching import drag, lay_out, open_game, press

pytestmark = pytest.mark.slow

ON_ITS_SIDE = PHONE | {"viewport": {"width": 760, "height": 390}}
CAPTIONS = "(slots) => slots.map((slot) => slot.dataset.caption)"


def card(page, pile, depth=1):
    return page.locator(f'.card[data-pile={pile}][data-depth="{depth}"]')


def print_size(card):
    """The height of a card's rank, as a font's size in pixels."""
    return (
        float(card.locator("text").get_attribute("font-size")) * card.bounding_box()["width"] / 100
    )


@pytest.mark.parametrize(("device", "least"), [(PHONE, 26), (ON_ITS_SIDE, 17)])
def test_fans_open_into_the_room_of_a_phone_and_ranks_are_large(visit, device, least):
    page = visit("/?game=spider&deal=1", device)
    settle(page)
    for id in ("spider", "klondike", "freecell"):
        rest = "t8" if id == "freecell" else "s1"
        lay_out(page, position(id, rest, t1="9S 8H 7S"))
        top, beneath = (card(page, "t1", depth) for depth in (1, 2))
        assert top.bounding_box()["y"] - beneath.bounding_box()["y"] >= least, id
        assert print_size(beneath) >= 17, id
        assert misplaced(page, pk.load(id)) == []


def test_a_wide_grid_keeps_its_rows_on_an_upright_phone_with_large_print(visit):
    page = open_game(visit, pk.load("montana").deal(1), device=PHONE)
    first, last, below = (card(page, pile).bounding_box() for pile in ("t1", "t13", "t14"))
    assert first["y"] == last["y"] and first["x"] == below["x"] < last["x"]
    assert first["height"] >= 60 and print_size(card(page, "t1")) >= 24
    assert misplaced(page, pk.load("montana")) == []


def test_piles_have_captions_and_empty_places_show_what_starts_them(visit):
    page = open_game(visit, pk.load("pyramid").deal(1), device=PHONE)
    for game, captions, marks in (
        (pk.load("pyramid").deal(1), "Discards Stock Waste", "pairs"),
        (pk.load("chessboard").deal(1), "Foundations", "? ? ? ?"),
        (position("klondike", "s1", t1="9S"), "Foundations Stock Waste", "K K K K K K A A A A"),
        (pk.load("the-bogey").deal(1), "Tableau Foundations Bogey Discards Stock", "any " * 12),
    ):
        lay_out(page, game)
        assert page.locator("[data-caption]").evaluate_all(CAPTIONS) == captions.split()
        assert page.locator(".slot text").all_text_contents() == marks.split()


def test_hints_and_refusals_go_by_what_is_in_sight_and_labels_are_spoken(visit):
    game = position("klondike", "s1", t1="5C KS", t2="QH", t3="AD")
    page = open_game(visit, game)
    message = page.locator(".message")

    def hint(move, game=game):
        lay_out(page, game)
        page.route("**/hint", lambda route: route.fulfill(json={"move": move}))
        press(page, "h")
        return expect(message)

    hint("t1-t7").to_contain_text("Move the king of spades to the marked space.")
    expect(page.locator(".board [role=status]")).to_have_text("Marked: tableau 1, tableau 7.")
    hint("t2-t1").to_contain_text("Move the queen of hearts onto the king of spades.")
    hint("t3-f2").to_contain_text("Move the ace of diamonds to the marked foundation.")
    drag(page, "t2", "f3")
    expect(message).to_contain_text("That foundation must start with the ace of hearts.")
    paired = hint("t28-t24", pk.load("pyramid").deal(4))
    paired.to_contain_text("Pair the six of hearts with the seven of spades.")
    drag(page, "t21", "t22")
    expect(message).to_contain_text("is still covered by the two of clubs and the six of hearts.")
