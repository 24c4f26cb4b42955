// The list of keys and values at the cursor. Enter takes one only after an arrow key has picked it.

import { ask } from "../../shared/api.js";
import { counted, h } from "../../shared/dom.js";

const TYPING_MS = 80;
const MARGIN = 8;
const TALLEST = 280;
const ENOUGH = 150;
/** A word has been begun, or a place opened that needs one. */
const INVITING = /(\w-?|[:,-] |[{[])$/;
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Help has code between backticks. */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

export class Suggestions {
  #editor;
  #parts;
  #timer;
  /** Counts askings and closings, so that a late reply can tell that it is not wanted. */
  #turn = 0;
  /** The completions, and the text on either side of the word that they replace. */
  #shown = null;
  #picked = -1;

  constructor(editor, parts) {
    this.#editor = editor;
    this.#parts = parts;
    const { area } = editor;
    area.addEventListener("keydown", (event) => this.#key(event), { capture: true });
    area.addEventListener("input", (event) => this.#typed(event));
    for (const type of ["blur", "pointerdown"]) area.addEventListener(type, () => this.close());
    addEventListener("scroll", () => this.#shown && this.#place(), { capture: true });
    addEventListener("resize", () => this.#shown && this.#place());
    // The cursor stays in the text, and a phone's keyboard stays up.
    for (const part of [parts.suggestions, parts.suggest]) {
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
    parts.suggest.addEventListener("click", () => {
      area.focus();
      this.#ask({ outright: true });
    });
  }

  close() {
    clearTimeout(this.#timer);
    this.#turn++;
    this.#pick(-1);
    this.#shown = null;
    this.#parts.suggestions.hidden = true;
  }

  #typed({ inputType }) {
    const { text, area } = this.#editor;
    const adds = ["insertText", "insertCompositionText"].includes(inputType);
    const invited = INVITING.test(text.slice(0, area.selectionStart).slice(-2));
    const wanted = invited && (adds || this.#shown);
    if (!wanted || !this.#fits()) this.close();
    this.#pick(-1);
    clearTimeout(this.#timer);
    if (wanted) this.#timer = setTimeout(() => this.#ask(), TYPING_MS);
  }

  /** Whether only the word under the list has changed since the list was made. */
  #fits() {
    if (!this.#shown) return false;
    const { text } = this.#editor;
    const { head, tail } = this.#shown;
    const word = text.slice(head.length, text.length - tail.length);
    return text === head + word + tail && /^[\w-]*$/.test(word);
  }

  async #ask({ outright = false } = {}) {
    const turn = ++this.#turn;
    const { text, area } = this.#editor;
    // The service counts code points, and a text area the halves of an emoji.
    const cursor = [...text.slice(0, area.selectionStart)].length;
    const reply = await ask("complete", { rules: text, cursor }).catch(() => null);
    if (turn !== this.#turn || text !== this.#editor.text) return;
    // If the request failed, so does the check of the same text, which says why.
    if (!reply) return this.close();
    const { start, end, completions } = reply;
    const characters = [...text];
    const [head, word, tail] = [[0, start], [start, end], [end]].map((range) =>
      characters.slice(...range).join(""),
    );
    const useful = completions.some(({ before }) => before !== word);
    if (useful || outright) this.#show({ head, tail, completions });
    else this.close();
  }

  #show(shown) {
    const { suggestions, choices, meaning, spoken } = this.#parts;
    const { completions } = shown;
    const label = this.#shown?.completions[this.#picked]?.label;
    const helps = new Set(completions.map(({ help }) => help));
    const option = (completion, index) =>
      h(
        "li",
        { id: `choice-${index}`, role: "option", onclick: () => this.#take(completion) },
        h("b", {}, completion.label),
        helps.size > 1 && h("small", {}, withCode(completion.help)),
      );
    this.#shown = shown;
    choices.replaceChildren(...completions.map(option));
    const [common = "There is nothing to suggest here."] = helps;
    meaning.replaceChildren(...(helps.size > 1 ? [] : withCode(common)));
    spoken.textContent = counted(completions.length, "suggestion");
    suggestions.hidden = false;
    choices.scrollTop = 0;
    this.#place();
    this.#pick(completions.findIndex((completion) => completion.label === label));
  }

  /** Below the word, or above it if there is too little room. */
  #place() {
    if (!this.#fits()) return this.close();
    const { suggestions } = this.#parts;
    const word = this.#editor.rectAt(this.#shown.head.length);
    const below = visualViewport.offsetTop + visualViewport.height - word.bottom - MARGIN;
    const above = word.top - visualViewport.offsetTop - MARGIN;
    const down = below >= Math.min(ENOUGH, above);
    const { style } = suggestions;
    style.maxHeight = `${Math.min(TALLEST, down ? below : above)}px`;
    const { offsetWidth, offsetHeight } = suggestions;
    style.left = `${Math.max(MARGIN, Math.min(word.left - MARGIN, innerWidth - offsetWidth - MARGIN))}px`;
    style.top = `${down ? word.bottom + MARGIN / 2 : word.top - offsetHeight - MARGIN / 2}px`;
  }

  #key(event) {
    if (event.isComposing || MODIFIERS.includes(event.key)) return;
    const count = this.#shown?.completions.length;
    const way = !event.shiftKey && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === " " && event.ctrlKey) this.#ask({ outright: true });
    else if (way && count) this.#pick(Math.max(this.#picked + way + count, count - 1) % count);
    else if (event.key === "Enter" && this.#picked >= 0) {
      this.#take(this.#shown.completions[this.#picked]);
    } else {
      if (/^(Escape|Enter|Arrow|Page|Home|End)/.test(event.key)) this.close();
      return;
    }
    event.preventDefault();
  }

  #pick(index) {
    this.#picked = index;
    const options = [...this.#parts.choices.children];
    options.forEach((option, place) => option.setAttribute("aria-selected", place === index));
    const { area } = this.#editor;
    if (index < 0) return area.removeAttribute("aria-activedescendant");
    area.setAttribute("aria-activedescendant", options[index].id);
    options[index].scrollIntoView({ block: "nearest" });
  }

  #take({ label, before, after }) {
    if (!this.#fits()) return this.close();
    const { head, tail } = this.#shown;
    this.close();
    this.#editor.replace(head + before + after + tail, head.length + before.length);
    // A key leads on to its value.
    if (label.endsWith(":")) this.#ask();
  }
}
