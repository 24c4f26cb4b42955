// The table beside the file. It deals again only when the rules play differently.

import "../../patience-table.js";
import { sentence } from "../../shared/dom.js";

const FIRST_DEAL = 1;
const RETRY_MS = 3000;

export class Preview {
  #table;
  #verdict;
  /** What `check` said of the rules on the table, and of those that should be. */
  #shown = null;
  #wanted = null;
  #queue = Promise.resolve();
  #timer;

  constructor({ table, verdict }) {
    this.#table = table;
    this.#verdict = verdict;
  }

  /** `checked` is the reply of `check` with its `rules`, or null while there are no sound ones. */
  show(checked) {
    clearTimeout(this.#timer);
    this.#wanted = checked;
    if (!checked) return this.#say("", { stale: true });
    if (checked.fingerprint !== this.#shown?.fingerprint) this.#say("Dealing…", { stale: true });
    this.#queue = this.#queue.then(() => checked === this.#wanted && this.#put(checked));
  }

  /** Hide the table of the draft before, until this one has rules to show. */
  clear() {
    this.#table.classList.add("former");
  }

  /** The text has changed, so what was said of it no longer holds. */
  wait() {
    this.#wanted = null;
    if (!this.#verdict.textContent) return;
    this.#verdict.textContent = "Checking…";
    this.#verdict.classList.add("stale");
  }

  async #put(checked) {
    const { position } = this.#table;
    let note = "";
    if (this.#needsDealing(checked)) {
      // The same deal after every change shows what the change does.
      const deal = position?.deal ?? FIRST_DEAL;
      let failure = await this.#open(checked.rules, deal);
      if (failure && failure.code !== "offline" && Number(deal) !== FIRST_DEAL) {
        failure = await this.#open(checked.rules, FIRST_DEAL);
        note = ` They have no deal ${deal}, so this is deal ${FIRST_DEAL}.`;
      }
      if (failure) return this.#fail(checked, failure);
      this.#shown = checked;
    }
    if (checked !== this.#wanted) return;
    this.#table.classList.remove("former");
    this.#say(`The rules are sound, and are on the table.${note}`);
  }

  /** A new name or new display hints are not worth a game that has been begun. */
  #needsDealing({ fingerprint, yaml }) {
    if (fingerprint !== this.#shown?.fingerprint) return true;
    const { moves, undone } = this.#table.position;
    return yaml !== this.#shown.yaml && moves + undone === 0;
  }

  /** Null once the table has dealt, and otherwise why it has not. */
  async #open(rules, deal) {
    let failure = { message: "the table says why" };
    const listening = new AbortController();
    const hear = (type, listener) =>
      this.#table.addEventListener(type, listener, { signal: listening.signal });
    hear("patience-deal", () => (failure = null));
    hear("patience-error", ({ detail }) => (failure = detail));
    await this.#table.open({ rules, deal, fresh: true });
    listening.abort();
    return failure;
  }

  #fail(checked, { code, message }) {
    if (checked !== this.#wanted) return;
    this.#say(sentence(`The rules are sound, but could not be dealt: ${message}`), { stale: true });
    if (code === "offline") this.#timer = setTimeout(() => this.show(checked), RETRY_MS);
  }

  #say(text, { stale = false } = {}) {
    if (text !== this.#verdict.textContent) this.#verdict.textContent = text;
    for (const part of [this.#table, this.#verdict]) part.classList.toggle("stale", stale);
  }
}
