// What a tap, a key or a drop means, and the cards that the player has picked up meanwhile.

import { sentence } from "../shared/dom.js";
import { actionText, moveText } from "../table/session.js";
import { cardsName, pairsUp, thatPile } from "../board/speech.js";
import { outlet, seconds, takers, usesCounter } from "./ways.js";

export class Hand {
  /** `{pile, count, exact}`. Unless `exact`, the target decides how many cards go. */
  held = null;
  /** The ids of the piles that are marked as places for the cards in hand. */
  #targets = new Set();

  constructor(play, board, picking) {
    this.play = play;
    this.board = board;
    this.picking = picking;
  }

  get #session() {
    return this.play.session;
  }

  /** A tap on the `count`th card from the top of a pile. With `choosing`, it only picks up. */
  tap(id, count, choosing = !this.play.settings.quick) {
    if (this.picking.active) return this.picking.pick(id, count);
    if (this.held) return this.put(id, count);
    const pile = this.#session.pile(id);
    const moves = this.#session.movesFrom(id);
    if (pile.kind === "stock") return moves.length ? this.lift(id, 1) : this.play.move("deal");
    if (!pile.cards.length) return this.#fill(pile);
    if (!moves.length && (count ?? 1) === 1 && this.picking.startWith(id)) return;
    if (choosing || this.#wouldOnlyChooseBase(moves)) return this.lift(id, count);
    return this.send(id, count);
  }

  /** Whether a second quick tap on the stock counts: it does while cards only turn to the waste. */
  turnsOn(id, before) {
    const { position, view, canDeal } = this.#session;
    if (this.picking.active) return false;
    if (position.game === before) return canDeal || !this.held;
    const waste = view.piles.find((pile) => pile.kind === "waste")?.id;
    const dealtElsewhere = ({ type, source, target, piles }) =>
      (type === "moved" && source === id && target !== waste) ||
      (type === "relaid" && piles.some((pile) => pile !== id && pile !== waste));
    return Boolean(waste) && position.played[0] === "deal" && !position.events.some(dealtElsewhere);
  }

  /** Move cards to their best place. A choice of partners is left to the player. */
  send(id, count) {
    if (this.picking.active) return this.picking.pick(id, count);
    const cards = this.#session.pile(id).cards.slice(-(count ?? 1));
    this.drop();
    if (cards.length === 1 && this.#hasChoice(id)) {
      this.lift(id, 1);
      return this.play.say(`Choose a partner for ${cardsName(cards)}.`);
    }
    // A tap on a card that cannot move stands for its pile: a finger is wider than a fan.
    return this.play.tap(id, cards.every(Boolean) ? count : null, () => {
      const ways = takers(this.#session, id, count ?? 1);
      if (this.#session.movesFrom(id).length && !this.#digs(id, count)) return this.lift(id, count);
      if ((count ?? 1) === 1 && this.picking.startWith(id)) return;
      if (ways.length) return this.#act(id, count ?? 1, ways);
      this.board.shake(this.board.top(id, count ?? 1));
      this.play.say(this.#whyStuck(id, cards));
    });
  }

  /** The cards that come away with the `count`th from the top. One that is dug out comes alone. */
  grasp(id, count) {
    const cards = this.board.top(id, count);
    return this.picking.active || this.#digs(id, count) ? cards.slice(0, 1) : cards;
  }

  lift(id, count) {
    const { cards, label, kind } = this.#session.pile(id);
    const shown = cards.length - 1 - cards.findLastIndex((card) => !card);
    if (!shown) return this.play.say(this.#whyStuck(id, cards));
    this.held = { pile: id, count: Math.min(count ?? 1, shown), exact: count != null };
    const targets = this.showTargets(id, this.held.exact ? this.held.count : null);
    const grasped = this.grasp(id, this.held.count);
    this.board.mark("held", grasped);
    const places = targets.map((pile) => pile.view.label).join(", ");
    const taken = cardsName(grasped.map((card) => card.face));
    this.play.announce(`Holding ${taken} from ${label}. ${places && `Moves go to ${places}.`}`);
    if (kind === "stock" && this.#session.canDeal) {
      this.play.say("Choose a place for this card, or the stock again to draw it.");
    }
  }

  /** Take more cards of the held pile, or fewer. */
  widen(id, by) {
    if (this.picking.active) return;
    const count = this.held?.pile === id ? this.held.count : 0;
    this.lift(id, Math.max(count + by, 1));
  }

  put(id, tapped) {
    const { pile, count, exact } = this.held;
    const { kind, cards } = this.#session.pile(id);
    const marked = this.#targets.has(id);
    this.drop();
    const draws = kind === "stock" && (id === pile || !(marked || cards.at(-1)));
    if (draws && this.#session.canDeal) return this.play.move("deal");
    if (id === pile) {
      return tapped && exact && tapped !== count
        ? this.lift(id, tapped)
        : this.play.announce("Put back.");
    }
    const counts = this.#session
      .movesFrom(pile)
      .filter((move) => move.target === id)
      .map((move) => move.count);
    const inferred = counts.length && !(exact && marked);
    return this.move(pile, id, inferred ? Math.max(...counts) : count);
  }

  /** Cards are put on a pile: as a move if that is legal, or else for the action that takes both. */
  async move(source, target, count) {
    const session = this.#session;
    const text = moveText(source, target, count);
    const [from, to] = [source, target].map((id) => session.pile(id).kind);
    const picked = async (picking) => {
      await picking;
      // Unless that was the last pick, the dragged card has yet to go home.
      if (this.picking.active) this.board.show();
    };
    if (this.picking.active) return picked(this.picking.pickBoth(source, count, target));
    if (session.position.legal.includes(text)) return this.play.move(text);
    const ways = takers(session, source, count);
    const joined = ways.filter((way) => seconds(way, source).includes(target));
    if (joined.length) return picked(this.picking.begin(joined, source, count, target));
    const outlets = await Promise.all(ways.map((way) => outlet(session, way, source)));
    const sent = ways.filter((_, place) => outlets[place] === target);
    if (sent.length) return picked(this.picking.begin(sent, source, count));
    // What is left is refused, and the refusal should be of what the player meant.
    if (this.#digs(source, count) && ways[0].action.picks.length === 2) {
      return this.play.move(actionText(ways[0].action.name, [source, target], count));
    }
    return this.play.move(from === "stock" && to === "waste" ? "deal" : text);
  }

  /** Of the piles that carried cards touch, the one that they are meant for. */
  aim(source, touched) {
    const others = touched.filter((id) => id !== source);
    const fitting = this.picking.active ? this.picking.candidates : [...this.#targets];
    const legal = others.find((id) => fitting.includes(id));
    return legal ?? (touched[0] === source ? undefined : others[0]);
  }

  showTargets(id, count) {
    if (this.picking.active) return [];
    const session = this.#session;
    const moves = session.movesFrom(id).filter((move) => count == null || move.count === count);
    const ways = takers(session, id, count ?? 1);
    const targets = new Set([
      ...moves.map((move) => move.target),
      ...ways.flatMap((way) => seconds(way, id)),
    ]);
    const piles = () => [...targets].map((target) => this.board.piles.get(target));
    this.#targets = targets;
    this.board.mark("target", piles());
    for (const way of ways) {
      const mark = (target) => {
        if (!target || this.#targets !== targets) return;
        targets.add(target);
        this.board.mark("target", piles());
      };
      // A mark is only a help: if the server cannot be reached, the move itself will say so.
      outlet(session, way, id).then(mark, () => {});
    }
    return piles();
  }

  drop() {
    this.held = null;
    this.#targets = new Set();
    this.board.mark("held", []);
    if (!this.picking.active) this.board.mark("target", []);
  }

  /** Whether a card could leave with more than one partner, or with one and by an action too. */
  #hasChoice(id) {
    const session = this.#session;
    const partners = session.movesFrom(id).filter((move) => pairsUp(move, session)).length;
    return partners > 0 && partners + takers(session, id, 1).length > 1;
  }

  /** Whether only an action can take this buried card. */
  #digs(id, count) {
    const moves = this.#session.movesFrom(id).some((move) => move.count === count);
    return count > 1 && !moves && takers(this.#session, id, count).length > 0;
  }

  /** A tap plays an action only if that costs nothing and sends the card to a foundation. */
  async #act(id, count, ways) {
    const session = this.#session;
    const [{ action, moves }] = ways;
    const target = moves[0].piles[1] ?? (await outlet(session, ways[0], id));
    const free = ways.length === 1 && !(usesCounter(action) in session.view.counters);
    const founds = (move) => session.pile(move.piles[1] ?? target ?? id).kind === "foundation";
    if (free && moves.every(founds)) return this.play.move(moves[0].text);
    return target ? this.lift(id, count) : this.picking.start(action.name);
  }

  /** The choice of base binds the whole game, so where there are other moves it takes two taps. */
  #wouldOnlyChooseBase(moves) {
    const founds = (move) => move.target?.startsWith("f");
    const { view, legal } = this.#session;
    return !view.base && moves.length > 0 && moves.every(founds) && !legal.every(founds);
  }

  /** A tap on a space that only one move can fill makes that move. */
  #fill(pile) {
    const moves = this.#session.legal.filter((move) => move.target === pile.id);
    if (moves.length === 1 && this.#session.view.base) return this.play.move(moves[0].text);
    this.play.say(sentence(`${thatPile(pile, this.#session)} is empty. Pick up a card first`));
  }

  #whyStuck(id, cards) {
    const pile = this.#session.pile(id);
    if (!cards.length) return sentence(`${thatPile(pile, this.#session)} is empty`);
    if (pile.covered) return "That card is still covered.";
    if (!cards.at(-1)) return "A face-down card cannot move.";
    const { prompt } = this.#session.view;
    return (
      sentence(`there is no move for ${cardsName(cards.filter(Boolean))}`) +
      (prompt ? ` ${prompt}` : "")
    );
  }
}
