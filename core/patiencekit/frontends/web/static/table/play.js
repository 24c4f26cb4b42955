// The player's commands, carried out one after another.

import { Refusal } from "../shared/api.js";
import { calm, counted, pause } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { Session, parseMove } from "./session.js";
import { advice, happenings, tallies, withLabels } from "../board/speech.js";

const PACE_MS = { watching: 420, finishing: 70 };
const STALLED = "A whole pass through the stock offered no move, and nor will the next.";

export class Play {
  session = null;
  settings = {
    quick: true,
    autoplay: false,
    winnable: false,
    fourColours: false,
    ...recall("settings"),
  };
  /** Called after every change to the game, with whether it is another deal. */
  onchange = () => {};
  #queue = Promise.resolve();
  #waiting = 0;
  /** Counts what the player does, so that a search or a replay can tell that it is out of date. */
  #turn = 0;
  #opening = 0;
  #warned = false;

  constructor(frame, board) {
    this.frame = frame;
    this.board = board;
  }

  say(text, ...buttons) {
    this.frame.say(text, buttons);
  }

  announce(text) {
    this.frame.announce(text);
  }

  set(name, value) {
    this.settings[name] = value;
    remember("settings", this.settings);
  }

  interrupt() {
    this.#turn++;
    this.say("");
    this.board.mark("hinted", []);
  }

  /** Do something once all that came before it has been answered, so that fast play loses nothing. */
  whenIdle(act) {
    if (!this.session) return Promise.resolve();
    this.interrupt();
    return this.#enqueue(act);
  }

  async open(source, options) {
    const opening = ++this.#opening;
    const winnable = this.settings.winnable;
    this.interrupt();
    if (winnable && options.fresh && options.deal == null) this.say("Looking for a winnable deal…");
    await this.#enqueue(async () => {
      if (opening !== this.#opening) return;
      this.session = await Session.open(source, { ...options, winnable });
      this.say(this.session.note ?? "");
      this.frame.describe(this.session);
      this.frame.update(this.session);
      this.board.start(this.session);
      this.announce(`${this.session.description.name}, deal ${this.session.position.deal}.`);
      this.#settle(true);
    });
  }

  async move(move) {
    await this.session.move("play", { move, expand: true, autoplay: this.settings.autoplay });
    this.#changed();
  }

  async tap(pile, count, otherwise) {
    const { autoplay } = this.settings;
    await this.session.move("tap", { pile, count, autoplay });
    if (!this.session.position.played.length) return otherwise();
    this.#changed();
  }

  async step(request) {
    const { moves, undone } = this.session.position;
    if (!(request === "undo" ? moves : undone)) return this.say(`There is nothing to ${request}.`);
    await this.session.step(request);
    this.#changed(request === "undo" ? "Undone." : "");
  }

  async restart() {
    await this.session.restart();
    this.#changed("Back at the deal.");
  }

  async hint() {
    const reply = await this.#search("hint", "Thinking…");
    if (!reply) return;
    if (!reply.move) return this.say("No move seems to help from here.");
    const move = parseMove(reply.move);
    this.board.mark("hinted", this.board.involved(move));
    this.say(advice(move, this.session), [
      "Play it",
      () => this.whenIdle(() => this.move(reply.move)),
    ]);
  }

  /** Whether the game can still be won. With `watch`, a win is played out at once. */
  async judge(watch = false) {
    const reply = await this.#search("solve", "Searching for a win…");
    if (!reply) return;
    const { verdict, moves } = reply;
    if (verdict === "unknown")
      return this.say("Too hard to tell: the search ran out before it knew.");
    if (verdict === "unwinnable") {
      const undo = ["Undo", () => this.whenIdle(() => this.step("undo"))];
      if (!this.session.position.moves) return this.say("No: this deal cannot be won.");
      return this.say("No: the game cannot be won from here.", undo);
    }
    if (!moves.length) return this.say("The game is won.");
    const show = () => this.#replay(moves, "watching");
    if (watch) return show();
    this.say(`Yes: there is a win in ${counted(moves.length, "move")}.`, ["Watch it", show]);
  }

  async finish() {
    const reply = await this.#search("finish", "");
    if (reply?.moves?.length) return this.#replay(reply.moves, "finishing");
    if (reply) this.say("The game cannot finish by itself yet.");
  }

  #enqueue(act) {
    this.#waiting++;
    this.frame.busy(true);
    this.#queue = this.#queue.then(act).catch((error) => this.#refused(error));
    return this.#queue.then(() => this.frame.busy(--this.#waiting > 0));
  }

  #refused(error) {
    this.#turn++;
    if (this.session) this.board.show();
    if (!(error instanceof Refusal)) return reportError(error);
    this.frame.say(withLabels(error.message, this.session), [], "refusal");
  }

  /** Searches wait outside the queue: the player may move on, and then the answer is dropped. */
  async #search(request, waiting) {
    if (!this.session) return null;
    this.interrupt();
    const turn = this.#turn;
    await this.#queue;
    this.frame.say(waiting, [], "waiting");
    try {
      const reply = await this.session.search(request);
      return turn === this.#turn ? reply : null;
    } catch (error) {
      if (turn === this.#turn) this.#refused(error);
      return null;
    }
  }

  async #replay(moves, why) {
    this.interrupt();
    const turn = this.#turn;
    const finishing = why === "finishing";
    let pace = finishing && calm() ? 0 : PACE_MS[why];
    const stop = ["Stop", () => this.interrupt()];
    if (!finishing)
      this.say(
        `Playing ${counted(moves.length, "move")} to the win.`,
        ["Faster", () => (pace /= 3)],
        stop,
      );
    for (const [index, move] of moves.entries()) {
      await this.#enqueue(async () => {
        if (turn !== this.#turn) return;
        await this.session.move("play", { move }, finishing && index > 0);
        this.#changed("", true);
      });
      await pause(pace);
      if (turn !== this.#turn) return;
    }
  }

  #changed(words, replaying = false) {
    const { session } = this;
    this.frame.update(session);
    this.board.show();
    const { position } = session;
    this.announce(`${words || happenings(position, session)} ${tallies(position)}`.trim());
    if (session.view.status !== "playing") this.say("");
    if (session.view.status === "won") this.board.celebrate();
    this.#settle(false, replaying);
  }

  #settle(dealt, replaying = false) {
    const { session } = this;
    const { position } = session;
    if (!session.keep() && !this.#warned) {
      this.#warned = true;
      this.say("This browser is not storing anything, so a reload would lose the game.");
    }
    if (position.stalled && !replaying) this.say(STALLED);
    this.onchange(dealt);
    if (replaying || position.view.status !== "playing") return this.frame.offerFinish(false);
    const current = () => this.session.position.game === position.game;
    session.search("finish").then(
      ({ moves }) => current() && this.frame.offerFinish(Boolean(moves)),
      () => current() && this.frame.offerFinish(false),
    );
  }
}
