import functools
import http.server
import re
import signal
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import patiencekit as pk
import serving
from serving import PHONE, settle
from table_page import WINS, button, choose, history, open_at, pile, position

pytestmark = pytest.mark.slow

PAST_A_DOUBLE_TAP = 400
POINTS = """({source, count, target}) => {
  const table = document.querySelector("patience-table");
  const box = (selector) => table.shadowRoot.querySelector(selector).getBoundingClientRect();
  const card = box(`.card[data-pile=${source}][data-depth="${count}"]`);
  const pile = box(`.pile[data-pile=${target}]`);
  const middle = ({x, width}) => x + width / 2;
  return [[middle(card), card.y + 5], [middle(pile), pile.bottom - card.height + 5]];
}"""


def points(page, move):
    fields = {"source": move.source, "count": move.count, "target": move.target}
    return page.evaluate(POINTS, fields)


def by_drag(page, move):
    start, end = points(page, move)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def by_tap(page, move):
    for point in points(page, move):
        page.touchscreen.tap(*point)


def by_keys(page, move):
    """From the tableau pile's digit; the foundations are the row above, in a ring with it."""
    for id in (move.source, move.target):
        page.keyboard.press(id[-1] if id[0] == "t" else "1")
        for _ in range(5 - int(id[1]) if id[0] == "f" else 0):
            page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")


def by_any_means(page, move):
    """The way that a player would: a click on the stock, a tap for the obvious, else a drag."""
    game = pk.Game.loads(position(page)["game"])
    if move.is_deal:
        pile(page, "s1").click()
        if any(legal.source == "s1" for legal in game.legal_moves()):
            expect(page.locator(".message")).to_contain_text("stock again")
            pile(page, "w1").click()
    elif move.source != "s1" and game.best_move(move.source, move.count) == move:
        if game.history and game.history[-1].source == move.source:
            page.wait_for_timeout(PAST_A_DOUBLE_TAP)
        page.touchscreen.tap(*points(page, move)[0])
    else:
        by_drag(page, move)


@pytest.mark.parametrize(
    ("game", "make"),
    [
        ("fortress", by_drag),
        ("chessboard", by_tap),
        ("selective-castle", by_keys),
        ("duchess", by_any_means),
    ],
)
def test_a_headline_game_is_won_through_the_page(visit, game, make):
    device = PHONE if make is by_tap else {"viewport": {"width": 960, "height": 600}}
    page = visit(f"/?game={game}&deal={WINS[game]['deal']}", device | {"has_touch": True})
    settle(page)
    if make is by_tap:
        choose(page, "A tap sends a card")
    moves = WINS[game]["moves"].split()
    for move in moves:
        make(page, pk.Move.parse(move))
        settle(page)
    assert history(page) == moves
    expect(page.get_by_role("alertdialog", name="You won!")).to_be_visible()


def test_duchess_asks_for_its_opening_and_says_why_a_move_is_refused(visit):
    page = visit("/?game=duchess&deal=7")
    expect(page.locator(".prompt")).to_contain_text("first move must take a reserve card")
    expect(page.locator(".card.choice")).to_have_count(4)
    expect(page.locator("[data-fact=redeals]")).to_have_text("1 left")
    expect(page.get_by_role("complementary", name="Rules")).to_contain_text("may redeal once")
    pile(page, "r1").click(position={"x": 20, "y": 150})
    expect(page.locator("[data-fact=base]")).to_have_text("King")
    expect(page.locator(".prompt")).to_be_hidden()
    by_drag(page, pk.Move.parse("t1-f2"))
    expect(page.locator(".message")).to_have_text("That foundation must start with a king.")
    assert history(page) == ["r1-f1"]
    assert serving.misplaced(page, pk.load("duchess")) == []


def test_a_screen_reader_hears_the_piles_and_the_moves_and_no_hidden_card(visit):
    page = visit("/?game=klondike&deal=1")
    settle(page)
    game = pk.load("klondike").deal(1)
    top = game.view()["t3"].top.name
    expect(button(page, f"tableau 3, 3 cards, {top}, 2 face down")).to_be_visible()
    expect(page.locator(".card[data-suit=back]")).to_have_count(45)
    pile(page, "s1").dispatch_event("click")
    (drawn,) = game.play("deal")[0].cards
    expect(page.locator("[aria-live]")).to_have_text(f"The {drawn.name} to waste.")


