// All that surrounds the cards: the bar, the notices, the ending, the tools and the rules.

import { h, icon } from "../shared/dom.js";
import { ActionBar } from "../input/actions.js";
import { Bar } from "./bar.js";
import { Ending } from "./ending.js";
import { Notices } from "./notices.js";
import { Tools } from "./tools.js";

export class Frame {
  element = h("div.frame.vacant", { tabindex: -1 });
  bar = new Bar();
  #rules = h("aside.rules", { hidden: true, "aria-label": "Rules", tabindex: 0 });
  #speech = h("div.unseen", { "aria-live": "polite" });
  #board;
  #commands;
  #ending;
  #tools;
  #solution = null;

  /** `commands` is filled in by the caller before anything is pressed. */
  constructor(board, commands) {
    this.#board = board;
    this.#commands = commands;
    this.#ending = new Ending(this.element, commands);
    this.#tools = new Tools(commands);
    this.actions = new ActionBar(commands);
    this.notices = new Notices(board, commands);
    // These buttons go once pressed, and would take the keyboard with them.
    this.notices.element.addEventListener("click", () => this.element.focus());
    this.element.append(
      this.bar.element,
      h("div.felt", {}, board.element, this.notices.element, this.#ending.element),
      this.actions.element,
      this.#tools.element,
      this.#rules,
      this.#speech,
    );
  }

  describe(session) {
    const { name, description, explanation, winnability } = session.description;
    const onclick = () => this.#commands.rules();
    this.element.classList.remove("vacant");
    // It would tell of the game before.
    this.element.querySelector("dialog")?.close();
    this.bar.describe(session);
    this.actions.describe(session.description);
    this.#rules.replaceChildren(
      h(
        "header",
        {},
        h("h2", {}, name),
        h("button.quiet", { "aria-label": "Close the rules", onclick }, icon("close")),
      ),
      h("p.about", {}, description),
      ...explanation.flatMap(({ heading, text }) => [h("h3", {}, heading), h("p", {}, text)]),
      ...(winnability ? [h("h3", {}, "Chances"), h("p", {}, winnability.text)] : []),
    );
  }

  update(session) {
    this.bar.update(session);
    this.notices.update(session);
    this.#tools.update(session.position);
    this.actions.update(session);
    this.#ending.update(session);
  }

  follow(settings) {
    this.element.classList.toggle("four-colours", settings.fourColours);
    this.element.classList.toggle("clockless", !settings.clock);
  }

  get rulesShown() {
    return !this.#rules.hidden;
  }

  showRules(shown) {
    const toggle = this.#tools.buttons.rules;
    if (!shown && this.#rules.matches(":focus-within")) toggle.focus();
    this.#rules.hidden = !shown;
    toggle.setAttribute("aria-expanded", shown);
  }

  /** Put a solution's controls in the place of the tools, or with null the tools back. */
  showSolution(controls) {
    const shown = Boolean(controls);
    if (this.element.matches(":focus-within")) this.element.focus();
    (this.#solution ?? this.#tools.element).replaceWith(controls ?? this.#tools.element);
    this.#solution = controls;
    this.element.classList.toggle("watching", shown);
    this.#board.element.inert = this.actions.element.inert = shown;
  }

  showDialog(dialog) {
    dialog.addEventListener("close", () => dialog.remove());
    this.element.append(dialog);
    dialog.showModal();
  }

  busy(waiting) {
    this.element.toggleAttribute("data-busy", waiting);
  }

  announce(text) {
    this.#speech.replaceChildren(h("p", {}, text));
  }
}
