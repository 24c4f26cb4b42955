"""What a script can rely on in <patience-table>."""

import pytest
from playwright.sync_api import expect

from table_page import history, opened, position, press, script

# A new table inside a shadow root, heard from outside it.
NESTED = """
  const [holder, heard] = [document.createElement("div"), []];
  table.replaceWith(holder);
  table = holder.attachShadow({mode: "open"}).appendChild(document.createElement("patience-table"));
  for (const type of ["deal", "move", "error"]) {
    addEventListener(`patience-${type}`, ({detail}) => heard.push(
      type === "error" ? [detail.code, detail.reason, detail.message]
                       : `${type} ${detail.variant} ${detail.deal} ${detail.moves}`));
  }
"""
SLOW_ENGINE = """
  const { useTransport } = await import("./static/patience-table.js");
  const { transport } = await import("./static/shared/transport.js");
  const started = new Promise((start) => (window.start = start));
  useTransport({
    send: (...request) => started.then(() => transport.send(...request)),
    watchLoading: (listener) => (window.report = listener)({done: 1, total: 4}),
  });
  table.replaceWith((table = document.createElement("patience-table")));
  table.setAttribute("game", "golf");
"""


@pytest.fixture
def heard(visit):
    page = opened(visit, "/embed")
    return lambda calls: script(page, f"{NESTED} {calls}; return heard;")


def test_calls_run_in_order_and_their_events_leave_a_shadow_root(heard):
    assert heard("""
      table.setAttribute("game", "klondike");
      table.setAttribute("deal", 3);
      table.play("deal");
      table.open({variant: "golf", deal: 4});
      table.play("deal");
      table.setAttribute("deal", 5);
      await table.play("deal")
    """) == [
        "deal klondike 3 0",
        "move klondike 3 1",
        "deal golf 4 0",
        "move golf 4 1",
        "deal golf 5 0",
        "move golf 5 1",
    ]


def test_a_refusal_is_an_event_and_its_promise_resolves(heard):
    early, dealt, illegal, unknown, skipped, wrong_deal, moved = heard("""
      await table.play("deal");
      await table.open({variant: "klondike", deal: "ms:1"});
      await table.play("t1-s1");
      table.open({variant: "nonsense"});
      await table.play("deal");
      await table.open({rules: "extends: spider", deal: "ms:1"});
      await table.play("deal")
    """)
    assert (dealt, moved) == ("deal klondike ms:1 0", "move klondike ms:1 1")
    codes = [code for code, _, _ in (early, illegal, unknown, skipped, wrong_deal)]
    assert codes == ["no-game", "illegal-move", "unknown-variant", "skipped", "bad-request"]
    assert isinstance(illegal[1], str)
    assert wrong_deal[1:] == [
        None,
        "ms:1 needs one deck of 52 cards, and this game has another deck",
    ]


def test_a_fresh_start_survives_a_reload(visit):
    page = opened(visit)
    press(page, "dd")
    script(page, "await table.open({variant: 'klondike', deal: 1, fresh: true})")
    page.reload()
    assert (history(page), position(page)["undone"]) == ([], 0)


def test_an_engine_that_loads_shows_its_progress_and_is_not_timed_out(visit):
    page = opened(visit, "/embed")
    page.clock.install()
    script(page, SLOW_ENGINE)
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.25)
    page.clock.fast_forward(300_000)
    page.evaluate("report({done: 4, total: 4})")
    page.clock.fast_forward(300_000)
    expect(page.locator(".waiting")).to_have_text("Starting up…")
    page.evaluate("start()")
    assert position(page)["variant"] == "golf"
    expect(page.locator(".waiting")).to_be_empty()
