// Pictures for the entries in view. On an exported site one slow worker serves these and play,
// so they are asked for a few at a time, one request after another.

import { ask } from "../shared/api.js";
import { pause } from "../shared/dom.js";
import { draw, erase } from "./drawing.js";

const BATCH = 4;
// In milliseconds. What only flies past, in scrolling or typing, is never asked for.
const SETTLING = 120;

const known = new Map();
let asking = Promise.resolve();

export class Pictures {
  #entries = new Map();
  #inView = new Set();
  #observer;
  #fetching = false;

  constructor(scroller) {
    const options = { root: scroller, rootMargin: "120px" };
    this.#observer = new IntersectionObserver((changes) => this.#seen(changes), options);
  }

  /** Draw a game on `canvas` whenever that is in view, or tell `failed` why it cannot be. */
  watch(canvas, id, failed) {
    erase(canvas);
    this.#entries.set(canvas, { id, failed });
    this.#observer.observe(canvas);
  }

  /** Stop watching, and so asking. */
  clear() {
    this.#observer.disconnect();
    this.#entries.clear();
    this.#inView.clear();
  }

  /** For games whose rules may have changed. */
  forget(ids) {
    for (const id of ids) known.delete(id);
  }

  #seen(changes) {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting && this.#entries.has(target)) this.#inView.add(target);
      else if (this.#inView.delete(target)) erase(target);
    }
    this.#paint();
    if (this.#fetching || !this.#wanted().length) return;
    this.#fetching = true;
    // A picker that has closed may still have a request on its way.
    asking = asking.then(() => this.#fetch());
  }

  #wanted() {
    const ids = [...this.#inView].map((canvas) => this.#entries.get(canvas).id);
    return [...new Set(ids)].filter((id) => !known.has(id)).slice(0, BATCH);
  }

  async #fetch() {
    await pause(SETTLING);
    for (let variants; (variants = this.#wanted()).length; this.#paint()) {
      // A game can be picked from bare felt. The next to come into view brings another try.
      const reply = await ask("preview", { variants }).catch(() => null);
      if (!reply) break;
      for (const preview of reply.previews) known.set(preview.variant, preview);
    }
    this.#fetching = false;
  }

  #paint() {
    for (const canvas of this.#inView) {
      const { id, failed } = this.#entries.get(canvas);
      const { picture, error } = known.get(id) ?? {};
      if (error) failed(error);
      else if (picture && !canvas.width) draw(canvas, picture);
    }
  }
}
