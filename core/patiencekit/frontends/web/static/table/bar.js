// The bar over the table: the game's name, its facts and counters, and the clock.

import { calm, capital, h } from "../shared/dom.js";
import { isDaily } from "../records/daily.js";
import { usesCounter } from "../input/ways.js";
import { clockText } from "./clock.js";
import { title } from "../board/speech.js";

function fact(name, label) {
  const [term, value] = [h("dt", {}, label), h("dd", { "data-fact": name })];
  return { term, value, element: h("div", {}, term, value) };
}

export class Bar {
  #name = h("h2.name");
  #deal = fact("number", "Deal");
  #base = fact("base", "Base");
  #redeals = fact("redeals", "Redeals");
  #moves = fact("moves", "Moves");
  #proved = h("dd.proved", { title: "This deal is proved winnable" }, h("span", {}, "Winnable"));
  #facts = h(
    "dl.facts",
    {},
    [this.#deal, this.#base, this.#redeals, this.#moves].map(({ element }) => element),
  );
  #time = h("span.clock", { role: "timer", "aria-label": "Time" });
  #tick = null;
  /** The elements that show the counters' values, by name. */
  #counters = new Map();
  element = h(
    "header.bar",
    {},
    h("slot", { name: "title" }, this.#name),
    this.#facts,
    this.#time,
    h("slot", { name: "links" }),
  );

  constructor() {
    this.#deal.element.append(this.#proved);
  }

  /** An action's remaining uses are on its button, and every other counter is here. */
  describe({ view, description }) {
    this.#name.textContent = description.name;
    const uses = description.actions.map(usesCounter);
    const names = Object.keys(view.counters).filter((name) => !uses.includes(name));
    for (const value of this.#counters.values()) value.parentNode.remove();
    this.#counters = new Map(names.map((name) => [name, h("dd", { "data-counter": name })]));
    for (const [name, value] of this.#counters) {
      this.#facts.append(h("div", {}, h("dt", {}, title(name)), value));
    }
    this.#facts.classList.toggle("crowded", names.length > 1);
  }

  update(session) {
    const { view, deal, moves } = session.position;
    const { has_base, base_choice } = session.description;
    this.#deal.term.textContent = isDaily(session) ? "Daily" : "Deal";
    this.#deal.value.textContent = deal;
    this.#proved.hidden = !session.proved;
    this.#moves.value.textContent = moves;
    this.#base.value.textContent = view.base ? capital(view.base) : "You pick";
    this.#base.value.classList.toggle("open", !view.base);
    this.#base.element.hidden = !has_base || (base_choice === "fixed" && view.base === "ace");
    this.#redeals.value.textContent =
      view.redeals_left == null ? "No limit" : `${view.redeals_left} left`;
    this.#redeals.element.hidden = !session.hasRedeals;
    for (const [name, value] of this.#counters) {
      const [before, now] = [value.textContent, String(view.counters[name])];
      value.textContent = now;
      if (before && before !== now && !calm()) value.animate({ scale: [1.5, 1] }, 320);
    }
  }

  /** Show a clock, for as long as it runs. */
  time(clock) {
    clearTimeout(this.#tick);
    this.#time.textContent = clockText(clock.ms);
    if (clock.running) this.#tick = setTimeout(() => this.time(clock), 1000 - (clock.ms % 1000));
  }
}
