// The game on the table, and the commands that change it, carried out one after another.

import { Refusal } from "../shared/api.js";
import { countDay } from "../records/daily.js";
import { refreshSettings, settings } from "../records/settings.js";
import { countDeal } from "../records/statistics.js";
import { Connection, passing } from "./connection.js";
import { Queue } from "./queue.js";
import { overtaken } from "./session.js";
import { Solution } from "./solution.js";
import { happenings, tallies, withLabels } from "../board/speech.js";

const STALLED = "A whole pass through the stock offered no move, and nor will the next.";
const CAUGHT_UP = "This game has gone on in another tab.";
const NO_GAME = { code: "no-game", message: "no game is open" };
const SKIPPED = { code: "skipped", message: "the move was not made: a call before it failed" };

export class Play {
  session = null;
  /** The solution that is shown in place of the game, if any. */
  solution = null;
  settings = settings;
  /** Called when the cards have been drawn anew, so that none stays picked up. */
  ondraw = () => {};
  /** Called after every change to the game, with whether it is another deal. */
  onchange = () => {};
  /** Called when the player does anything. */
  oninterrupt = () => {};
  onrefusal = () => {};
  /** A job may be `scripted` by an embedder, and it may be one that `opens` a game. */
  #queue;
  #turn = new AbortController();
  #inSight = false;
  #warned = false;

