// Opening games and deals, and the way back to one that was left.

import { dailyDeal, isDaily } from "../records/daily.js";
import { refreshSettings } from "../records/settings.js";
import { watchEngine } from "./connection.js";
import { openSession } from "./opening.js";

const DAILY_UNPROVED = "The daily deal is the same for everyone, so it may not be winnable.";

export class Dealer {
  #play;
  #keeps;
  /** The game that a bare deal number is a deal of. */
  #source = null;
  /** `{deal, act}`: the way back to a game under way. */
  #back = null;
  #seeking = null;

  /** `keeps()` says whether games are to be stored. */
  constructor(play, keeps) {
    this.#play = play;
    this.#keeps = keeps;
    play.oninterrupt = () => this.#seeking?.abort();
    watchEngine();
  }

  /** An embedder's call. With no `source`, it is another deal of the game opened last. */
  open(source, options) {
    return this.#play.enqueue(() => this.#open(source, options), { opens: true });
  }

  /** The player's own choice. */
  choose(source, options) {
    const play = this.#play;
    play.interrupt();
    if (!source && !play.session) return;
    const act = () => this.#open(source ?? play.session.source, options, true);
    return play.enqueue(act, { opens: true });
  }

  daily() {
    return this.choose(null, { deal: dailyDeal() });
  }

  /** Before the first move of a new deal, what there is to undo is the new deal. */
  undo() {
    const play = this.#play;
    return this.#back && !play.session.touched ? this.#back.act() : play.step("undo");
  }

  async #open(asked, options, chosen = false) {
    const play = this.#play;
    const source = asked ?? this.#source;
    const left = play.session;
    if (!source) return;
    if (!left) watchEngine();
    left?.keepTime();
    play.dismiss();
    const { winnable } = refreshSettings();
    const { session, note, passed } = await openSession(play.connection, source, {
      ...options,
      keep: this.#keeps(),
      seek: winnable && ((known) => this.#seek(known)),
      resuming: !left,
    }).catch((error) => {
      throw this.#forPlayer(error, source, options);
    });
    const sameSave = session.save && session.save.name === left?.save?.name;
    if (passed) this.#back = { deal: passed, act: () => this.#open(source, { deal: passed }) };
    else if (chosen && left?.underWay && !sameSave) this.#back = this.#wayBackTo(left);
    else if (!chosen || left?.touched) this.#back = null;
    this.#source = session.source;
    play.seat(session);
    this.#tell(note ?? (winnable && chosen && isDaily(session) ? DAILY_UNPROVED : null));
  }

  /** It is held here, since a table that stores nothing must have a way back too. */
  #wayBackTo(session) {
    const act = () => {
      [this.#source, this.#back] = [session.source, null];
      this.#play.seat(session);
      return this.#play.catchUp();
    };
    return { deal: session.position.deal, act };
  }

  #tell(note) {
    const play = this.#play;
    const back = play.session.touched ? null : this.#back;
    if (!back) return note && play.say(note);
    const goBack = () => play.whenIdle(back.act);
    play.say(note ?? `You left deal ${back.deal} unfinished.`, ["Go back to it", goBack]);
  }

  /** Cancelled, it leaves the game that is on the table. An empty table gets an unproved deal. */
  async #seek(source) {
    const seeking = (this.#seeking = new AbortController());
    const sign = { text: "Looking for a winnable deal…", cancel: () => seeking.abort() };
    try {
      const options = { signal: seeking.signal, sign };
      return (await this.#play.connection.ask("winnable", source, options)).deal;
    } catch (error) {
      if (error.code === "cancelled" && !this.#play.session) return null;
      throw error;
    }
  }

  #forPlayer(error, source, { deal }) {
    if (error.code === "unknown-variant" && source.rules == null) {
      error.message = `there is no game called “${source.variant}” here`;
    }
    if (error.code === "bad-request" && deal != null) {
      // The game may be sound and only the deal wrong.
      this.#source = source;
      const another = () => this.choose(source, { fresh: true });
      if (!this.#play.session) error.ways = [["New deal", another]];
    }
    return error;
  }
}
