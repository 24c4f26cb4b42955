// The table in words, for screen readers and for messages.

import { counted, sentence } from "../shared/dom.js";
import { cardName } from "./cards.js";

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

/** The engine names piles as moves do; a player knows them by their labels. */
export function withLabels(text, session) {
  return sentence(text.replace(/\b[tfrcsw]\d+\b/g, (id) => session?.pile(id)?.label ?? id));
}

export function advice({ source, target, count }, session) {
  if (!source) {
    const stock = session.view.piles.find((pile) => pile.kind === "stock");
    return stock?.cards.length ? "Draw from the stock." : "Redeal.";
  }
  const cards = cardsName(session.pile(source).cards.slice(-count));
  const { cards: there, label } = session.pile(target);
  const onto = there.at(-1) ? `the ${cardName(there.at(-1))} on ${label}` : label;
  return `Move ${cards} to ${onto}.`;
}

export function happenings(events, session) {
  const told = events.map((event) => {
    if (event.type === "moved") return `${cardsName(event.cards)} to ${event.target}`;
    if (event.type === "flipped") return `${event.pile} shows the ${cardName(event.card)}`;
    return event.type === "redealt" ? "redealt" : `the base rank is ${event.rank}`;
  });
  return told.map((text) => withLabels(text, session)).join(" ");
}