  constructor(frame, board, ready) {
    this.frame = frame;
    this.board = board;
    this.connection = new Connection(frame.notices);
    this.#queue = new Queue({
      ready,
      busy: (busy) => frame.busy(busy),
      failed: (error, job) => this.#failed(error, job),
    });
  }

  /** Aborts when the table moves on, so that a search or a replay knows that it is out of date. */
  get turn() {
    return this.#turn.signal;
  }

  say(text, ...buttons) {
    this.frame.notices.say(text, buttons);
  }

  announce(text) {
    this.frame.announce(text);
  }

  /** The player has done something, which ends all that was waiting for them. */
  interrupt() {
    this.oninterrupt();
    if (this.session) this.dismiss();
  }

  /** End the message, the search and the solution that were about the position on the table. */
  dismiss() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.solution?.close();
    this.say("");
    this.board.mark("hinted", []);
  }

  /** Do something once all that came before it has been answered, so that fast play loses nothing. */
  whenIdle(act) {
    this.interrupt();
    if (!this.session) return Promise.resolve();
    // What the player aimed at one position must not land on another.
    const stale = this.session.behind;
    return this.enqueue(() => {
      if (stale || this.session.behind) throw overtaken();
      return act();
    });
  }

  /** Resolves to whether `act` was carried out. */
  enqueue(act, kind = {}) {
    return this.#queue.add({ ...kind, act });
  }

  /** An embedder's move, which waits for a game that is still being opened. */
  async script(move) {
    if (!this.session && this.#queue.idle) return this.onrefusal(NO_GAME);
    const act = async () => {
      if (!this.session) return this.onrefusal(NO_GAME);
      this.dismiss();
      await this.catchUp();
      await this.move(move);
    };
    await this.enqueue(act, { scripted: true });
  }

  /** Put a game on the table, in place of the one that was there. */
  seat(session) {
    this.#stopClock();
    this.dismiss();
    this.session = session;
    this.frame.describe(session);
    this.lay();
    this.announce(`${session.description.name}, deal ${session.position.deal}.`);
    this.#keep();
    this.#settle(true);
  }

  /** Draw the player's game from nothing. */
  lay() {
    this.#runClock();
    this.frame.update(this.session);
    this.board.start(this.session);
    this.ondraw();
  }

  move(move) {
    return retriable(async () => {
      const { autoplay } = refreshSettings();
      await this.session.move("play", { move, expand: true, autoplay });
      this.changed();
    });
  }

  tap(pile, count, otherwise) {
    return retriable(async () => {
      const { autoplay } = refreshSettings();
      await this.session.move("tap", { pile, count, autoplay });
      return this.session.position.played.length ? this.changed() : otherwise();
    });
  }

  async step(request, count) {
    const { moves, undone } = this.session.position;
    if (!(request === "undo" ? moves : undone)) return this.say(`There is nothing to ${request}.`);
    await this.session.step(request, count);
    this.changed(request === "undo" ? "Undone." : "");
  }

  async restart() {
    await this.session.restart();
    this.changed("Back at the deal.");
  }

  /** Show `moves` on a copy of the game. */
  watch(moves) {
    this.dismiss();
    this.ondraw();
    this.solution = new Solution(this, moves, () => {
      this.solution = null;
      this.say("");
      this.lay();
    });
    this.#runClock();
  }

  /** Take up the settings and the moves that other tabs have stored. */
  refresh() {
    this.frame.follow(refreshSettings());
    if (this.session) this.enqueue(() => this.catchUp());
  }

  /** For a job of the queue. */
  async catchUp() {
    if (!(await this.session.catchUp())) return this.#runClock();
    this.dismiss();
    this.#draw(CAUGHT_UP);
    this.say(CAUGHT_UP);
    this.#settle(false);
  }

  /** The clock runs only while the table can be seen. */
  setInSight(inSight) {
    this.#inSight = inSight;
    if (inSight) this.refresh();
    else this.#stopClock();
  }

  /** Store and draw what this table has done to the game. While `finishing`, more moves follow. */
  changed(words = "", finishing = false) {
    const { session } = this;
    this.#runClock();
    // The ending tells of the streak, so the deal is counted before it is drawn.
    this.#keep();
    if (session.save && session.touched) {
      countDeal(session);
      countDay(session);
    }
    this.#draw(words);
    if (session.view.status !== "playing") this.say("");
    if (session.view.status === "won") this.board.celebrate();
    this.#settle(false, finishing);
  }

  /** Tell the player and the embedder. Trouble that may pass comes with a button to `retry`. */
  refuse(error, retry, ...buttons) {
    if (!(error instanceof Refusal)) return reportError(error);
    if (passing(error)) buttons = [["Try again", retry]];
    if (error.code !== "cancelled") {
      this.frame.notices.say(withLabels(error.message, this.session), buttons, "refusal");
    }
    this.onrefusal(error);
  }

  #failed(error, job) {
    if (this.session) this.board.show();
    // What was to follow counted on this job: all of it after a lost connection or another tab's
    // moves, and a script's moves after a game that did not open.
    const halts = passing(error) || error.code === "overtaken";
    const unwanted = (next) => halts || (job.opens && next.scripted);
    const skipped = this.#queue.withdraw(unwanted, (next) => next.opens);
    const retry = () => {
      this.dismiss();
      for (const next of [{ ...job, act: error.again ?? job.act }, ...skipped]) {
        this.#queue.add(next);
      }
    };
    const tell = () => {
      this.refuse(error, retry, ...(error.ways ?? []));
      for (const next of skipped) if (next.scripted) this.onrefusal(SKIPPED);
    };
    if (error.code === "overtaken") this.enqueue(() => this.catchUp().finally(tell));
    else tell();
  }

  #draw(words) {
    const { session } = this;
    const { position } = session;
    this.#runClock();
    this.frame.update(session);
    this.board.show();
    this.ondraw();
    this.announce(`${words || happenings(position, session)} ${tallies(position)}`.trim());
  }

  #keep() {
    if (this.session.keep() || this.#warned) return;
    this.#warned = true;
    this.say("This browser is not storing anything, so a reload would lose the game.");
  }

  #settle(dealt, finishing = false) {
    const { session, frame } = this;
    const { position } = session;
    if (position.stalled && !finishing) this.say(STALLED);
    this.onchange(dealt);
    if (finishing || position.view.status !== "playing") return frame.notices.offerFinish(false);
    const offer = (offered) =>
      this.session.position.game === position.game && frame.notices.offerFinish(offered);
    session.search("finish", { unseen: true }).then(
      ({ moves }) => offer(Boolean(moves)),
      () => offer(false),
    );
  }

  #runClock() {
    const { session } = this;
    session.clock.run(session.underWay && this.#inSight && !this.solution);
    this.frame.bar.time(session.clock);
  }

  #stopClock() {
    this.session?.clock.run(false);
    this.session?.keepTime();
  }
}

/** A move that fails is tried again as that move, and not as the taps that led to it. */
async function retriable(act) {
  try {
    return await act();
  } catch (error) {
    error.again = () => retriable(act);
    throw error;
  }
}
