// What floats over the felt: a prompt, a message, the sign of a wait, and the button that finishes.

import { h } from "../shared/dom.js";

const MESSAGE_MS = 6000;
/** The marks of the cards and piles that a message is about. */
const SPOKEN_OF = ".hinted, .held";
const GAP = 4;

export class Notices {
  #prompt = h("p.prompt", { hidden: true, role: "status" });
  #message = h("div.message", { role: "status" });
  #waiting = h("div.waiting", { role: "status" });
  #finish = h("button.primary", { hidden: true }, "Finish the game");
  element = h("div.notices", {}, this.#prompt, this.#message, this.#waiting, this.#finish);
  #board;
  #timer = null;
  #sign;

  constructor(board, commands) {
    this.#board = board.element;
    this.#finish.addEventListener("click", () => commands.finish());
    const observer = new ResizeObserver(() => this.#keepClear());
    for (const element of [this.#board, this.element]) observer.observe(element);
  }

  update(session) {
    const { view, moves } = session.position;
    this.#prompt.textContent = view.prompt;
    // It lies over the table, so once play is under way the bar alone tells of the open choice.
    this.#prompt.hidden = !view.prompt || moves > 0;
  }

  offerFinish(offered) {
    this.#finish.hidden = !offered;
  }

  /** A message stays while it has buttons, or is all that there is to see. */
  say(text, buttons = [], kind = "") {
    clearTimeout(this.#timer);
    this.#message.dataset.kind = kind;
    const pressable = buttons.map(([label, onclick]) => h("button", { onclick }, label));
    this.#message.replaceChildren(...(text ? [h("span", {}, text), ...pressable] : []));
    this.#keepClear();
    if (text && !buttons.length && this.#board.childElementCount) {
      this.#timer = setTimeout(() => this.say(""), MESSAGE_MS + 30 * text.length);
    }
  }

  /** Show `{text, cancel}`, the progress of an engine that is `{loading}`, or nothing. */
  wait(sign) {
    if (sign === this.#sign) return;
    this.#sign = sign;
    if (sign?.loading) return this.#showLoading(sign.loading);
    const cancel = sign?.cancel ? [h("button", { onclick: sign.cancel }, "Cancel")] : [];
    this.#waiting.replaceChildren(...(sign ? [h("span", {}, sign.text), ...cancel] : []));
  }

  /** The words stay as they are while the bar fills, so that a screen reader says them once. */
  #showLoading({ done, total }) {
    if (!this.#waiting.querySelector("progress")) {
      this.#waiting.replaceChildren(h("span"), h("progress", { "aria-label": "Loading" }));
    }
    const [words, bar] = this.#waiting.children;
    const text = done < total ? "Loading the games…" : "Starting up…";
    if (words.textContent !== text) words.textContent = text;
    if (done < total) bar.value = done / total;
    else bar.removeAttribute("value");
  }

  /** Leave the foot of the table for the top, or a place between, rather than hide those cards. */
  #keepClear() {
    const { element } = this;
    element.style.translate = "";
    const marked = this.#board.querySelectorAll(SPOKEN_OF);
    if (!marked.length || !this.#message.hasChildNodes()) return;
    const box = (node) => node.getBoundingClientRect();
    const cards = [...marked].map(box);
    const notices = [...element.children].map(box).filter(({ height }) => height);
    const common = (from, to, start, end) => Math.max(Math.min(to, end) - Math.max(from, start), 0);
    const covered = (shift) =>
      notices
        .flatMap((a) =>
          cards.map(
            (b) =>
              common(a.left, a.right, b.left, b.right) *
              common(a.top + shift, a.bottom + shift, b.top, b.bottom),
          ),
        )
        .reduce((sum, area) => sum + area, 0);
    const own = box(element);
    const highest = box(element.closest(".frame")).top - own.top;
    const beside = cards.flatMap(({ top, bottom }) => [
      bottom + GAP - own.top,
      top - GAP - own.bottom,
    ]);
    const shifts = [0, ...beside.sort((a, b) => b - a), highest].filter(
      (shift) => highest <= shift && shift <= 0,
    );
    const best = shifts.reduce((a, b) => (covered(b) < covered(a) ? b : a), 0);
    element.style.translate = `0 ${best}px`;
  }
}
