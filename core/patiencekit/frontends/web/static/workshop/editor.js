// A text area with line numbers, which shows each problem of a rule file at its line.

import { h, sentence } from "../shared/dom.js";

const OWN_SOURCE = "custom.yaml";

export class Editor {
  #problems = [];

  /** `lines` lies behind `area` and holds the same text unseen, so that the two wrap alike. */
  constructor(area, lines, list) {
    Object.assign(this, { area, lines, list });
    area.addEventListener("input", () => this.#draw());
    area.addEventListener("keydown", (event) => this.#keepIndent(event));
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.#draw();
  }

  report(problems, allWell, warnings = []) {
    this.#problems = [...problems, ...warnings];
    this.area.setAttribute("aria-invalid", problems.length > 0);
    const entries = [
      ...problems.map((problem) => this.#entry(problem, "button.problem")),
      ...warnings.map((warning) => this.#entry(warning, "button.problem.warning")),
    ];
    this.list.replaceChildren(...(entries.length ? entries : [h("p.sound", {}, allWell)]));
    this.#draw();
  }

  #entry({ source, line, key, message }, tag) {
    const own = source === OWN_SOURCE;
    const place = own ? line && `Line ${line}` : source && `In ${source}`;
    const text = [key, message].filter(Boolean).join(": ");
    const onclick = () => own && line && this.#select(line);
    return h(tag, { onclick }, place && h("b", {}, `${place} `), key ? text : sentence(text));
  }

  #draw() {
    const wrong = new Set(
      this.#problems.filter(({ source }) => source === OWN_SOURCE).map(({ line }) => line),
    );
    const line = (text, index) => h(wrong.has(index + 1) ? "div.wrong" : "div", {}, text || " ");
    this.lines.replaceChildren(...this.text.split("\n").map(line));
  }

  #select(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.text.slice(0, this.area.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (line.endsWith(":") ? "  " : "");
    // The one way to insert text that leaves the browser's own undo working.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
