// What the player can ask a search for: a hint, a verdict, a solution, a way back, the last moves.

import { calm, counted, pause } from "../shared/dom.js";
import { parseMove } from "./session.js";
import { advice } from "../board/speech.js";

const FINISHING_MS = 70;

export class Adviser {
  #play;
  /** `{request, turn}` of the search that is being waited for. */
  #pending = null;

  constructor(play) {
    this.#play = play;
  }

  hint() {
    const play = this.#play;
    return this.#search("hint", "Thinking…", ({ move: text }) => {
      if (!text) return play.say("No move seems to help from here.");
      const move = parseMove(text);
      play.board.mark("hinted", play.board.involved(move));
      play.say(advice(move, play.session), ["Play it", () => play.whenIdle(() => play.move(text))]);
    });
  }

  /** Whether the game can still be won. With `watch`, a win is shown at once. */
  judge(watch = false) {
    const play = this.#play;
    return this.#search("solve", "Searching for a win…", ({ verdict, moves }) => {
      if (verdict === "unknown") {
        return play.say("Too hard to tell: the search ran out before it knew.");
      }
      if (verdict === "unwinnable") {
        if (!play.session.position.moves) return play.say("No: this deal cannot be won.");
        return play.say(
          "No: the game cannot be won from here.",
          ["Undo", () => play.whenIdle(() => play.step("undo"))],
          ["Last winnable position", () => this.rewind()],
        );
      }
      if (!moves.length) return play.say("The game is won.");
      const show = () => play.watch(moves);
      if (watch) return show();
      play.say(`Yes: there is a win in ${counted(moves.length, "move")}.`, ["Watch it", show]);
    });
  }

  /** Undo to the last position that can be won. */
  rewind() {
    const play = this.#play;
    return this.#search("rewind", "Looking for the last winnable position…", (reply) => {
      const { moves } = reply;
      if (!moves) return play.say(rewindText(reply));
      return play.whenIdle(async () => {
        await play.step("undo", moves);
        play.say(rewindText(reply), ["Redo", () => play.whenIdle(() => play.step("redo", moves))]);
      });
    });
  }

  finish() {
    const play = this.#play;
    return this.#search("finish", null, ({ moves }) => {
      if (!moves?.length) return play.say("The game cannot finish by itself yet.");
      let made = 0;
      // Tried again after a lost connection, it goes on where it stopped.
      return play.whenIdle(async () => {
        const { turn } = play;
        while (made < moves.length && !turn.aborted) {
          await play.session.move("play", { move: moves[made] }, made > 0);
          made++;
          play.changed("", true);
          await pause(calm() ? 0 : FINISHING_MS);
        }
      });
    });
  }

  /** Searches wait outside the queue: the player may move on, and that cancels them. */
  async #search(request, text, use) {
    const play = this.#play;
    if (!play.session) return;
    // Asking again must not throw away the time that the search has had.
    if (this.#pending?.request === request && !this.#pending.turn.aborted) {
      this.#pending.use = use;
      return;
    }
    play.interrupt();
    const { turn } = play;
    const pending = (this.#pending = { request, turn, use });
    const sign = text && { text, cancel: () => play.interrupt() };
    let reply;
    try {
      if (!(await play.enqueue(() => play.catchUp())) || turn.aborted) return;
      reply = await play.session.search(request, { signal: turn, sign });
    } catch (error) {
      if (!turn.aborted) play.refuse(error, () => this.#search(request, text, use));
      return;
    } finally {
      if (this.#pending === pending) this.#pending = null;
    }
    if (!turn.aborted) await pending.use(reply);
  }
}

function rewindText({ moves, proved }) {
  if (moves === 0) return "The game can still be won from here, so nothing was undone.";
  if (moves == null) {
    return proved
      ? "This deal could not be won from the start, so nothing was undone."
      : "The search ran out before it found a position that can be won, so nothing was undone.";
  }
  const undone = `${counted(moves, "move")} undone.`;
  return proved
    ? `${undone} This is the last position that can be won.`
    : `${undone} This position can be won. A later one may be too: the search ran out.`;
}
