// The table in words. Messages go by what is in sight, and screen readers also get piles' labels.

import { capital, counted, sentence } from "../shared/dom.js";
import { cardName } from "./cards.js";
import { parseMove } from "../table/session.js";

/** The name of an action or a counter, as it is shown: `Draw out` for `draw-out`. */
export const title = (name) => capital(name.replaceAll("-", " "));

/** A pile as far as it can be seen: every card of a fan, or the top one of a squared pile. */
export function pileLabel(pile, { fan, spread, caption }) {
  const { cards, kind } = pile;
  const unsaid = caption && !caption.startsWith(kind) && !pile.label.startsWith(caption);
  const label = unsaid ? `${pile.label} (${caption})` : pile.label;
  if (!cards.length) {
    const wanted = [pile.rank, pile.suit].filter(Boolean).join(" of ");
    return `${label}, empty${wanted && `, starts with ${wanted}`}`;
  }
  const showing = cards.slice(fan === "none" ? -1 : -(spread ?? cards.length));
  const names = showing.filter(Boolean).map(cardName).reverse();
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

/** The card that is picked from a pile, if it shows. */
export function pickName({ cards }, depth) {
  return cards.at(-depth) ? `the ${cardName(cards.at(-depth))}` : null;
}

/** Whether a move takes two cards off as a pair. */
export function pairsUp({ target, count }, session) {
  const { kind, cards } = session.pile(target);
  const pairing = session.description.landscape.spots.some((spot) => spot.takes === "pairs");
  return pairing && count === 1 && kind !== "foundation" && cards.length > 0;
}

/** The caption of a pile that shares it with no other, as in `the waste`. */
function ownName({ id }, session) {
  const { spots } = session.description.landscape;
  const { caption } = spots.find((spot) => spot.pile === id);
  const alone = caption && spots.filter((spot) => spot.caption === caption).length === 1;
  return alone ? `the ${caption === "discards" ? "discard pile" : caption}` : null;
}

function noun({ kind, cards }) {
  if (kind === "foundation" || kind === "cell") return kind;
  return cards.length ? "pile" : "space";
}

/** A pile that the player has just touched. */
export const thatPile = (pile, session) => ownName(pile, session) ?? `that ${noun(pile)}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** A pile as a player would find it: by its caption, by its top card, or else by counting. */
function inSight(pile, session, touched) {
  const [own, top] = [ownName(pile, session), pickName(pile, 1)];
  if (own) return own;
  if (top) return pile.cards.length > 1 ? `the ${noun(pile)} with ${top}` : top;
  if (touched) return thatPile(pile, session);
  const number = Number(pile.id.slice(1));
  const what = ["foundation", "cell"].includes(pile.kind) ? pile.kind : `${pile.kind} pile`;
  return `the ${number}${ENDINGS[ORDINALS.select(number)]} ${what}`;
}

function withPiles(text, session, name) {
  const named = (id, at) => (session?.pile(id) ? name(session.pile(id), at) : id);
  return sentence(text.replace(/\b[tfrcsw]\d+\b/g, named));
}

/** The engine names piles as moves do. A refusal that opens with one is about the pile touched. */
export const withLabels = (text, session) =>
  withPiles(text, session, (pile, at) => inSight(pile, session, at === 0));

/** A hint. Its cards and piles are marked on the table while it shows. */
export function advice(move, session) {
  const { source, target, count, name, piles } = move;
  const marked = (pile) => ownName(pile, session) ?? `the marked ${noun(pile)}`;
  if (name) {
    const picks = piles
      .map((id) => session.pile(id))
      .map((pile, place) => pickName(pile, place ? 1 : count) ?? marked(pile));
    return picks.length ? `${title(name)}: pick ${picks.join(", then ")}.` : `Use ${title(name)}.`;
  }
  if (!source) {
    const stock = session.view.piles.find((pile) => pile.kind === "stock");
    return stock?.cards.length ? "Draw from the stock." : `${session.dealName}.`;
  }
  const cards = cardsName(session.pile(source).cards.slice(-count));
  const there = session.pile(target);
  const top = there.kind !== "foundation" && pickName(there, 1);
  if (pairsUp(move, session)) return `Pair ${cards} with ${top}.`;
  return `Move ${cards} ${top ? `onto ${top}` : `to ${marked(there)}`}.`;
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
    .map((event) => withPiles(TELLINGS[event.type](event), session, (pile) => pile.label));
  const named = actions.map(({ name }) => sentence(title(name)));
  return [...named, ...(many ? [`${cards} moved.`] : []), ...told].join(" ");
}

/** The last value of each counter that has changed. */
export function tallies({ account }) {
  const counts = account.filter((event) => event.type === "counted");
  const values = new Map(counts.map(({ counter, value }) => [counter, value]));
  return [...values].map(([counter, value]) => `${title(counter)}: ${value}.`).join(" ");
}
