// The cards, drawn on a grid 100 wide and at least 140 high.

import { drawing } from "../shared/dom.js";

const LETTERS = "A23456789TJQK";
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const HEIGHT = 140;
/** The strip along the top that tells a card in a fan: its depth, and the sizes of what is on it. */
const INDEXES = {
  thin: { depth: 38, font: 22, baseline: 19, ten: 25, pip: [84, 11, 16] },
  usual: { depth: 38, font: 34, baseline: 31, ten: 36, pip: [79, 19, 25] },
  large: { depth: 49, font: 52, baseline: 42, ten: 52, pip: [78, 24, 36] },
};

const STEM = "C5 31 9 39 16 45H-16C-9 39-5 31-4 20";
const SHAPES = {
  clubs: `M0-45a21 21 0 0 1 17 33a21 21 0 1 1-13 32${STEM}a21 21 0 1 1-13-32A21 21 0 0 1 0-45Z`,
  diamonds: "M0-47Q17-21 38 0Q17 21 0 47Q-17 21-38 0Q-17-21 0-47Z",
  hearts:
    "M0 44C-14 26-44 6-44-17C-44-32-33-41-22-41C-12-41-4-35 0-25" +
    "C4-35 12-41 22-41C33-41 44-32 44-17C44 6 14 26 0 44Z",
  spades:
    `M0-46C12-28 42-12 42 10C42 23 33 30 23 30C15 30 8 26 4 20${STEM}` +
    "C-8 26-15 30-23 30C-33 30-42 23-42 10C-42-12-12-28 0-46Z",
};

// For each rank, the heights (0 to 1) of the pips in the two outer columns and in the middle one.
const THIRDS = [0, 1 / 3, 2 / 3, 1];
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [THIRDS, [0.5]],
  10: [THIRDS, [1 / 6, 5 / 6]],
};

const GOLD = "#e3ae3d";
const FACE = `<ellipse cx="50" cy="80" rx="12.5" ry="14.5" fill="#f6d9b8"/>
  <path d="M44.5 78v1.5M55.5 78v1.5" stroke="#33261f" stroke-width="2.4" stroke-linecap="round"/>`;
const ROBE = `<path d="M14 132c0-22 14-32 36-34c22 2 36 12 36 34z"/>`;
const smile = (colour) =>
  `<path d="M46 87q4 3 8 0" fill="none" stroke="${colour}" stroke-width="1.8" stroke-linecap="round"/>`;
const COURTS = {
  11: `${ROBE}<path d="M35 70h30v16q0 6-7 6H42q-7 0-7-6z" fill="#7a4a26"/>
    <path d="M33 102l11-9h12l11 9-9 7-8-7-8 7z" fill="${GOLD}"/>${FACE}${smile("#8a5238")}
    <path d="M58 62q4-17 23-18q-2 17-19 21z" fill="${GOLD}"/>
    <path d="M29 67q2-13 22-13q16 0 17 13l-4 5H35z"/><path d="M35 68h29v5H35z" fill="${GOLD}"/>`,
  12: `<path d="M50 60c-19 0-18 19-21 30c-2 8-6 12 2 16h38c8-4 4-8 2-16c-3-11-2-30-21-30z" fill="#9a5526"/>
    ${ROBE}<path d="M45 92h10l7 9q-12 13-24 0z" fill="#f6d9b8"/>
    <path d="M37 100q13 15 26 0" fill="none" stroke="${GOLD}" stroke-width="3.5"/>
    ${FACE}${smile("#c23b47")}<path d="M36 78q2-14 14-14t14 14q-9-2-14-9q-5 7-14 9z" fill="#9a5526"/>
    <path d="M37 66l-4-14 10 7 7-12 7 12 10-7-4 14q-13-4-26 0z" fill="${GOLD}"/>
    <circle cx="33" cy="51" r="2.6"/><circle cx="50" cy="46" r="2.6"/><circle cx="67" cy="51" r="2.6"/>`,
  13: `${ROBE}<path d="M24 109l13-10h26l13 10-9 23h-6l4-24H35l4 24h-6z" fill="${GOLD}"/>
    <path d="M34 68h32l3 22H31z" fill="#a9adb5"/>${FACE}
    <path d="M37 82q5 4 13 1q8 3 13-1q2 17-13 26q-15-9-13-26z" fill="#c9ccd2"/>${smile("#5d6068")}
    <path d="M34 70l-3-23 11 10 8-14 8 14 11-10-3 23z" fill="${GOLD}"/>
    <path d="M33.5 66h33l-.5 4H34z"/><circle cx="50" cy="58" r="3"/>`,
};

