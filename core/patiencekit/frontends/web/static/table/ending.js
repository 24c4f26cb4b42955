// The card that tells of a win or a loss.

import { counted, h } from "../shared/dom.js";
import { settings } from "../records/settings.js";
import { statisticsOf } from "../records/statistics.js";
import { clockText } from "./clock.js";

export class Ending {
  element = h("section.ending", { hidden: true, role: "alertdialog", tabindex: -1 });
  #frame;
  #commands;

  /** `frame` is the element that gets the keyboard back. */
  constructor(frame, commands) {
    this.#frame = frame;
    this.#commands = commands;
  }

  update(session) {
    const { position, view } = session;
    if (view.status === "playing") return this.#leave();
    const commands = this.#commands;
    const focused = this.element.getRootNode().activeElement;
    const won = view.status === "won";
    const lost = position.lost_by === "rule" ? "Game over" : "No moves left";
    const heading = won ? "You won!" : lost;
    const button = (label, command, style = "button") =>
      h(style, { onclick: () => command() }, label);
    const rewind = () => {
      this.#leave();
      commands.rewind();
    };
    const moved = position.moves > 0;
    this.element.setAttribute("aria-label", heading);
    this.element.replaceChildren(
      h("h2", {}, heading),
      h("p", {}, outcome(session), view.score != null && ` Your score is ${view.score}.`),
      h("small", { hidden: !won || !session.save }, session.save && tally(session.save.key)),
      h(
        "div.row",
        {},
        button("New deal", commands.deal, "button.primary"),
        !won && moved && button("Undo", commands.undo),
        !won && moved && button("Last winnable position", rewind),
        moved && button(won ? "Play it again" : "Restart", commands.restart),
        button("See the table", () => this.#leave()),
      ),
    );
    this.element.hidden = false;
    if (focused) this.element.focus();
  }

  #leave() {
    if (this.element.matches(":focus-within")) this.#frame.focus();
    this.element.hidden = true;
  }
}

function outcome({ description, position, view, clock, untimed }) {
  const game = `${description.name}, deal ${position.deal}`;
  if (view.status !== "won") return `${game}, is lost from here.`;
  const time = settings.clock && !untimed ? ` and ${clockText(clock.ms)}` : "";
  return `${game}, in ${counted(position.moves, "move")}${time}.`;
}

function tally(key) {
  const { won, played, streak } = statisticsOf(key);
  if (!won) return "";
  const run = streak > 1 ? `, and the last ${streak} in a row` : "";
  return `You have won ${won} of ${counted(played, "deal")}${run}.`;
}
