// One game being played: its requests, what undoes as one, and keeping it across reloads.

import { ask } from "../shared/api.js";
import { linkTo } from "../shared/links.js";
import { recall, remember } from "../shared/storage.js";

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

function keyOf({ variant, rules }) {
  if (rules == null) return variant;
  let hash = 0n;
  for (const character of rules) {
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(character.codePointAt(0)));
  }
  return `#${hash.toString(36)}`;
}

export class Session {
  /** Take up a deal where it was left, or with no `deal` the last one played. */
  static async open(source, { deal = null, fresh = false, winnable = false, keep = true } = {}) {
    const key = keep ? keyOf(source) : null;
    if (key && !fresh) deal ??= recall(`last:${key}`);
    const kept = key && deal != null && !fresh ? recall(`game:${key}:${deal}`) : null;
    let position = null;
    let note = null;
    if (kept) {
      position = await ask("view", { game: kept.game }).catch((refusal) => {
        if (refusal.code === "offline") throw refusal;
        remember(`unopened:${key}:${deal}`, kept);
        note = `The game that you left could not be opened: ${refusal.message}`;
      });
    }
    const inner = position ? kept.inner : [];
    if (!position && deal == null && winnable) {
      deal = (await ask("winnable", source)).deal;
      if (deal == null) note = "No winnable deal turned up in time, so this one is unproved.";
    }
    if (!position) {
      position = await ask("deal", { ...source, deal });
      // Games are stored under their id and plain number, so an alias or `007` is looked up again.
      const known = source.rules == null ? { variant: position.variant } : source;
      const number = deal == null ? null : position.deal;
      if (known.variant !== source.variant || number !== (deal == null ? null : String(deal))) {
        return Session.open(known, { deal: number, fresh, keep });
      }
    }
    const description = await ask("describe", { game: position.game });
    return new Session(source, key, description, position, inner, note);
  }

  #key;
  /** The move counts that undo and redo pass over: those inside one action of the player's. */
  #inner;
  #searches;

  constructor(source, key, description, position, inner, note) {
    Object.assign(this, { source, description, note });
    this.#key = key;
    this.#inner = new Set(inner);
    this.#show(position);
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

  /** Whether `deal` is legal with no stock to tap for it. */
  get dealsByButton() {
    return this.canDeal && !this.view.piles.some((pile) => pile.kind === "stock");
  }

  /** What `deal` is called once no stock is left. With no redeal to come, it is the game's own. */
  get dealName() {
    return this.view.redeals_left === 0 ? "Deal" : "Redeal";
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

  /** A request about the position that does not change it. */
  ask(request, fields = {}) {
    return ask(request, { game: this.position.game, ...fields });
  }

  /** Asking again for the same search waits for the first, and takes no second place at the server. */
  search(request) {
    const searches = this.#searches;
    searches[request] ??= this.ask(request).catch((refusal) => {
      delete searches[request];
      throw refusal;
    });
    return searches[request];
  }

  /** `play` or `tap`. A `joined` move undoes with the one before it. */
  async move(request, fields, joined = false) {
    const before = this.position.moves;
    const position = await this.ask(request, fields);
    if (position.played.length) {
      this.#inner = new Set([...this.#inner].filter((count) => count < before));
      for (let count = before + (joined ? 0 : 1); count < position.moves; count++) {
        this.#inner.add(count);
      }
    }
    this.#show(position);
  }

  async step(request) {
    const way = request === "undo" ? -1 : 1;
    let moves = 1;
    while (this.#inner.has(this.position.moves + way * moves)) moves++;
    this.#show(await this.ask(request, { moves }));
  }

  async restart() {
    this.#show(await this.ask("restart"));
  }

  /** Store the game. It is called once the session is on the table, and after every change. */
  keep() {
    if (!this.#key) return true;
    const { game, deal, moves, undone } = this.position;
    // A deal that has not been touched is not worth the place of one that has.
    const entry = { game, inner: [...this.#inner], at: Date.now() };
    const stored = moves + undone === 0 || remember(`game:${this.#key}:${deal}`, entry);
    return remember(`last:${this.#key}`, deal) && stored;
  }

  #show(position) {
    this.position = position;
    this.#searches = {};
    this.legal = position.legal.map(parseMove);
  }
}