def test_undo_redo_and_restart_follow_the_keys_and_a_burst_of_keys_loses_none(visit):
    page = visit("/?game=klondike&deal=1")
    settle(page)
    page.keyboard.type("dddduur")
    assert history(page) == ["deal"] * 3
    button(page, "Restart").click()
    assert (position(page)["moves"], position(page)["undone"]) == (0, 4)


def test_a_hint_a_verdict_and_the_solution_show_the_way_to_the_win(visit):
    page = open_at(visit, "chessboard", -6)
    button(page, "Hint").click()
    expect(page.locator(".card.hinted")).to_have_count(1)
    button(page, "Play it").click()
    button(page, "Can I win?").click()
    expect(page.locator(".message")).to_contain_text("Yes: there is a win")
    button(page, "Watch it").click()
    button(page, "Faster").click()
    expect(page.locator(".message")).to_contain_text("That is the win")
    expect(page.locator(".card[data-pile^=f]")).to_have_count(52)


def test_finishing_is_offered_when_it_wins_and_undoes_as_one(visit):
    page = open_at(visit, "fortress", -4, motion="no-preference")
    before = history(page)
    button(page, "Finish the game").click()
    expect(page.get_by_role("alertdialog", name="You won!")).to_be_visible()
    page.keyboard.press("u")
    assert history(page) == before
    button(page, "Restart").click()
    assert history(page) == []
    expect(button(page, "Finish the game")).to_be_hidden()


def test_a_lost_game_says_so(visit):
    def lost(deal):
        game = pk.load("fortress").deal(deal)
        game.play(game.legal_moves()[0]) if game.status == "playing" else None
        return game.status == "lost" and game.history

    deal = next(filter(lost, range(1, 999)))
    page = visit(f"/?game=fortress&deal={deal}")
    settle(page)
    by_drag(page, lost(deal)[0])
    page.get_by_role("alertdialog", name="No moves left").get_by_text("Undo").click()
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    button(page, "Can I win?").click()
    expect(page.locator(".message")).to_contain_text(
        "No: this deal" if pk.is_dead(pk.load("fortress").deal(deal)) else "Yes"
    )


def test_cards_glide_unless_motion_is_reduced_and_can_have_four_colours(visit):
    for motion, glide in (("no-preference", "0.24s"), ("reduce", "0s")):
        page = visit("/?game=fortress&deal=1", motion=motion)
        expect(page.locator(".card").first).to_have_css("transition-duration", glide)
    colours = "(cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert page.locator(".card").evaluate_all(colours) == 2
    choose(page, "Four-colour deck")
    assert page.locator(".card").evaluate_all(colours) == 4


@pytest.mark.parametrize(("words", "id"), [("free cell", "freecell"), ("klondyke", "klondike")])
def test_enter_in_the_picker_opens_the_best_match_however_spelt(visit, words, id):
    page = visit("/")
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(rf"\?game={id}&deal=\d+$"))


def test_the_picker_and_the_rules_tell_how_often_a_game_can_be_won(visit):
    page, figure = visit("/"), pk.load("golf").winnability
    page.get_by_role("searchbox").fill("golf")
    expect(page.locator(".games button").first).to_contain_text(figure.label)
    page.keyboard.press("Enter")
    expect(page.locator("aside.rules")).to_contain_text(figure.text)


def test_the_picker_finds_an_alias_and_a_winnable_deal_has_a_link(visit):
    page = visit("/")
    page.get_by_role("searchbox").fill("fives")
    expect(page.locator(".games button").first).to_contain_text("Chessboard")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"\?game=chessboard&deal=\d+$"))
    first = page.url
    choose(page, "Winnable deals only")
    with page.expect_response("**/winnable") as found:
        button(page, "New deal").click()
    expect(page).to_have_url(re.compile(f"deal={found.value.json()['deal']}$"))
    assert position(visit(page.url))["view"] == position(page)["view"]
    page.go_back()
    expect(page.locator("[data-fact=number]")).to_have_text(first.rpartition("=")[2])


