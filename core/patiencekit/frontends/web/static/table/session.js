// One game being played: its requests, what undoes as one, and keeping it across reloads.

import { Refusal } from "../shared/api.js";
import { linkTo } from "../shared/links.js";
import { Clock } from "./clock.js";

/** An action has a `name` and `piles`, and its `count` is the depth of the first one's card. */
export function parseMove(text) {
  const move = { text, source: null, target: null, count: 0, name: null, piles: [] };
  if (text === "deal") return move;
  const [, name, picks] = text.match(/^(.+)\((.*)\)$/) ?? [];
  const count = Number(text.match(/:(\d+)/)?.[1] ?? 1);
  if (name) return { ...move, name, count, piles: picks.match(/[a-z]\d+/g) ?? [] };
  const [, source, target] = text.match(/^(\w+)-(\w+)/);
  return { ...move, source, target, count };
}

export const actionText = (name, piles, depth) =>
  `${name}(${piles.map((id, place) => (depth > 1 && !place ? `${id}:${depth}` : id))})`;

export const moveText = (source, target, count) =>
  `${source}-${target}${count > 1 ? `:${count}` : ""}`;

export class Session {
  clock = new Clock();
  /** Whether the deal is proved winnable. */
  proved = false;
  /** Whether moves were made that no clock timed. */
  untimed = false;
  /** Whether it starts over a deal that is stored. */
  replaces = false;
  /** The move counts that undo and redo pass over: those inside one action of the player's. */
  #inner = new Set();
  #connection;
  #answers;

  /** `save` is the game's place in the browser's storage, or null if it is not to be kept. */
  constructor({ connection, source, description, position, save = null }) {
    Object.assign(this, { source, description, save });
    this.#connection = connection;
    this.show(position);
  }

  get view() {
    return this.position.view;
  }

  get link() {
    return linkTo(this.source, this.position.deal);
  }

  get canDeal() {
    return this.position.legal.includes("deal");
  }

  get hasRedeals() {
    return this.view.redeals_left !== 0 || this.view.redeals_used > 0;
  }

  /** Whether the game has the move `deal`, and no stock to tap for it. */
  get dealsByButton() {
    const hasStock = this.view.piles.some((pile) => pile.kind === "stock");
    return !hasStock && (this.canDeal || this.hasRedeals);
  }

  /** What `deal` is called once no stock is left. With no redeal to come, it is the game's own. */
  get dealName() {
    const isRedeal = this.canDeal ? this.view.redeals_left !== 0 : this.hasRedeals;
    return isRedeal ? "Redeal" : "Deal";
  }

  pile(id) {
    return this.view.piles.find((pile) => pile.id === id);
  }

  movesFrom(id) {
    return this.legal.filter((move) => move.source === id);
  }

  movesOf(action) {
    return this.legal.filter((move) => move.name === action);
  }

  get touched() {
    return this.position.moves + this.position.undone > 0;
  }

  get underWay() {
    return this.touched && this.view.status === "playing";
  }

  /** Whether another tab has stored moves that this one has not seen. */
  get behind() {
    return Boolean(this.save?.newer());
  }

  /** The same position, in a game that is never stored. */
  copy() {
    const { source, description, position, proved } = this;
    const copy = new Session({ connection: this.#connection, source, description, position });
    return Object.assign(copy, { proved });
  }

  show(position) {
    this.position = position;
    this.#answers = {};
    this.legal = position.legal.map(parseMove);
  }

  /** A request about the position that does not change it. */
  ask(request, fields = {}, options = {}) {
    return this.#connection.ask(request, { game: this.position.game, ...fields }, options);
  }

  /** A position is searched once, however often the player asks. */
  async search(request, options) {
    const answers = this.#answers;
    return (answers[request] ??= await this.ask(request, {}, options));
  }

  /** `play` or `tap`. A `joined` move undoes with the one before it. */
  async move(request, fields, joined = false) {
    const before = this.position.moves;
    await this.#change(request, fields);
    if (!this.position.played.length) return;
    this.#inner = new Set([...this.#inner].filter((count) => count < before));
    for (let count = before + (joined ? 0 : 1); count < this.position.moves; count++) {
      this.#inner.add(count);
    }
  }

  /** `undo` or `redo` so many moves, or else one action of the player's. */
  step(request, moves = this.#stride(request === "undo" ? -1 : 1)) {
    return this.#change(request, { moves });
  }

  /** The clock counts the time that a deal takes to win, so only a win lets it start again. */
  async restart() {
    const won = this.view.status === "won";
    await this.#change("restart");
    if (won) this.clock.set(0);
  }

  /** Go on from a stored entry, whose game is at `position`. */
  takeUp(entry, position) {
    this.save.saw(entry);
    this.show(position);
    this.#inner = new Set(entry.inner);
    this.clock.set(entry.ms ?? 0);
    this.proved = Boolean(entry.proved);
    this.untimed = entry.ms == null ? this.touched : Boolean(entry.untimed);
  }

  /** Take up what another tab has stored. Whether that changed the game. */
  async catchUp() {
    const before = this.position.game;
    const newer = this.save?.newer();
    const position = newer && (await this.save.open(newer, this.#connection)).position;
    if (position) this.takeUp(newer, position);
    else this.clock.set(Math.max(this.clock.ms, this.save?.read()?.ms ?? 0));
    return this.position.game !== before;
  }

  /** Store the game, and say whether that worked. Newer moves of another tab's are left alone. */
  keep() {
    const { save, proved, untimed } = this;
    if (!save) return true;
    const marked = save.markAsLast();
    // A deal that has not been touched is not worth the place of one that has.
    if (!this.touched && !proved && !this.replaces) return marked;
    const entry = {
      game: this.position.game,
      inner: [...this.#inner],
      at: Date.now(),
      ms: this.clock.ms,
      status: this.view.status,
      done: !this.underWay,
      rules: this.source.rules,
      proved,
      untimed,
    };
    return save.write(entry) && marked;
  }

  keepTime() {
    const entry = this.save?.read();
    if (entry?.ms < this.clock.ms) this.save.write({ ...entry, ms: this.clock.ms });
  }

  #stride(way) {
    let moves = 1;
    while (this.#inner.has(this.position.moves + way * moves)) moves++;
    return moves;
  }

  async #change(request, fields) {
    const position = await this.ask(request, fields);
    if (this.behind) throw overtaken();
    this.show(position);
  }
}

export const overtaken = () =>
  new Refusal({
    code: "overtaken",
    message: "this game has gone on in another tab, so that move was not made",
  });
