// A named action under way: the piles that are picked for it so far, and what may come next.

import { capital, sentence } from "../shared/dom.js";
import { cardName, shortName } from "../board/cards.js";
import { actionText } from "../table/session.js";
import { pickName, thatPile, title } from "../board/speech.js";
import { peers, takers } from "./ways.js";

export class Picking {
  /** The actions that the picks may be for. They all pick from the same piles. */
  #actions = [];
  #piles = [];
  /** How deep the card picked from the first pile lies. */
  #depth = 1;

  constructor(play, board, bar) {
    this.play = play;
    this.board = board;
    this.bar = bar;
  }

  get active() {
    return this.#actions.length > 0;
  }

  /** The piles that may be picked next. */
  get candidates() {
    const { picks } = this.#actions[0];
    const place = this.#piles.length;
    const next = new Set(this.#ways().flatMap((way) => peers(picks, place, way.piles)));
    return [...this.board.piles.keys()].filter((id) => next.has(id) && !this.#piles.includes(id));
  }

  /** The names of the actions that the picks so far still allow, as they are shown. */
  get #title() {
    return [...new Set(this.#ways().map((way) => title(way.name)))].join(" or ");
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
    [this.#actions, this.#piles, this.#depth] = [[action], [], 1];
    this.#show();
    if (keyboard) this.board.focus(this.candidates[0]);
  }

  /** Begin with this pile's top card, if an action takes it and needs more picks after it. */
  startWith(id) {
    const ways = takers(this.#session, id, 1).filter(({ action }) => action.picks.length > 1);
    if (ways.length) this.begin(ways, id, 1);
    return ways.length > 0;
  }

  /** Begin with a card that these `takers` take, and perhaps with the pile that comes `second`. */
  async begin(ways, id, depth, second) {
    const shape = ({ picks, buried }) => JSON.stringify([picks, buried]);
    const actions = ways.map((way) => way.action);
    this.#actions = actions.filter((action) => shape(action) === shape(actions[0]));
    [this.#piles, this.#depth] = [[], 1];
    try {
      await (second ? this.pickBoth(id, depth, second) : this.pick(id, depth));
    } catch (refusal) {
      // The bar may have asked nothing yet, and nothing would show that the action is under way.
      this.end();
      throw refusal;
    }
  }

  /** A card is dragged onto a pile. Each of the two is picked, unless it has been. */
  async pickBoth(id, depth, second) {
    if (!this.#piles.includes(id)) await this.pick(id, depth);
    const goesOn = this.active && this.#piles.includes(id) && !this.#piles.includes(second);
    if (goesOn) await this.pick(second, 1);
  }

  /** A tap on the `count`th card from the top of a pile, or with null on the pile as a whole. */
  pick(id, count) {
    const { picks, buried } = this.#actions[0];
    if (this.#piles.includes(id)) return this.#takeBack(id);
    const last = this.#piles.length === picks.length - 1;
    const digs = buried && !this.#piles.length;
    // A wrong last pick is tried all the same, since its refusal names the rule.
    if (!this.candidates.includes(id) && (!last || digs)) {
      const pile = this.#session.pile(id);
      const name = pickName(pile, digs ? (count ?? 1) : 1) ?? thatPile(pile, this.#session);
      this.board.shake(this.board.top(id, 1));
      return this.play.say(sentence(`${name} will not do for ${this.#title}`));
    }
    if (digs) {
      const depths = this.#depths(id);
      const meant = count == null && depths.length === 1 ? depths[0] : count;
      if (!depths.includes(meant)) return this.#askWhich(id, depths);
      this.#depth = meant;
    }
    if (last) return this.#finish([...this.#piles, id]);
    this.#piles.push(id);
    this.#show();
  }

  cancel() {
    if (!this.active) return;
    this.play.announce(`${this.#title} is cancelled.`);
    this.end();
  }

  end() {
    if (!this.active) return;
    this.#actions = [];
    for (const name of ["picked", "pickable", "target"]) this.board.mark(name, []);
    this.#keepingFocus(() => this.bar.offer());
  }

  #finish(piles) {
    const { name } = this.#ways(piles)[0] ?? this.#ways()[0];
    return this.play.move(actionText(name, piles, this.#depth));
  }

  /** Later picks may have depended on this one, unless their order does not matter. */
  #takeBack(id) {
    const place = this.#piles.indexOf(id);
    const alike = peers(this.#actions[0].picks, place, this.#piles);
    this.#piles = this.#piles.filter(
      (pile, at) => at < place || (pile !== id && alike.includes(pile)),
    );
    this.#show();
  }

  /** The legal moves that agree with the picks so far. */
  #ways(picked = this.#piles) {
    const { picks } = this.#actions[0];
    const agrees = ({ piles, count }) =>
      (!picked.length || count === this.#depth) &&
      picked.every((id, place) => peers(picks, place, piles).includes(id));
    return this.#actions.flatMap(({ name }) => this.#session.movesOf(name)).filter(agrees);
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
    this.bar.ask("Which card?", choices);
    this.play.announce(`Which card of ${label}?`);
  }

  #show() {
    const { picks, buried } = this.#actions[0];
    const { board, candidates } = this;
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
    const taken = this.#piles
      .map((id) => this.#session.pile(id))
      .map((pile, place) => pickName(pile, depthOf(place)) ?? thatPile(pile, this.#session));
    const prompt = `${this.#title}: pick ${wanted(picks, this.#piles.length, buried, taken)}.`;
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

function wanted(picks, place, buried, taken) {
  if (buried && !place) return "a card below the top of a pile";
  const alike = peers(picks, place, picks).length;
  if (picks.length === 2 && place === 1 && alike === 1) return `a place for ${taken[0]}`;
  return picks.length === 1 ? "a card" : `card ${place + 1} of ${picks.length}`;
}
