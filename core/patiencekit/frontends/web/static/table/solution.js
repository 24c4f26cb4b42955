// A win, shown move by move on a copy of the game.

import { counted, h } from "../shared/dom.js";
import { tool } from "./tools.js";
import { happenings } from "../board/speech.js";

const PACE_MS = { usual: 650, fast: 180 };
const AT_THE_END = "That is the win. Your own game is as you left it.";

export class Solution {
  #play;
  #moves;
  #onclose;
  #copy;
  /** The position after each move so far, so that stepping back asks for nothing. */
  #positions;
  #at = 0;
  #wanted = 0;
  #going = false;
  #playing = true;
  #fast = false;
  #timer = null;
  #open = new AbortController();
  #progress = h("p.progress");
  #tools = {
    back: tool("previous", "Back", () => this.back()),
    pause: tool("pause", "Pause", () => this.toggle()),
    resume: tool("watch", "Play", () => this.toggle()),
    forward: tool("next", "Forward", () => this.forward()),
    faster: tool("faster", "Faster", () => this.#hurry()),
    close: tool("close", "Close", () => this.close()),
  };

  constructor(play, moves, onclose) {
    [this.#play, this.#moves, this.#onclose] = [play, moves, onclose];
    this.#copy = play.session.copy();
    this.#positions = [this.#copy.position];
    const label = { role: "group", "aria-label": "Solution" };
    play.frame.showSolution(h("div.tools", label, this.#progress, Object.values(this.#tools)));
    play.board.start(this.#copy);
    play.announce(`A solution of ${counted(moves.length, "move")}, on a copy of your game.`);
    this.#carryOn();
  }

  /** Pause or play. From the end, it plays from the start. */
  toggle() {
    this.#playing = !this.#playing;
    if (!this.#playing) return this.#carryOn();
    return this.#go(this.#at === this.#moves.length ? 0 : this.#at + 1);
  }

  back() {
    this.#playing = false;
    return this.#go(this.#wanted - 1);
  }

  forward() {
    this.#playing = false;
    return this.#go(this.#wanted + 1);
  }

  close() {
    this.#open.abort();
    clearTimeout(this.#timer);
    this.#play.frame.showSolution(null);
    this.#onclose();
    this.#play.announce("Back at your own game.");
  }

  #hurry() {
    this.#fast = !this.#fast;
    this.#carryOn();
  }

  async #go(wanted) {
    this.#wanted = Math.max(0, Math.min(wanted, this.#moves.length));
    if (this.#going) return;
    this.#going = true;
    clearTimeout(this.#timer);
    const { signal } = this.#open;
    try {
      while (this.#at !== this.#wanted && !signal.aborted) {
        const next = Math.min(this.#wanted, this.#at + 1);
        const fields = { move: this.#moves[this.#at] };
        this.#positions[next] ??= await this.#copy.ask("play", fields, { signal });
        if (!signal.aborted) this.#show(next);
      }
    } catch (error) {
      [this.#playing, this.#wanted] = [false, this.#at];
      if (!signal.aborted) this.#play.refuse(error, () => this.toggle());
    }
    this.#going = false;
    if (!signal.aborted) this.#carryOn();
  }

  #show(at) {
    const [play, copy] = [this.#play, this.#copy];
    const forward = at > this.#at;
    const last = at === this.#moves.length;
    this.#at = at;
    copy.show(this.#positions[at]);
    play.frame.bar.update(copy);
    play.board.show();
    play.say(last ? AT_THE_END : "");
    if (last) this.#playing = false;
    // Speech cannot keep up with a solution that plays.
    if (!this.#playing) play.announce(forward ? happenings(copy.position, copy) : "Back one move.");
  }

  /** Bring the buttons up to date, and set the time of the next move. */
  #carryOn() {
    const { back, pause, resume, forward, faster } = this.#tools;
    const [shown, gone] = this.#playing ? [pause, resume] : [resume, pause];
    shown.hidden = false;
    if (gone.matches(":focus")) shown.focus();
    gone.hidden = true;
    back.setAttribute("aria-disabled", this.#at === 0);
    forward.setAttribute("aria-disabled", this.#at === this.#moves.length);
    faster.setAttribute("aria-pressed", this.#fast);
    const count = `${this.#at} of ${this.#moves.length}`;
    this.#progress.replaceChildren(h("small", {}, "Solution"), count);
    clearTimeout(this.#timer);
    if (!this.#playing || this.#going) return;
    const pace = PACE_MS[this.#fast ? "fast" : "usual"];
    this.#timer = setTimeout(() => this.#go(this.#at + 1), pace);
  }
}
