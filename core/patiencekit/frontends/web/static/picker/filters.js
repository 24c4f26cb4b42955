// The controls that narrow the list: words, chances, order, and a family or other group.

import { h } from "../shared/dom.js";
import { ALL, FEATURED } from "./offer.js";

// They overlap, so that a game with some undecided deals does not fall between two.
const CHANCES = {
  "Any chances": null,
  "90% or more winnable": [0.9, 1],
  "50% or more winnable": [0.5, 1],
  "25% to 75% winnable": [0.25, 0.75],
  "50% or less winnable": [0, 0.5],
  "10% or less winnable": [0, 0.1],
};
const ORDERS = { "Usual order": null, "Easiest first": "easiest", "Hardest first": "hardest" };

const select = (label, choices) =>
  h(
    "select",
    { "aria-label": label, hidden: true },
    Object.keys(choices).map((text) => h("option", {}, text)),
  );

export class Filters {
  search = h("input", {
    type: "search",
    maxlength: 200,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    placeholder: "Search by name, family or rule",
    "aria-label": "Search games",
  });
  #chances = select("Chances", CHANCES);
  #order = select("Order", ORDERS);
  bar = h("div.filters", { role: "search" }, this.search, this.#chances, this.#order);
  groups = h("div.groups", { role: "radiogroup", "aria-label": "Families", hidden: true });
  #labels = new Map();
  #chosen = FEATURED;
  #offer;
  #changed;

  constructor(changed) {
    this.#changed = changed;
    this.bar.addEventListener("input", changed);
    this.groups.addEventListener("change", ({ target }) => this.choose(target.value));
  }

  /** The fields of a `search`, or null when there is nothing to ask. */
  get query() {
    const words = this.search.value.trim();
    const [winnable, sort] = [CHANCES[this.#chances.value], ORDERS[this.#order.value]];
    return words || winnable || sort ? { words, winnable, sort } : null;
  }

  /** The key of the group to show. A search from the first page is among all games. */
  get group() {
    const isSearch = this.#chosen === FEATURED && this.query;
    return isSearch || !this.#labels.has(this.#chosen) ? ALL : this.#chosen;
  }

  choose(group) {
    this.#chosen = group;
    if (group === FEATURED) this.clear();
    else this.#changed();
  }

  clear() {
    this.search.value = "";
    this.#chances.selectedIndex = this.#order.selectedIndex = 0;
    this.#changed();
  }

  /** Have only the controls that can tell these games apart. */
  fit(offer) {
    this.#offer = offer;
    this.bar.hidden = offer.games.length < 2;
    this.groups.hidden = offer.isFew;
    this.#chances.hidden = this.#order.hidden =
      offer.isFew || !offer.games.some((game) => game.winnability);
    const groups = [[FEATURED, { title: "Featured" }], ...offer.groups()];
    const radio = (value) => h("input", { type: "radio", name: "picker-group", value });
    this.#labels = new Map(
      groups.map(([key, { title, isFamily }]) => [
        key,
        h(isFamily ? "label.family" : "label", {}, radio(key), h("span", {}, title), h("small")),
      ]),
    );
    this.groups.replaceChildren(...this.#labels.values());
  }

  /** Mark the group, and say how many games each has of those `found`, or of all for null. */
  count(found) {
    const [ids, { group }] = [found && new Set(found.map((game) => game.id)), this];
    for (const [key, { games }] of this.#offer.groups()) {
      const label = this.#labels.get(key);
      const count = games.filter((game) => ids?.has(game.id) ?? true).length;
      label.lastChild.textContent = count;
      label.hidden = !count && key !== group && key !== ALL;
    }
    const label = this.#labels.get(group);
    label.firstChild.checked = true;
    label.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
