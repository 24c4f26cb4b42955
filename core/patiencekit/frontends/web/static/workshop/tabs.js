// The workshop's tabs. The open one is kept in the page's history, for Back and for a reload.

export function keepInHistory(state) {
  history.replaceState({ ...history.state, ...state }, "");
}

export class Tabs {
  /** Called when a tab is opened. */
  onopen = () => {};
  #tabs;

  constructor(list) {
    this.#tabs = [...list.children];
    for (const tab of this.#tabs) tab.addEventListener("click", () => this.open(tab.dataset.panel));
    list.addEventListener("keydown", (event) => this.#move(event));
    // The table has a tab only where it has no room of its own.
    addEventListener("resize", () => this.open(document.body.dataset.panel));
    this.open(history.state?.panel);
  }

  get #offered() {
    return this.#tabs.filter((tab) => tab.offsetParent);
  }

  open(wanted) {
    const opened = this.#offered.find((tab) => tab.dataset.panel === wanted) ?? this.#tabs[0];
    const { panel } = opened.dataset;
    if (panel === document.body.dataset.panel) return;
    document.body.dataset.panel = panel;
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-selected", tab === opened);
      tab.tabIndex = tab === opened ? 0 : -1;
      document.getElementById(tab.dataset.panel).classList.toggle("closed", tab !== opened);
    }
    keepInHistory({ panel });
    this.onopen();
  }

  #move({ key, target }) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!way) return;
    const tabs = this.#offered;
    const next = tabs.at((tabs.indexOf(target) + way) % tabs.length);
    next.focus();
    next.click();
  }
}
