// The row of commands under the table.

import { h, icon } from "../shared/dom.js";

/** Command, icon, label, and `roomy` for one that a phone has in its menu instead. */
const TOOLS = [
  ["undo", "undo", "Undo"],
  ["redo", "redo", "Redo"],
  ["hint", "hint", "Hint"],
  ["judge", "ask", "Can I win?"],
  ["watch", "watch", "Solution", "roomy"],
  ["restart", "restart", "Restart", "roomy"],
  ["deal", "deal", "New deal"],
  ["rules", "rules", "Rules"],
  ["menu", "menu", "More"],
];

export const tool = (picture, label, onclick, style = "tool") =>
  h(`button.tool.${style}`, { onclick }, icon(picture), h("span", {}, label));

export class Tools {
  element = h("div.tools", { role: "group", "aria-label": "Commands" });
  buttons = {};

  constructor(commands) {
    for (const [name, picture, label, style] of TOOLS) {
      this.buttons[name] = tool(picture, label, () => commands[name](), style);
    }
    this.element.append(...Object.values(this.buttons));
  }

  update({ moves, undone }) {
    // A disabled button would drop the keyboard's focus.
    this.buttons.undo.setAttribute("aria-disabled", !moves);
    this.buttons.restart.setAttribute("aria-disabled", !moves);
    this.buttons.redo.setAttribute("aria-disabled", !undone);
  }
}