const JOKER = "JK";
const star = (x, y, size, extra = "") =>
  `<path d="M0-10 2.6-3.6 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.6Z"
    transform="translate(${x} ${y}) scale(${size / 20})" ${extra}/>`;
const bell = (x, y) => `<circle cx="${x}" cy="${y}" r="3.6" fill="${GOLD}"/>`;
const TEAL = "#168a86";
// A star is its index, since a J would be read as a jack's where only the corner shows.
const JOKER_INDEX = `${star(18, 20, 30)}
  <text font-size="22" x="37" y="28" textLength="57" lengthAdjust="spacingAndGlyphs">JOKER</text>`;
const JESTER = `${ROBE}
  <path d="M50 98c22 2 36 12 36 34H50z" fill="${TEAL}"/>
  <path d="M40 92h20l17 15-15-1-1 13-11-9-11 9-1-13-15 1z" fill="${GOLD}"/>${FACE}
  <path d="M43.5 85q6.5 9 13 0z" fill="#c23b47"/>
  <path d="M41 70q-3-19 9-26q12 7 9 26z" fill="${TEAL}"/>
  <path d="M37 72q-5-13-19-5q3-19 20-14q10 4 12 17q2-13 12-17q17-5 20 14q-14-8-19 5z"/>
  <path d="M36 69q14-5 28 0v5q-14-5-28 0z" fill="${GOLD}"/>
  ${bell(18, 70)}${bell(50, 44)}${bell(82, 70)}`;

export const suitOf = (card) => (card === JOKER ? "joker" : SUITS[card[1]]);
export const cardName = (card) =>
  card === JOKER ? "joker" : `${RANKS[LETTERS.indexOf(card[0])]} of ${suitOf(card)}`;
export const shortName = (card) =>
  card === JOKER ? "Joker" : card[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(card[1])];
export const rankIndex = (name) => LETTERS[RANKS.indexOf(name)].replace("T", "10");

function pip(suit, x, y, size, extra = "") {
  return `<path d="${SHAPES[suit]}" transform="translate(${x} ${y}) scale(${size / 90})" ${extra}/>`;
}

/** A figure stands at the foot of a frame, which reaches up to the index. */
function framed(figure, top, height) {
  const foot = height - (top > INDEXES.usual.depth ? 5 : 8);
  return `<rect x="8" y="${top}" width="84" height="${foot - top}" rx="5" opacity=".1"/>
    <g transform="translate(0 ${foot - 132})">${figure}</g>`;
}

function pips(rank, suit) {
  if (rank === 1) return pip(suit, 50, 84, 62);
  const [outer, inner] = PIPS[rank];
  const size = rank > 8 ? 19 : rank > 3 ? 21 : 26;
  const column = (x, heights) => heights.map((at) => pip(suit, x, 52 + at * 66, size)).join("");
  return column(29, outer) + column(50, inner) + column(71, outer);
}

function numeral(rank, x, y, font, ten, extra = "") {
  const narrowed = rank === 10 ? `textLength="${ten}" lengthAdjust="spacingAndGlyphs"` : "";
  const text = rankIndex(RANKS[rank - 1]);
  return `<text x="${x}" y="${y}" font-size="${font}" ${narrowed} ${extra}>${text}</text>`;
}

