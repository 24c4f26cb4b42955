// The bar under the table: a button for each of the game's actions, or the question of one in use.
// A game that has no stock to tap for its redeal has a button for that here too.

import { h } from "../shared/dom.js";
import { title } from "../board/speech.js";
import { usesCounter } from "./ways.js";

/** The second click of a double click would deal, or use an action, once more. */
const once = (act) => (event) => event.detail < 2 && act();

function light(button, possible) {
  button.setAttribute("aria-disabled", !possible);
  button.classList.toggle("primary", possible);
}

export class ActionBar {
  element = h("div.actions", { role: "group", "aria-label": "Actions", hidden: true });
  #buttons = h("div.choices");
  #question = h("div.question", { hidden: true });
  #deal = h("button", { onclick: once(() => this.commands.draw()) });
  #actions = [];

  constructor(commands) {
    this.commands = commands;
    this.element.append(this.#buttons, this.#question);
  }

  get hasFocus() {
    return this.element.matches(":focus-within");
  }

  describe({ actions }) {
    const button = ({ name, description }) =>
      h(
        "button",
        { title: description, "data-action": name, onclick: once(() => this.commands.act(name)) },
        h("span", {}, title(name)),
        h("small"),
      );
    this.#actions = actions;
    this.#buttons.replaceChildren(...actions.map(button), this.#deal);
    this.#deal.hidden = true;
  }

  update(session) {
    // Once shown it stays, so that the cards keep their places.
    if (session.dealsByButton) this.#deal.hidden = false;
    this.element.hidden = !this.#actions.length && this.#deal.hidden;
    this.#deal.textContent = session.dealName;
    light(this.#deal, session.canDeal);
    this.#actions.forEach((action, place) => {
      const button = this.#buttons.children[place];
      const uses = session.view.counters[usesCounter(action)];
      light(button, session.movesOf(action.name).length > 0);
      button.lastChild.textContent = uses == null ? "" : `${uses} left`;
    });
  }

  /** Show the actions' buttons. */
  offer() {
    this.#buttons.hidden = false;
    this.#question.hidden = true;
    this.#question.replaceChildren();
  }

  /** Show a question in their place. The first of its `choices` takes the keyboard. */
  ask(question, choices = []) {
    const buttons = choices.map(({ text, label, onclick }) =>
      h("button.primary", { "aria-label": label, onclick }, text),
    );
    this.#buttons.hidden = true;
    this.#question.hidden = false;
    this.#question.replaceChildren(
      h("p", {}, question),
      h("div.choices", { hidden: !buttons.length }, buttons),
      h("button", { onclick: once(() => this.commands.stop()) }, "Cancel"),
    );
    buttons[0]?.focus();
  }

  /** For a key: press the only action's button, or go to the next of several. */
  reach() {
    if (this.#buttons.hidden) return;
    const buttons = [...this.#buttons.querySelectorAll("[data-action]")];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons[(at + 1) % buttons.length]?.focus();
    if (buttons.length === 1) buttons[0].click();
  }
}
