// What a tap, a key or a drop means, and the cards that the player has picked up meanwhile.

import { sentence } from "../shared/dom.js";
import { moveText } from "../table/session.js";
import { cardsName } from "../board/speech.js";

export class Hand {
  /** `{pile, count, exact}`. Unless `exact`, the target decides how many cards go. */
  held = null;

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

  /** Move cards to their best place. */
  send(id, count) {
    if (this.picking.active) return this.picking.pick(id, count);
    const cards = this.#session.pile(id).cards.slice(-(count ?? 1));
    this.drop();
    // A tap on a card that cannot move stands for its pile: a finger is wider than a fan.
    return this.play.tap(id, cards.every(Boolean) ? count : null, () => {
      const moves = this.#session.movesFrom(id);
      if (moves.length) return this.lift(id, count);
      if (this.picking.startWith(id)) return;
      this.board.shake(this.board.top(id, count ?? 1));
      this.play.say(this.#whyStuck(id, cards));
    });
  }

  lift(id, count) {
    const { cards, label, kind } = this.#session.pile(id);
    const shown = cards.length - 1 - cards.findLastIndex((card) => !card);
    if (!shown) return this.play.say(this.#whyStuck(id, cards));
    this.held = { pile: id, count: Math.min(count ?? 1, shown), exact: count != null };
    const targets = this.showTargets(id, this.held.exact ? this.held.count : null);
    this.board.mark("held", this.board.top(id, this.held.count));
    const places = targets.map((pile) => pile.view.label).join(", ");
    const taken = cardsName(cards.slice(-this.held.count));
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
    this.drop();
    if (id === pile) {
      if (this.#session.pile(id).kind === "stock") return this.play.move("deal");
      return tapped && exact && tapped !== count
        ? this.lift(id, tapped)
        : this.play.announce("Put back.");
    }
    const counts = this.#session
      .movesFrom(pile)
      .filter((move) => move.target === id)
      .map((move) => move.count);
    const inferred = counts.length && !(exact && counts.includes(count));
    return this.move(pile, id, inferred ? Math.max(...counts) : count);
  }

  /** Taking the stock's card to the waste is a draw. */
  move(source, target, count) {
    const [from, to] = [source, target].map((id) => this.#session.pile(id).kind);
    const text = moveText(source, target, count);
    const draws =
      from === "stock" && to === "waste" && !this.#session.position.legal.includes(text);
    return this.play.move(draws ? "deal" : text);
  }

  /** Of the piles that carried cards touch, the one that they are meant for. */
  aim(source, count, touched) {
    const others = touched.filter((id) => id !== source);
    const legal = others.find((id) =>
      this.#session.position.legal.includes(moveText(source, id, count)),
    );
    return legal ?? (touched[0] === source ? undefined : others[0]);
  }

  showTargets(id, count) {
    const moves = this.#session
      .movesFrom(id)
      .filter((move) => count == null || move.count === count);
    const targets = [...new Set(moves.map((move) => this.board.piles.get(move.target)))];
    this.board.mark("target", targets);
    return targets;
  }

  drop() {
    this.held = null;
    this.board.mark("held", []);
    if (!this.picking.active) this.board.mark("target", []);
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
    this.play.say(sentence(`${pile.label} is empty. Pick up a card first`));
  }

  #whyStuck(id, cards) {
    const { label, covered } = this.#session.pile(id);
    if (!cards.length) return sentence(`${label} is empty`);
    if (covered) return "That card is still covered.";
    if (!cards.at(-1)) return "A face-down card cannot move.";
    const { prompt } = this.#session.view;
    return (
      sentence(`there is no move for ${cardsName(cards.filter(Boolean))}`) +
      (prompt ? ` ${prompt}` : "")
    );
  }
}
