// Draws a view. Card elements outlive views, so whatever differs between two is seen to move.

import { calm, capital, h } from "../shared/dom.js";
import { cardPicture, slotPicture, suitOf } from "./cards.js";
import { corners, fit } from "./layout.js";
import { pileLabel } from "./speech.js";

const FLIGHT_MS = 240;
const LAYER = 420;
const ALOFT = 200_000;
/** A card under this width, and at least so many times as high, is too slim for a line of print. */
const SLIM = { width: 33, shape: 1.75 };

/** In card widths, the steps of a fan that large and usual print need; in pixels, the least width
 * of a card on which thin print can be read. */
const NEEDS = { large: 0.42, usual: 0.29, thin: 48 };

export class Board {
  element = h("div.board", { role: "application", "aria-label": "Card table" });
  /** By id: `{id, view, place, box, slot, hit, cards}`. A card is `{face, element, x, y, z}`. */
  piles = new Map();
  #session = null;
  #size = null;
  #dances = [];
  #marked = h("div.unseen", { role: "status" });

  constructor() {
    new ResizeObserver(() => this.#resize()).observe(this.element);
  }

  /** Clear the table for another deal, and deal it. */
  start(session) {
    const focused = this.element.getRootNode().activeElement?.dataset.pile;
    this.#session = session;
    this.piles.clear();
    this.element.replaceChildren(this.#marked);
    for (const { id } of session.view.piles) {
      const slot = h("div.slot", { "aria-hidden": "true" });
      const hit = h("div.pile", { role: "button", tabindex: -1, "data-pile": id });
      this.piles.set(id, { id, slot, hit, cards: [] });
      this.element.append(slot, hit);
    }
    this.#measure();
    this.show(false);
    if (focused) this.entry.focus();
    if (!session.position.moves) this.#dealOut();
  }

  /** Bring the table into line with the session's view. */
  show(animated = true) {
    const { view, legal, canDeal } = this.#session;
    for (const dance of this.#dances.splice(0)) dance.cancel();
    this.element.classList.toggle("still", !animated);
    this.#reconcile(view.piles);
    const places = [...this.#size.places.values()];
    const layered = new Set(
      places.flatMap(({ pile, under }) => (under.length ? [pile, ...under] : [])),
    );
    view.piles.forEach((seen, order) => {
      const pile = this.piles.get(seen.id);
      Object.assign(pile, { view: seen, place: this.#size.places.get(seen.id) });
      this.#lay(pile, order, animated);
      const empty = !seen.cards.length;
      // The empty place of a pyramid's card must not lie over the card that it has freed.
      const wanted = (move) => move.target === pile.id || move.piles.includes(pile.id);
      const gone = empty && layered.has(pile.id) && !legal.some(wanted);
      pile.hit.hidden = pile.slot.hidden = gone;
      this.#inscribe(pile, canDeal);
      pile.hit.setAttribute("aria-label", pileLabel(seen, pile.place));
      const counts =
        pile.place.fan === "none" && seen.kind !== "foundation" && seen.cards.length > 1;
      pile.hit.dataset.count = counts ? seen.cards.length : "";
    });
    if (!this.entry || this.entry.hidden) this.#moveEntry();
    if (!animated) {
      this.element.getBoundingClientRect(); // Settles the new places before transitions return.
      this.element.classList.remove("still");
    }
  }

  /** The one pile that the Tab key stops at. */
  get entry() {
    return this.element.querySelector(".pile[tabindex='0']");
  }

  /** Give a class to just these cards and piles. */
  mark(name, things) {
    for (const element of this.element.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const thing of things) (thing.element ?? thing.hit).classList.add(name);
    if (name !== "hinted") return;
    // A hint speaks of what is marked, which a screen reader's user cannot see.
    const labels = things.map((thing) => this.piles.get(thing.id ?? thing.element.dataset.pile));
    const places = [...new Set(labels.map((pile) => pile.view.label))].join(", ");
    this.#marked.textContent = places && `Marked: ${places}.`;
  }

  top(id, count) {
    return this.piles.get(id).cards.slice(-count);
  }

  /** The cards that a move takes and the piles that it names. For `deal`, that is the stock. */
  involved({ source, target, count, name, piles }) {
    if (source) return [...this.top(source, count), this.piles.get(target)];
    if (!name) return [...this.piles.values()].filter((pile) => pile.view.kind === "stock");
    const buried = count > 1 ? this.top(piles[0], count).slice(0, 1) : [];
    return [...buried, ...piles.slice(buried.length).map((id) => this.piles.get(id))];
  }

  /** Give the keyboard to a pile, or else to the one that had it last. */
  focus(id) {
    (this.piles.get(id)?.hit ?? this.entry)?.focus();
  }

  /** How many cards lie from the one under a point of the window to the top of its pile. */
  countAt(id, clientX, clientY) {
    const { left, top } = this.element.getBoundingClientRect();
    const { cards } = this.piles.get(id);
    const index = cards.findLastIndex(({ x, y }) => x <= clientX - left && y <= clientY - top);
    return index < 0 ? Math.min(cards.length, 1) : cards.length - index;
  }

  /** The piles that a card held `dx`, `dy` from its place would touch, the most covered first. */
  touched(card, dx, dy) {
    const { w, h } = this.#size;
    const common = (a, length, b, other) =>
      Math.max(Math.min(a + length, b + other) - Math.max(a, b), 0);
    const area = ({ box }) =>
      common(card.x + dx, w, box.x, box.w) * common(card.y + dy, h, box.y, box.h);
    const piles = [...this.piles.values()].filter((pile) => !pile.hit.hidden && area(pile) > 0);
    return piles.sort((a, b) => area(b) - area(a)).map((pile) => pile.id);
  }

  carry(cards, dx, dy) {
    for (const card of cards) {
      card.carried = true;
      card.element.classList.add("carried");
      card.element.style.zIndex = 2 * ALOFT + card.z;
      card.element.style.transform = `translate(${card.x + dx}px, ${card.y + dy}px)`;
    }
  }

  /** Carried cards go to their places with the next `show`. */
  release(cards) {
    for (const card of cards) Object.assign(card, { carried: false, strayed: true });
  }

  shake(cards) {
    const frames = [0, -5, 5, -3, 0].map((x) => ({ translate: `${x}px` }));
    if (!calm()) for (const card of cards) card.element.animate(frames, 260);
  }

  /** The cards leave their piles for a turn round the table, and come home. */
  celebrate() {
    if (calm()) return;
    const { w, h } = this.#size;
    const [x, y] = [(this.element.clientWidth - w) / 2, (this.element.clientHeight - h) / 2];
    const cards = [...this.piles.values()].flatMap((pile) => pile.cards.toReversed());
    cards.forEach((card, index) => {
      const turn = Array.from({ length: 25 }, (_, step) => {
        const angle = 2 * Math.PI * (index / cards.length + step / 48);
        const at = `${x + 0.9 * x * Math.sin(angle)}px, ${y - 0.9 * y * Math.cos(angle)}px`;
        return { transform: `translate(${at}) rotate(${angle}rad)`, offset: 0.18 + step * 0.027 };
      });
      const timing = { duration: 4200, delay: FLIGHT_MS + index * 6, easing: "ease-in-out" };
      this.#dances.push(card.element.animate(turn, timing));
    });
  }

  /** The caption above a pile, and the mark on its place. */
  #inscribe(pile, canDeal) {
    const { slot, view, place } = pile;
    const empty = !view.cards.length;
    const { rank, suit, kind } = view;
    const shows = empty && [rank, suit, kind === "stock" && canDeal, place.captioned].join();
    if (shows !== pile.shows) slot.replaceChildren(empty ? slotPicture(view, place, canDeal) : "");
    pile.shows = shows;
    slot.classList.toggle(
      "closed",
      place.takes === "none" && ["tableau", "reserve"].includes(kind),
    );
    if (!place.heading) return slot.removeAttribute("data-caption");
    slot.dataset.caption = capital(place.caption);
    slot.style.setProperty("--caption-width", `${place.heading.width}px`);
  }

  /** Onto a pile with a move. The keyboard must not be left on one that has gone from sight. */
  #moveEntry() {
    const { entry } = this;
    const piles = [...this.piles.values()];
    const movable = this.piles.get(this.#session.legal.find((move) => move.source)?.source);
    const next = (movable ?? piles.find((pile) => !pile.hit.hidden))?.hit;
    if (entry) entry.tabIndex = -1;
    if (next) next.tabIndex = 0;
    if (entry && entry === this.element.getRootNode().activeElement) next?.focus();
  }

  #resize() {
    if (!this.#session) return;
    this.#measure();
    this.show(false);
  }

  #measure() {
    const { clientWidth, clientHeight, style } = this.element;
    this.#size = fit(this.#session.description, clientWidth, clientHeight);
    style.setProperty("--w", `${this.#size.w}px`);
    style.setProperty("--h", `${this.#size.h}px`);
  }

  /** Each pile keeps the cards that can be the same; the rest go where such a card is wanted. */
  #reconcile(views) {
    const loose = [];
    for (const { id, cards: faces } of views) {
      const { cards } = this.piles.get(id);
      const differs = ({ face }, at) =>
        at >= faces.length || (face && faces[at] && face !== faces[at]);
      const first = cards.findIndex(differs);
      if (first >= 0) loose.push(...cards.splice(first).reverse());
    }
    const take = (test) => (loose.some(test) ? loose.splice(loose.findIndex(test), 1)[0] : null);
    const searches = [
      (face) => face && take((card) => card.face === face),
      () => take((card) => !card.face) ?? loose.shift() ?? this.#newCard(),
    ];
    for (const search of searches) {
      for (const { id, cards: faces } of views) {
        const { cards } = this.piles.get(id);
        faces.forEach((face, at) => (cards[at] ||= search(face)));
      }
    }
  }

  #newCard() {
    const element = h("div.card", { "aria-hidden": "true" });
    this.element.append(element);
    return { element };
  }

  /** The largest print that the part of a card which is in sight has room for. */
  #print({ fan, under }, step, top) {
    const { w, h, small } = this.#size;
    if (fan === "right" && !top) return "sideways";
    const strip = fan === "down" ? step / w : Infinity;
    if (strip < NEEDS.usual && w >= NEEDS.thin && !top) return "thin";
    if (!small) return "pips";
    const slim = w < SLIM.width && h >= w * SLIM.shape;
    if (slim && !under.length && (top || fan === "none")) return "stacked";
    return strip < NEEDS.large ? "usual" : "large";
  }

  #paint(card, face, print, animated) {
    const height = Math.max(Math.round((100 * this.#size.h) / this.#size.w), 140);
    const look = [face, face && print, height].join();
    if (card.look === look) return;
    const turned = card.face !== face;
    Object.assign(card, { face, look });
    card.element.dataset.suit = face ? suitOf(face) : "back";
    const picture = cardPicture(face, print, height);
    card.element.replaceChildren(picture);
    if (turned && animated && !calm()) picture.animate({ scale: ["0.1 1", "1 1"] }, 180);
  }

  #lay(pile, order, animated) {
    const { place, cards, view } = pile;
    const { w, h } = this.#size;
    const spots = corners(place, view.cards);
    cards.forEach((card, at) => {
      const { x, y, step } = spots[at];
      const { element } = card;
      this.#paint(
        card,
        view.cards[at],
        this.#print(place, step, at === cards.length - 1),
        animated,
      );
      const travels = card.strayed || element.dataset.pile !== pile.id;
      Object.assign(card, { x, y, z: order * LAYER + at, strayed: false });
      element.dataset.pile = pile.id;
      element.dataset.depth = cards.length - at;
      element.classList.toggle("covered", view.covered);
      // Shadows of cards squared on one another would add up to a black rim.
      element.classList.toggle("buried", spots[at + 3]?.x === x && spots[at + 3]?.y === y);
      if (card.carried) return;
      element.classList.remove("carried");
      element.style.transform = `translate(${x}px, ${y}px)`;
      if (travels && animated && !calm()) this.#fly(card);
      element.style.zIndex = card.z + (card.flight ? ALOFT : 0);
    });
    const last = spots.at(-1) ?? place;
    pile.box = { x: place.x, y: place.y, w: last.x - place.x + w, h: last.y - place.y + h };
    const corner = { left: `${place.x}px`, top: `${place.y}px` };
    Object.assign(pile.slot.style, corner);
    Object.assign(pile.hit.style, corner, { width: `${pile.box.w}px`, height: `${pile.box.h}px` });
  }

  #fly(card) {
    clearTimeout(card.flight);
    card.flight = setTimeout(() => {
      card.flight = null;
      if (!card.carried) card.element.style.zIndex = card.z;
    }, FLIGHT_MS);
  }

  #dealOut() {
    if (calm()) return;
    const piles = [...this.piles.values()];
    const stock = piles.find((pile) => pile.view.kind === "stock");
    const middle = {
      x: (this.element.clientWidth - this.#size.w) / 2,
      y: this.element.clientHeight,
    };
    const { x, y } = stock?.place ?? middle;
    const dealt = piles.filter((pile) => pile !== stock);
    const cards = dealt.flatMap((pile) => pile.cards.map((card, row) => [row, card]));
    cards.sort((a, b) => a[0] - b[0]);
    cards.forEach(([, card], index) => {
      const timing = { duration: 300, delay: (index * 420) / cards.length, easing: "ease-out" };
      const from = { transform: `translate(${x}px, ${y}px)`, opacity: 0, offset: 0 };
      card.element.animate([from, { opacity: 1, offset: 0.2 }], { ...timing, fill: "backwards" });
    });
  }
}
