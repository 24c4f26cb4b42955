"""Playing at the table of a page, by finger, mouse and keyboard."""

from serving import settle

_POINT = """(table, [pile, depth]) => {
  const find = (selector) => table.shadowRoot.querySelector(selector);
  const card = find(`.card[data-pile=${pile}][data-depth="${depth}"]`);
  const {x, y, width} = (card ?? find(`.pile[data-pile=${pile}]`)).getBoundingClientRect();
  return [x + width / 2, y + 4];
}"""
_OPEN = """async (table, [variant, game]) => {
  localStorage.setItem(`patiencekit:game:${variant}:1`, JSON.stringify({game, inner: []}));
  await table.open({variant, deal: 1});
}"""


def lay_out(page, game):
    """Put a position on the table, stored as if it were the first deal."""
    page.locator("patience-table").evaluate(_OPEN, [game.variant.id, game.dumps()])


def open_game(visit, game, **options):
    page = visit(f"/?game={game.variant.id}&deal=1", **options)
    settle(page)
    lay_out(page, game)
    return page


def point(page, pile, depth=1):
    """A point that is on this card, however tight its fan, or on the pile's empty place."""
    settle(page)
    return page.locator("patience-table").evaluate(_POINT, [pile, depth])


def tap(page, pile, depth=1):
    page.touchscreen.tap(*point(page, pile, depth))


def taps(page, *points, apart=0.1, mouse=False):
    """Taps that the page sees as so many seconds apart, however slow the machine is."""
    browser = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for number, (x, y) in enumerate(points):
        at = {"timestamp": start + number * apart}
        if mouse:
            click = at | {"x": x, "y": y, "button": "left", "clickCount": number + 1}
            for kind in ("mousePressed", "mouseReleased"):
                browser.send("Input.dispatchMouseEvent", click | {"type": kind})
        else:
            for kind, touches in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                browser.send(
                    "Input.dispatchTouchEvent", at | {"type": kind, "touchPoints": touches}
                )
        settle(page)


def drag(page, pile, target, depth=1):
    start, end = point(page, pile, depth), point(page, target)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def enter(page, *piles):
    for pile in piles:
        page.locator(f".pile[data-pile={pile}]").press("Enter")
        settle(page)