function face(card, print, height) {
  if (card === JOKER) return JOKER_INDEX + framed(JESTER, INDEXES.usual.depth, height);
  const [rank, suit] = [LETTERS.indexOf(card[0]) + 1, suitOf(card)];
  if (print === "stacked") {
    const above = numeral(rank, 50, height / 2 - 14, 96, 90, 'text-anchor="middle"');
    return above + pip(suit, 50, height / 2 + 44, 80);
  }
  const { depth, font, baseline, ten, pip: corner } = INDEXES[print] ?? INDEXES.usual;
  const index = numeral(rank, rank === 10 ? 3 : 6, baseline, font, ten) + pip(suit, ...corner);
  const side = print === "sideways" ? pip(suit, 18, 52, 25) : "";
  if (COURTS[rank]) {
    const figure = COURTS[rank] + pip(suit, 50, 120, 14, 'fill="#fff"');
    return index + framed(figure, depth, height) + side;
  }
  if (side) return index + side;
  // Small cards show one large pip: ten tiny ones would be a smudge.
  const emblem = pip(suit, 50, Math.max((depth + height) / 2, height - 46), 66);
  return index + (print === "pips" ? pips(rank, suit) : emblem);
}

function back(height) {
  const [rows, middle] = [Math.floor((height - 23) / 9), height / 2];
  let lattice = "";
  for (let row = 0; row < rows; row++) {
    for (let x = row % 2 ? 26 : 18; x <= 82; x += 16) {
      lattice += `M${x} ${middle - 5 + (row - (rows - 1) / 2) * 9}l5 5-5 5-5-5z`;
    }
  }
  return `<rect x="5" y="5" width="90" height="${height - 10}" rx="5"/>
    <path d="${lattice}" fill="#fff" opacity=".16"/>
    <circle cx="50" cy="${middle}" r="20" stroke="${GOLD}" stroke-width="2"/>
    <path d="M50 ${middle - 15}q3 12 15 15q-12 3-15 15q-3-12-15-15q12-3 15-15z" fill="${GOLD}"/>`;
}

const drawn = new Map();

/**
 * The picture of a card such as `TH`, or for null that of a card's back. `print` is one of
 * `pips`, `thin`, `usual`, `large`, `sideways` (for a fan to the right) and `stacked` (rank over suit).
 */
export function cardPicture(card, print = "pips", height = HEIGHT) {
  const key = [card, print, height].join();
  if (!drawn.has(key)) {
    drawn.set(key, drawing(`0 0 100 ${height}`, card ? face(card, print, height) : back(height)));
  }
  return drawn.get(key).cloneNode(true);
}

/** What an empty place shows: what starts it, or whether a stock can be turned over. */
export function slotPicture(pile, place, canDeal) {
  return drawing(`0 0 100 ${HEIGHT}`, slotMarks(pile, place, canDeal));
}

function slotMarks({ kind, rank, suit }, { takes, captioned }, canDeal) {
  const letter = (text, y) => `<text x="50" y="${y}">${text}</text>`;
  const word = (text, y = 79) => `<text class="word" x="50" y="${y}">${text}</text>`;
  if (kind === "stock") {
    return `<path class="line" d="${canDeal ? "M69 57a23 23 0 1 0 4 15M71 42v17H54" : "M36 56l28 28m0-28L36 84"}"/>`;
  }
  if (takes === "pairs") return word("pairs");
  const named = rank ?? (RANKS.includes(takes) ? takes : null);
  const open = kind === "foundation" && takes === "base";
  const first = named ? rankIndex(named) : open && "?";
  const below = suit ? pip(suit, 50, 98, 40) : takes === "run" && word("run", 106);
  if (first) return below ? letter(first, 66) + below : letter(first, 88);
  if (suit) return pip(suit, 50, 70, 46);
  if (takes === "run" || (takes === "any" && kind === "foundation")) return word(takes);
  return captioned || !["cell", "waste"].includes(kind) ? "" : word(kind);
}
