// A text area with line numbers and undo, which shows each problem of a rule file at its line.

import { h, sentence } from "../../shared/dom.js";
import { Undo } from "./undo.js";

const OWN_SOURCE = "custom.yaml";
const KEYSTROKES = ["insertText", "insertCompositionText", "deleteContentBackward"];
const UNDO_WAYS = { historyUndo: -1, historyRedo: 1 };

/** Where the part of `after` that differs from `before` ends. */
function endOfChange(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - tail;
}

export class Editor {
  /** Called when the designer changes the text, with whether that was by typing. */
  onchange = () => {};
  #parts;
  #problems = [];
  #undos = new Map();
  #undo = new Undo("");

  /** `lines` lies behind `text` and holds the same text unseen, so that the two wrap alike. */
  constructor(parts) {
    this.#parts = parts;
    this.area = parts.text;
    this.area.addEventListener("input", ({ inputType }) => {
      this.#undo.record(this.text, KEYSTROKES.includes(inputType) && inputType);
      this.#draw();
      this.onchange(true);
    });
    this.area.addEventListener("beforeinput", (event) => {
      if (!(event.inputType in UNDO_WAYS)) return;
      event.preventDefault();
      this.#step(UNDO_WAYS[event.inputType]);
    });
    this.area.addEventListener("keydown", (event) => this.#keepIndent(event));
    document.addEventListener("keydown", (event) => this.#undoByKey(event));
    parts.undo.addEventListener("click", () => this.#step(-1));
    parts.redo.addEventListener("click", () => this.#step(1));
  }

  get text() {
    return this.area.value;
  }

  /** Show a draft as it now is. Each has its own changes to undo. */
  load({ id, text }) {
    if (!this.#undos.has(id)) this.#undos.set(id, new Undo(text));
    this.#undo = this.#undos.get(id);
    this.#undo.record(text);
    this.area.readOnly = false;
    this.#put(text);
  }

  /** A change that undoes as one step. */
  replace(text, cursor) {
    this.#undo.record(text);
    this.#put(text, cursor);
    this.onchange(false);
  }

  /** Where an offset in the text is on the screen. */
  rectAt(offset) {
    const before = this.text.slice(0, offset).split("\n");
    const range = new Range();
    range.setStart(this.#line(before.length).firstChild.firstChild, before.at(-1).length);
    return range.getBoundingClientRect();
  }

  report(problems, warnings = []) {
    this.#problems = [
      ...problems.map((problem) => ({ ...problem, kind: "wrong" })),
      ...warnings.map((warning) => ({ ...warning, kind: "warning" })),
    ];
    this.area.setAttribute("aria-invalid", problems.length > 0);
    this.#parts.problems.replaceChildren(...this.#problems.map((problem) => this.#entry(problem)));
    this.#draw();
    // The messages take room from the text.
    this.#showCursor();
  }

  #entry({ source, line, key, message, kind }) {
    const own = source === OWN_SOURCE;
    const place = own ? line && `Line ${line}` : source && `In ${source}`;
    const onclick = () => own && line && this.#select(line);
    const text = key ? `${key}: ${message}` : sentence(message);
    return h(`button.problem.${kind}`, { onclick }, place && h("b", {}, `${place} `), text);
  }

  #put(text, cursor = endOfChange(this.text, text)) {
    if (text !== this.text) {
      this.area.value = text;
      this.area.setSelectionRange(cursor, cursor);
    }
    this.#draw();
  }

  #draw() {
    const own = this.#problems.filter(({ source }) => source === OWN_SOURCE);
    const line = (text, index) => {
      const problem = own.find(({ line }) => line === index + 1);
      const code = h("span", {}, text || " ");
      if (!problem) return h("div", {}, code);
      return h(`div.${problem.kind}`, {}, code, h("i", {}, sentence(problem.message)));
    };
    this.#parts.lines.replaceChildren(...this.text.split("\n").map(line));
    this.#parts.undo.setAttribute("aria-disabled", !this.#undo.can(-1));
    this.#parts.redo.setAttribute("aria-disabled", !this.#undo.can(1));
  }

  #line(number) {
    return this.#parts.lines.children[number - 1];
  }

  #select(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#line(line)?.scrollIntoView({ block: "center" });
  }

  #step(way) {
    if (!this.#undo.can(way)) return;
    this.#put(this.#undo.step(way));
    this.onchange(false);
    this.#showCursor();
  }

  #showCursor() {
    if (document.activeElement !== this.area) return;
    const line = this.text.slice(0, this.area.selectionStart).split("\n").length;
    this.#line(line).scrollIntoView({ block: "nearest" });
  }

  #undoByKey(event) {
    const way = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key?.toLowerCase()];
    if (!way || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    // These have something of their own to undo.
    if (event.target.closest("patience-table, input, dialog")) return;
    event.preventDefault();
    this.#step(way);
  }

  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    const line = this.text.slice(0, this.area.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "  " : "");
    // The one way to insert text as if it were typed, with the cursor kept in sight.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
