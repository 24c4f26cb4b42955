// The table in words, for screen readers and for messages.

import { capital, counted, sentence } from "../shared/dom.js";
import { cardName } from "./cards.js";
import { parseMove } from "../table/session.js";

/** The name of an action or a counter, as it is shown: `Draw out` for `draw-out`. */
export const title = (name) => capital(name.replaceAll("-", " "));

/** A pile as far as it can be seen: every card of a fan, or the top one of a squared pile. */
export function pileLabel(pile, { fan, spread }) {
  const { label, cards } = pile;
  if (!cards.length) {
    const wanted = [pile.rank, pile.suit].filter(Boolean).join(" of ");
    return `${label}, empty${wanted && `, starts with ${wanted}`}`;
  }
  const inSight = cards.slice(fan === "none" ? -1 : -(spread ?? cards.length));
  const names = inSight.filter(Boolean).map(cardName).reverse();
  const hidden = cards.filter((card) => !card).length;
  const parts = [label, pile.covered && "covered", counted(cards.length, "card")];
  if (names.length) parts.push(names.join(", on "));
  if (hidden) parts.push(hidden === cards.length ? "face down" : `${hidden} face down`);
  return parts.filter(Boolean).join(", ");
}

export function cardsName(cards) {
  const first = cards[0] ? `the ${cardName(cards[0])}` : "a card";
  return cards.length > 1 ? `${first} and ${counted(cards.length - 1, "card")} on it` : first;
}

/** A pile that is picked for an action goes by its card at `depth`, if that shows. */
export function pickName({ cards, label }, depth) {
  return cards.at(-depth) ? `the ${cardName(cards.at(-depth))}` : label;
}

/** The engine names piles as moves do; a player knows them by their labels. */
export function withLabels(text, session) {
  return sentence(text.replace(/\b[tfrcsw]\d+\b/g, (id) => session?.pile(id)?.label ?? id));
}

export function advice({ source, target, count, name, piles }, session) {
  if (name) {
    const picks = piles.map((id, place) => pickName(session.pile(id), place ? 1 : count));
    return picks.length ? `${title(name)}: pick ${picks.join(", then ")}.` : `Use ${title(name)}.`;
  }
  if (!source) {
    const stock = session.view.piles.find((pile) => pile.kind === "stock");
    return stock?.cards.length ? "Draw from the stock." : `${session.dealName}.`;
  }
  const cards = cardsName(session.pile(source).cards.slice(-count));
  const { cards: there, label } = session.pile(target);
  const onto = there.at(-1) ? `the ${cardName(there.at(-1))} on ${label}` : label;
  return `Move ${cards} to ${onto}.`;
}

/** Past this many moved cards, a listener is better served by their number. */
const MOST_TOLD = 12;

const TELLINGS = {
  moved: ({ cards, target }) => `${cardsName(cards)} to ${target}`,
  flipped: ({ pile, card }) => `${pile} shows the ${cardName(card)}`,
  redealt: () => "redealt",
  relaid: ({ piles }) =>
    `${piles.length > 3 ? counted(piles.length, "pile") : piles.join(", ")} laid out anew`,
  "base-chosen": ({ rank }) => `the base rank is ${rank}`,
};

export function happenings({ played, events }, session) {
  const actions = played.map(parseMove).filter((move) => move.name);
  const moved = events.filter((event) => event.type === "moved");
  const many = played.length === 1 && moved.length > MOST_TOLD;
  const cards = counted(moved.flatMap((event) => event.cards).length, "card");
  const told = events
    .filter((event) => TELLINGS[event.type] && !(many && event.type === "moved"))
    .map((event) => withLabels(TELLINGS[event.type](event), session));
  const named = actions.map(({ name }) => sentence(title(name)));
  return [...named, ...(many ? [`${cards} moved.`] : []), ...told].join(" ");
}

/** The last value of each counter that has changed. */
export function tallies({ account }) {
  const counts = account.filter((event) => event.type === "counted");
  const values = new Map(counts.map(({ counter, value }) => [counter, value]));
  return [...values].map(([counter, value]) => `${title(counter)}: ${value}.`).join(" ");
}
