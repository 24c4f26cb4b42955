// Measures the workshop's game against the one that it extends.

import { ask } from "../shared/api.js";
import { h, pause, sentence } from "../shared/dom.js";
import { linkTo } from "../shared/links.js";

const POLL_MS = 250;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const points = (share) => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;

function bar({ name, winnable, unwinnable, unknown, interval }) {
  const deals = winnable + unwinnable + unknown || 1;
  const part = (kind, count) => {
    const element = h(`span.${kind}`);
    element.style.width = percent(count / deals);
    return element;
  };
  return h(
    "div.result",
    {},
    h("p", {}, h("b", {}, name), h("span", {}, `${percent(winnable / deals)} proved winnable`)),
    h("div.meter", {}, part("won", winnable), part("unknown", unknown)),
    h(
      "small",
      {},
      `${winnable} winnable, ${unwinnable} not, ${unknown} undecided. 95% interval: ${interval.map(percent).join(" to ")}.`,
    ),
  );
}

function report({ variants, pairs, complete }, rules) {
  const parts = variants.map(bar);
  for (const { difference, left_examples, right_examples } of pairs) {
    const links = (text, deals, source) =>
      deals.length > 0 &&
      h(
        "p",
        {},
        text,
        deals.flatMap((deal) => [" ", h("a", { href: linkTo(source, deal) }, String(deal))]),
      );
    const [parent, own] = variants;
    parts.push(
      h(
        "p",
        {},
        `On the same deals, your change makes a difference of ${difference.interval.map(points).join(" to ")} points (95% interval).`,
      ),
      links(`Won only in ${own.name}: deal`, right_examples, { rules }),
      links(`Won only in ${parent.name}: deal`, left_examples, { variant: parent.id }),
    );
  }
  if (!complete) parts.push(h("p", {}, "The time limit ended the measurement early."));
  return [...parts.filter(Boolean), h("small", {}, "Winnable means with every card known.")];
}

export class Measurer {
  #job = null;
  #measured = null;

  constructor(parts) {
    this.parts = parts;
    parts.cancel.addEventListener("click", () => this.#cancel());
    addEventListener("pagehide", () => this.#cancel());
  }

  /** Figures for other rules than those in the editor must not pass for theirs. */
  noteText(rules) {
    this.parts.results.classList.toggle(
      "stale",
      this.#measured != null && rules !== this.#measured,
    );
  }

  async measure(rules) {
    const { measure, cancel, progress, results, deals, effort } = this.parts;
    const running = (on) => {
      const focused = [measure, cancel].includes(document.activeElement);
      measure.hidden = on;
      cancel.hidden = progress.hidden = !on;
      if (focused) (on ? cancel : measure).focus();
    };
    this.#measured = rules;
    this.noteText(rules);
    results.replaceChildren();
    progress.removeAttribute("value");
    measure.disabled = true;
    try {
      let status = await ask("measure", {
        rules,
        deals: Number(deals.value),
        max_states: Number(effort.value),
      });
      this.#job = status.job;
      running(true);
      while (status.state === "running") {
        if (status.total) Object.assign(progress, { max: status.total, value: status.done });
        await pause(POLL_MS);
        status = await ask("progress", { job: status.job });
      }
      if (status.result) results.replaceChildren(...report(status.result, rules));
      else results.replaceChildren(status.error ? sentence(status.error.message) : "Cancelled.");
    } catch (refusal) {
      results.replaceChildren(sentence(refusal.message));
    } finally {
      this.#job = null;
      measure.disabled = false;
      running(false);
    }
  }

  #cancel() {
    // If this fails, so does the next poll, which says why.
    if (this.#job) ask("cancel", { job: this.#job }, { keepalive: true }).catch(() => {});
  }
}
