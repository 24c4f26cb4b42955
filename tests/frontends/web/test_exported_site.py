"""A site from the real `patience export`, on a plain static host."""

import shutil

import pytest
from playwright.sync_api import expect

import exporting
import patiencekit as pk
import serving
from serving import settle
from table_page import WINS, button, choose, history, position, script

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("npm"), reason="an export needs npm on PATH"),
]

MINE = "name: Mine <b>own</b>\nextends: fortress\ndeck: {ranks: 5}\ntableau: {count: 6}\n"
ENDLESS = "extends: spider\nwin: {filled: tableau, empty: tableau}\n"
PATH = "games/patience"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """The folder that the host serves. The site lies deeper."""
    folder = tmp_path_factory.mktemp("export")
    (folder / "mine.yaml").write_text(MINE)
    exporting.install_lighthouse(folder / "packages")
    exported = exporting.export(
        folder / "www" / PATH,
        *(*exporting.HEADLINE, folder / "mine.yaml", "lighthouse"),
        **exporting.with_packages(folder / "packages"),
    )
    assert exported.returncode == 0, exported.stderr
    return folder / "www"


def test_the_site_is_under_ten_megabytes(root):
    assert exporting.gzipped_size(root) < 10_000_000


def test_a_visitor_wins_with_a_hint_and_comes_back_offline(browser, root):
    """One visit holds it all, since each start of Python in the browser takes seconds."""
    context = browser.new_context(**serving.DESKTOP, reduced_motion="reduce")
    asked, page = [], context.new_page()
    context.on("request", lambda request: asked.append(request.url))
    errors = serving.watch_errors(page)
    with exporting.hosting(root) as host:
        page.goto(f"{host}/{PATH}/?game=chessboard&deal={WINS['chessboard']['deal']}")
        expect(page.locator(".waiting progress")).to_be_visible()
        settle(page)
        _win_with_a_hint(page)
        _pick_ones_own_game(page)
        _cancel_a_search(page)
        script(page, "await table.open({variant: 'lighthouse', deal: 1})")
        move = position(page)["legal"][0]
        script(page, "await table.play(argument)", move)
        exporting.wait_until_kept(page)
    context.set_offline(True)
    page.reload()
    assert history(page) == [move]
    button(page, "Hint").click()
    expect(button(page, "Play it")).to_be_visible()
    context.close()
    own = (f"{host}/{PATH}/", f"blob:{host}/")
    assert [address for address in asked if not address.startswith(own)] == []
    assert [error for error in errors if "net::ERR_" not in error] == []


def _win_with_a_hint(page):
    moves = WINS["chessboard"]["moves"].split()
    script(page, "for (const move of argument) await table.play(move)", moves[:-5])
    button(page, "Hint").click()
    button(page, "Play it").click()
    assert len(history(page)) == len(moves) - 4
    button(page, "Can I win?").click()
    expect(page.locator(".message")).to_contain_text("Yes: there is a win")
    button(page, "Finish the game").click()
    expect(page.get_by_role("alertdialog", name="You won!")).to_be_visible()
    assert pk.Game.loads(position(page)["game"]).status == "won"


def _pick_ones_own_game(page):
    choose(page, "Winnable deals only")
    page.locator("#choose").click()
    page.get_by_role("searchbox").fill("mine")
    page.keyboard.press("Enter")
    expect(page.locator("#choose")).to_have_text("Mine <b>own</b>")
    assert pk.solve(pk.Game.loads(position(page)["game"])).verdict == "winnable"
    choose(page, "Winnable deals only")


def _cancel_a_search(page):
    """A running search reads a Blob again and again, and stops when the page has revoked it."""
    script(page, "await table.open({rules: argument, deal: 1})", ENDLESS)
    with page.expect_request(lambda request: request.url.startswith("blob:")):
        button(page, "Can I win?").click()
    with page.expect_event("requestfailed", lambda request: request.url.startswith("blob:")):
        button(page, "Cancel").click()
    expect(button(page, "Cancel")).to_be_hidden()
    script(page, "await table.open({variant: 'fortress', deal: 1})")
    button(page, "Can I win?").click()
    expect(page.locator(".message")).to_contain_text("No: this deal cannot be won.")
