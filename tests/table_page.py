"""What the tests of the table's page do again and again."""

import json
from pathlib import Path

import yaml

import patiencekit as pk
from serving import settle

WINS = yaml.safe_load((Path(__file__).parent / "frontends/web/wins.yaml").read_text())


def position(page):
    settle(page)
    return page.evaluate("document.querySelector('patience-table').position")


def history(page):
    return json.loads(position(page)["game"])["moves"]


def pile(page, id):
    return page.locator(f".pile[data-pile={id}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_at(visit, game, moves, **options):
    """The page, some moves into a pinned win."""
    page = visit(f"/?game={game}&deal={WINS[game]['deal']}", **options)
    settle(page)
    played = pk.load(game).deal(WINS[game]["deal"])
    for move in WINS[game]["moves"].split()[:moves]:
        played.play(move)
    entry = json.dumps({"game": played.dumps(), "inner": []})
    key = f"patiencekit:game:{game}:{played.deal}"
    page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [key, entry])
    page.reload()
    settle(page)
    return page


def choose(page, *settings):
    button(page, "More").click()
    for setting in settings:
        page.get_by_label(setting).click()
    button(page, "Close").click()


def opened(visit, path="/?game=klondike&deal=1", **options):
    page = visit(path, **options)
    settle(page)
    return page


def script(page, body, argument=None):
    """Run the body of an async function, which has `table` and `argument`."""
    return page.locator("patience-table").evaluate(
        f"async (table, argument) => {{ {body} }}", argument
    )


def press(page, keys):
    page.keyboard.type(keys)
    settle(page)


def from_menu(page, name):
    button(page, "More").click()
    button(page, name).click()


def stored(page):
    return page.evaluate("({...localStorage})")


def store(page, entries):
    page.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)


def hold(page, request):
    """Leave every such request unanswered. The list has their routes."""
    held = []
    page.route(f"**/api/v1/{request}", lambda route: held.append(route))
    return held


def answer(page, request, reply):
    page.route(f"**/api/v1/{request}", lambda route: route.fulfill(json=reply))