def test_neither_a_reload_nor_a_killed_server_nor_a_lost_rule_file_loses_a_game(visit, tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: klondike\nstock: {draw: 2}\n")
    with serving.serving(rules, stop=signal.SIGKILL) as address:
        page = visit(f"{address}/?game=mine&deal=5")
        settle(page)
        page.keyboard.type("ddu")
        before = position(page)
    page.keyboard.press("d")
    expect(page.locator(".message")).to_contain_text("cannot be reached")
    with serving.serving(port=address.rpartition(":")[2]):
        page.goto(address)
        assert position(page) == before | {"account": []}
        page.keyboard.press("r")
        assert history(page) == ["deal", "deal"]


def test_the_documented_lines_embed_the_table_in_a_page_of_a_named_origin(visit, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "component.md").read_text("utf-8")
    (lines,) = re.findall(r"```html\n(.*?)```", manual, re.S)
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{site.server_port}"
        with serving.serving("--allow-origin", origin) as address:
            (tmp_path / "index.html").write_text(lines.replace("http://127.0.0.1:8000", address))
            page = visit(origin)
            settle(page)
            page.locator("patience-table").evaluate("(table) => table.play('r1-f1')")
            expect(page).to_have_title("Duchess: playing after 1")
        site.shutdown()


def test_a_game_is_taken_up_under_any_of_its_names(visit, address):
    page = open_at(visit, "chessboard", 3)
    page.goto(f"{address}/?game=Fives&deal=0{WINS['chessboard']['deal']}")
    assert position(page)["moves"] == 3


def test_a_run_is_picked_up_by_keys_and_a_double_click_moves_one_card(visit):
    moves = WINS["duchess"]["moves"].split()
    at, run = next((at, pk.Move.parse(move)) for at, move in enumerate(moves) if ":" in move)
    page = open_at(visit, "duchess", at)
    for _ in range(run.count):
        pile(page, run.source).press("Shift+ArrowUp")
    expect(page.locator(".card.held")).to_have_count(run.count)
    pile(page, run.target).press("Enter")
    assert history(page) == moves[: at + 1]
    page = open_at(visit, "fortress", -8)
    first = pk.Move.parse(WINS["fortress"]["moves"].split()[-8])
    before = position(page)["moves"]
    page.mouse.dblclick(*points(page, first)[0])
    assert position(page)["moves"] == before + 1


def test_a_pyramid_frees_its_cards_to_taps(visit):
    page = visit("/?game=pyramid&deal=2", PHONE)
    settle(page)
    pile(page, "t19").tap(position={"x": 8, "y": 8})
    expect(page.locator(".message")).to_have_text("That card is still covered.")
    pile(page, "t25").tap()
    page.wait_for_timeout(PAST_A_DOUBLE_TAP)
    pile(page, "t19").tap(position={"x": 8, "y": 55})  # Where the empty place of t25 would be.
    assert history(page) == ["t25-t26", "t19-t23"]


def test_the_example_page_holds_a_table(visit):
    assert position(visit("/embed"))["variant"] == "duchess"


def test_the_check_of_a_table_sees_a_card_astray(visit):
    page = visit("/?game=fortress&deal=1")
    settle(page)
    for id, shift in (("t1", "-200px"), ("t5", "40px")):
        card = page.locator(f".card[data-pile={id}]").first
        card.evaluate("(card, shift) => card.style.translate = shift", shift)
    faults = serving.misplaced(page, pk.load("fortress"))
    assert sorted(faults) == ["t1 is off the table", "t5 lies over t6"]


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1920, 1080)])
def test_wide_and_layered_games_fit_any_window(visit, size):
    page = visit("/?game=fortress", {"viewport": {"width": size[0], "height": size[1]}})
    for game in ("fortress", "spider", "pyramid"):
        page.locator("patience-table").evaluate("(t, variant) => t.open({variant})", game)
        assert serving.misplaced(page, pk.load(game)) == []


def test_the_page_tells_of_a_pass_that_offered_nothing_until_it_is_undone(visit):
    page = visit("/?game=klondike-by-threes&deal=2")
    message = page.locator(".message")
    for _ in range(9):
        settle(page)
        expect(message).to_be_empty()
        pile(page, "s1").press("d")
    expect(message).to_contain_text("A whole pass through the stock offered no move")
    button(page, "Undo").click()
    expect(message).to_be_empty()


def test_the_page_of_a_site_with_one_game_opens_on_it(visit, address):
    def as_exported(route):
        html = route.fetch().text().replace("<main ", '<main data-only-game="golf" ')
        route.fulfill(body=html, content_type="text/html")

    page = visit("/static/shared/icon.svg")
    page.route(f"{address}/", as_exported)
    page.goto(f"{address}/")
    expect(page).to_have_url(re.compile(r"game=golf&deal=\d+$"))
