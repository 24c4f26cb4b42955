// A named action under way: the piles that are picked for it so far, and what may come next.

import { capital, sentence } from "../shared/dom.js";
import { cardName, shortName } from "../board/cards.js";
import { actionText } from "../table/session.js";
import { pickName, title } from "../board/speech.js";

export class Picking {
  #action = null;
  #piles = [];
  /** How deep the card picked from the first pile lies. */
  #depth = 1;

  constructor(play, board, bar) {
    this.play = play;
    this.board = board;
    this.bar = bar;
  }

  get active() {
    return this.#action != null;
  }

  get #session() {
    return this.play.session;
  }

  /** An action that picks nothing is played at once. */
  start(name) {
    const action = this.#session.description.actions.find((known) => known.name === name);
    if (!action) return;
    if (!action.picks.length) return this.play.move(actionText(name, [], 1));
    if (!this.#session.movesOf(name).length) {
      return this.play.say(`${title(name)} is not possible now. ${action.description}`);
    }
    const keyboard = this.bar.hasFocus;
    [this.#action, this.#piles, this.#depth] = [action, [], 1];
    this.#show();
    if (keyboard) this.board.focus(this.#candidates()[0]);
  }

  /** Begin with this pile, if just one action takes its top card and needs more picks after it. */
  startWith(id) {
    const fitting = this.#session.description.actions.filter(
      ({ name, picks, buried }) =>
        !buried &&
        picks.length > 1 &&
        picks[0].includes(id) &&
        this.#session.movesOf(name).some((move) => peers(picks, 0, move.piles).includes(id)),
    );
    if (fitting.length !== 1) return false;
    [this.#action, this.#piles, this.#depth] = [fitting[0], [id], 1];
    this.#show();
    return true;
  }

  /** A tap on the `count`th card from the top of a pile, or with null on the pile as a whole. */
  pick(id, count) {
    const { name, picks, buried } = this.#action;
    if (this.#piles.includes(id)) return this.#takeBack(id);
    const last = this.#piles.length === picks.length - 1;
    const digs = buried && !this.#piles.length;
    // A wrong last pick is tried all the same, since its refusal names the rule.
    if (!this.#candidates().includes(id) && (!last || digs)) {
      const { label } = this.#session.pile(id);
      this.board.shake(this.board.top(id, 1));
      return this.play.say(sentence(`${label} will not do for ${title(name)}`));
    }
    if (digs) {
      const depths = this.#depths(id);
      const meant = count == null && depths.length === 1 ? depths[0] : count;
      if (!depths.includes(meant)) return this.#askWhich(id, depths);
      this.#depth = meant;
    }
    if (last) return this.play.move(actionText(name, [...this.#piles, id], this.#depth));
    this.#piles.push(id);
    this.#show();
  }

  cancel() {
    if (!this.active) return;
    this.play.announce(`${title(this.#action.name)} is cancelled.`);
    this.end();
  }

  end() {
    if (!this.active) return;
    this.#action = null;
    for (const name of ["picked", "pickable", "target"]) this.board.mark(name, []);
    this.#keepingFocus(() => this.bar.offer());
  }

  /** Later picks may have depended on this one, unless their order does not matter. */
  #takeBack(id) {
    const place = this.#piles.indexOf(id);
    const alike = peers(this.#action.picks, place, this.#piles);
    this.#piles = this.#piles.filter(
      (pile, at) => at < place || (pile !== id && alike.includes(pile)),
    );
    this.#show();
  }

  /** The legal moves that agree with the picks so far. */
  #ways() {
    const { name, picks } = this.#action;
    const agrees = ({ piles, count }) =>
      (!this.#piles.length || count === this.#depth) &&
      this.#piles.every((id, place) => peers(picks, place, piles).includes(id));
    return this.#session.movesOf(name).filter(agrees);
  }

  #candidates() {
    const { picks } = this.#action;
    const place = this.#piles.length;
    const next = new Set(this.#ways().flatMap((way) => peers(picks, place, way.piles)));
    return [...this.board.piles.keys()].filter((id) => next.has(id) && !this.#piles.includes(id));
  }

  #depths(id) {
    const ways = this.#ways().filter((way) => way.piles[0] === id);
    return [...new Set(ways.map((way) => way.count))].sort((a, b) => a - b);
  }

  /** Buttons reach a card that a finger cannot: one in a tight fan, or in a squared pile. */
  #askWhich(id, depths) {
    const { cards, label } = this.#session.pile(id);
    const choices = depths.map((depth) => ({
      text: shortName(cards.at(-depth)),
      label: capital(cardName(cards.at(-depth))),
      onclick: () =>
        this.play.whenIdle(() => this.active && !this.#piles.length && this.pick(id, depth)),
    }));
    const question = `Which card of ${label}?`;
    this.bar.ask(question, choices);
    this.play.announce(question);
  }

  #show() {
    const { name, picks, buried } = this.#action;
    const { board } = this;
    const candidates = this.#candidates();
    const digs = buried && !this.#piles.length;
    const depthOf = (place) => (place ? 1 : this.#depth);
    const card = (id, depth) => board.top(id, depth).slice(0, 1);
    board.mark(
      "picked",
      this.#piles.flatMap((id, place) => card(id, depthOf(place))),
    );
    board.mark(
      "pickable",
      digs ? candidates.flatMap((id) => this.#depths(id).flatMap((depth) => card(id, depth))) : [],
    );
    board.mark("target", digs ? [] : candidates.map((id) => board.piles.get(id)));
    const taken = this.#piles.map((id, place) => pickName(this.#session.pile(id), depthOf(place)));
    const prompt = `${title(name)}: pick ${wanted(picks, this.#piles.length, buried, taken)}.`;
    this.#keepingFocus(() => this.bar.ask(prompt));
    const labels = candidates.map((id) => this.#session.pile(id).label).join(", ");
    const sofar = taken.length ? `Picked ${taken.join(", ")}. ` : "";
    this.play.announce(`${sofar}${prompt} Choose from ${labels}.`);
  }

  /** The bar's buttons come and go, and would take the keyboard with them. */
  #keepingFocus(change) {
    const { hasFocus } = this.bar;
    change();
    if (hasFocus) this.board.focus(this.active ? this.#piles.at(-1) : undefined);
  }
}

/** Those of `piles` that may stand at `place`. Like picks in a row have no order. */
function peers(picks, place, piles) {
  const differs = (at) => String(picks[at]) !== String(picks[place]);
  let [first, end] = [place, place + 1];
  while (first > 0 && !differs(first - 1)) first--;
  while (end < picks.length && !differs(end)) end++;
  return piles.slice(first, end);
}

function wanted(picks, place, buried, taken) {
  if (buried && !place) return "a card below the top of a pile";
  const alike = peers(picks, place, picks).length;
  if (picks.length === 2 && place === 1 && alike === 1) return `a place for ${taken[0]}`;
  return picks.length === 1 ? "a card" : `card ${place + 1} of ${picks.length}`;
}
