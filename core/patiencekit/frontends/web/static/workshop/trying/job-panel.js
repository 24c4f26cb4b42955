// What measuring and tuning have in common: a form that starts a job, its progress, its results.

import { h, sentence } from "../../shared/dom.js";

export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const figure = (number) => number.toLocaleString("en");

/** A game's share of winnable deals, as a figure and a bar. */
export function winRate(title, { won, unknown, deals, interval }) {
  const part = (kind, count) => {
    const element = h(`span.${kind}`);
    element.style.width = percent(count / deals);
    return element;
  };
  const counts = `${figure(won)} winnable, ${figure(deals - won - unknown)} not, ${figure(unknown)} undecided`;
  return h(
    "div.result",
    {},
    h("p", {}, h("b", {}, title), h("span", {}, `${percent(won / deals)} proved winnable`)),
    h("div.meter", {}, part("won", won), part("unknown", unknown)),
    h("small", {}, `${counts}. 95% interval: ${interval.map(percent).join(" to ")}.`),
  );
}

function standing(run) {
  if (run?.state !== "running") {
    if (run?.error) return sentence(run.error.message);
    return run?.state === "cancelled" ? "Cancelled." : "";
  }
  if (run.offline) return "The server cannot be reached. This goes on once it is back.";
  return run.stopping ? "Stopping…" : "";
}

export class JobPanel {
  #parts;
  #runs;
  #view;
  #sound = false;
  #starting = false;
  #refused = "";
  #drawn = null;

  /** `view` has `start()`, `report(run)` for a result's elements, and `label(run)` for its gist. */
  constructor(panel, tab, runs, view) {
    const find = (name) => [name, panel.querySelector(`.${name}`)];
    const names = ["start", "cancel", "progress", "standing", "results"];
    this.#parts = { tab, ...Object.fromEntries(names.map(find)) };
    this.#runs = runs;
    this.#view = view;
    runs.onchange = () => this.#draw();
    this.#parts.cancel.addEventListener("click", () => runs.cancel());
    panel.querySelector("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  /** Draw the results again, since the rules that they are held against have changed. */
  refresh(sound) {
    this.#sound = sound;
    this.#refused = "";
    this.#drawn = null;
    this.#draw();
  }

  async #start() {
    if (this.#starting || this.#parts.start.hidden) return;
    this.#starting = true;
    this.#refused = "";
    this.#draw();
    await this.#view.start().catch(({ message }) => (this.#refused = sentence(message)));
    this.#starting = false;
    this.#draw();
  }

  #draw() {
    const { tab, start, cancel, progress, standing: status, results } = this.#parts;
    const runs = this.#runs.all;
    const running = runs.find(({ state }) => state === "running");
    const focused = [start, cancel].includes(document.activeElement);
    start.disabled = !this.#sound;
    start.hidden = Boolean(running);
    cancel.hidden = !running;
    if (focused) (running ? cancel : start).focus();
    tab.classList.toggle("running", Boolean(running));
    progress.hidden = !running && !this.#starting;
    if (running?.total) Object.assign(progress, { max: running.total, value: running.done });
    else progress.removeAttribute("value");
    const waits = !this.#sound && !running && "This needs a rule file with no errors.";
    const words = this.#refused || waits || standing(running ?? runs[0]);
    if (words !== status.textContent) status.textContent = words;

    const ended = runs.filter(({ result }) => result);
    const jobs = ended.map(({ job }) => job).join();
    if (jobs === this.#drawn) return;
    this.#drawn = jobs;
    const [latest, ...earlier] = ended;
    const report = (run) => h("div.report", {}, this.#view.report(run));
    const folded = (run) => h("details", {}, h("summary", {}, this.#view.label(run)), report(run));
    results.replaceChildren(
      ...(latest ? [report(latest)] : []),
      ...(earlier.length ? [h("h3", {}, "Earlier"), ...earlier.map(folded)] : []),
    );
  }
}
