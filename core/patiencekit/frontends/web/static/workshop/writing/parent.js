// The rules of the game that the draft extends, beside the draft.

import { ask } from "../../shared/api.js";
import { h, sentence } from "../../shared/dom.js";
import { nameIn } from "../drafts/drafts.js";

/** With a column of its own, the pane opens without being asked for. */
const ROOM = matchMedia("(min-width: 1280px)");
/** The keys that only tell of a game, each with the lines that it runs on to. */
const ABOUT = /^(name|aliases|family|description|source):.*\n(( .*)?\n)*/gm;

export class Parent {
  #parts;
  #name = null;
  #rules = null;
  #described = null;
  #wanted = null;

  constructor(parts) {
    this.#parts = parts;
    ROOM.addEventListener("change", () => this.#draw());
    parts.peek.addEventListener("click", () => {
      this.#wanted = parts.parent.hidden;
      this.#draw();
    });
  }

  /** Both are null for a game that extends none. */
  show(id, rules) {
    this.#name = nameIn(rules) ?? id;
    this.#rules = rules;
    this.#draw();
  }

  async #draw() {
    const { parent, peek } = this.#parts;
    const rules = this.#rules;
    const open = Boolean(rules) && (this.#wanted ?? ROOM.matches);
    peek.hidden = !rules;
    peek.textContent = `${open ? "Hide" : "Show"} the rules of ${this.#name}`;
    peek.setAttribute("aria-expanded", open);
    parent.hidden = !open;
    if (!open || rules === this.#described) return;
    this.#described = rules;
    const yaml = h("pre", {}, rules.replace(ABOUT, ""));
    parent.replaceChildren(h("h2", {}, this.#name), yaml);
    try {
      const { description, explanation } = await ask("describe", { rules });
      const words = explanation.flatMap(({ heading, text }) => [
        h("dt", {}, heading),
        h("dd", {}, text),
      ]);
      yaml.after(h("h3", {}, "In words"), h("dl", {}, words), h("small", {}, description));
    } catch (refusal) {
      this.#described = null;
      yaml.after(h("p", {}, sentence(refusal.message)));
    }
  }
}
