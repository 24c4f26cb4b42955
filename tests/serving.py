"""A real `patience serve` on loopback, and a real Chromium to look at it."""

import contextlib
import re
import shutil
import signal
import subprocess
import sys

PATIENCE = [sys.executable, "-c", "from patiencekit.frontends.cli import main; main()"]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
NO_CHROMIUM = "these tests need chromium on PATH (on Debian: apt-get install chromium)"
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1400, "height": 860}}

_SETTLED = """async () => {
  const deadline = Date.now() + 60_000;
  const root = () => document.querySelector("patience-table")?.shadowRoot;
  while (!root()?.querySelector(".frame:not([data-busy]) .card")) {
    if (Date.now() > deadline) throw new Error("the table never settled");
    await new Promise((done) => setTimeout(done, 4));
  }
}"""

# Every card and place of the table against the felt and against one another, in the window.
_MISPLACED = """(table, meant) => {
  const root = table.shadowRoot;
  const felt = root.querySelector(".felt").getBoundingClientRect();
  const things = [...root.querySelectorAll(".card, .pile:not([hidden])")].map((element) =>
    [element.dataset.pile, element.getBoundingClientRect()]);
  const faults = new Set();
  if (felt.right > innerWidth + 1 || felt.bottom > innerHeight + 1)
    faults.add("the felt is cut off");
  for (const [id, a] of things) {
    if (a.left < felt.left || a.top < felt.top || a.right > felt.right || a.bottom > felt.bottom)
      faults.add(`${id} is off the table`);
    if (a.width < 20) faults.add(`${id} is too small to read`);
    for (const [other, b] of things) {
      const common = Math.min(a.right - b.left, b.right - a.left,
                              a.bottom - b.top, b.bottom - a.top);
      if (id < other && common > 0.5 && !meant[id].includes(other) && !meant[other].includes(id))
        faults.add(`${id} lies over ${other}`);
    }
  }
  const cards = table.position.view.piles.flatMap((pile) => pile.cards).length;
  if (root.querySelectorAll(".card").length !== cards) faults.add("a card is not drawn");
  return [...faults];
}"""


@contextlib.contextmanager
def serving(*arguments, port=0, stop=signal.SIGINT):
    """The address of a server that runs for as long as the block does."""
    command = [*PATIENCE, "serve", "--port", str(port), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.send_signal(stop)
            try:
                process.wait(20)
            finally:
                process.kill()


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # Without a graphics card, drawing directly is much faster than emulating one.
        flags = ["--disable-gpu", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def watch_errors(page):
    """A list that gathers what the page's console calls an error."""
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    return errors


def settle(page):
    """Wait until the table has cards, and has drawn the answer to all that was asked of it."""
    page.evaluate(_SETTLED)


def misplaced(page, variant):
    """What is off the table, or over another pile without the rules putting it there."""
    meant = {spot.pile: list(spot.under) for spot in variant.geometry().spots}
    return page.locator("patience-table").evaluate(_MISPLACED, meant)
