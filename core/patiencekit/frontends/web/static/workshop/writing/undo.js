// One draft's changes, to undo and redo. The browser's own list knows only of typing.

const KEPT_STEPS = 500;
const TYPING_PAUSE_MS = 1000;

export class Undo {
  #texts;
  #at = 0;
  #last = { kind: null, time: 0 };

  constructor(text) {
    this.#texts = [text];
  }

  /** Changes of one `kind` that follow each other closely undo together. */
  record(text, kind = null) {
    if (text === this.#texts[this.#at]) return;
    const time = performance.now();
    const joins = kind && kind === this.#last.kind && time - this.#last.time < TYPING_PAUSE_MS;
    this.#texts = [...this.#texts.slice(0, this.#at + (joins ? 0 : 1)), text].slice(-KEPT_STEPS);
    this.#at = this.#texts.length - 1;
    this.#last = { kind, time };
  }

  can(way) {
    return this.#at + way in this.#texts;
  }

  /** The text one step back (-1) or on (1). */
  step(way) {
    if (this.can(way)) this.#at += way;
    this.#last.kind = null;
    return this.#texts[this.#at];
  }
}
