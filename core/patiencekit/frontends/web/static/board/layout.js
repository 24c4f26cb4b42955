// From the server's geometry, in card units, to pixels.

import { captionsOf } from "./captions.js";

const SHAPE = 1.4;
const WIDEST_CARD = 156;
/** A narrower card has large print and, where the table is short of width, narrower gaps. */
const SMALL_CARD = 64;
const SPACING = { least: 0.945, most: 1.12 };
/** Narrow cards grow into spare height, up to so many pixels and so many times their width. */
const TALL = { pixels: 70, shape: 2.5 };
/** In card widths: how much of a face-up card shows in a fan, and how much large print needs. */
const STEPS = { down: 0.39, right: 0.38, large: 0.46, widest: 0.8 };
/** In pixels. A fan that has the room opens until each card is this easy to hit. */
const FINGER = 36;
/** As shares of a face-up card's step. */
const BACKS = { usual: 0.3, thinnest: 0.1 };
/** In card heights: the most that spare height adds between rows which do not fan. */
const ROW_GAP = 0.2;
const CAPTION_HEIGHT = 13;
const NEAR = 0.001;

/** The card's size and each pile's place, in whichever arrangement gives larger cards. */
export function fit({ landscape, portrait }, width, height) {
  const [wide, upright] = [landscape, portrait].map((table) => sized(table, width, height));
  const { table, captions, lines, w, h } = upright.w > wide.w * 1.12 ? upright : wide;
  const across = Math.min(w * SPACING.most, (width - w) / Math.max(table.width - 1, NEAR));
  const left = (width - w - across * (table.width - 1)) / 2;
  const gained = sharing(table, height - lines.length * CAPTION_HEIGHT - table.height * h, h);
  const at = (y) => y * h + gained(y) + CAPTION_HEIGHT * passed(lines, y);
  const places = new Map();
  for (const spot of table.spots) {
    const y = at(spot.y);
    const room = spot.fan === "down" ? at(spot.y + 1 + spot.room) - y - h : spot.room * across;
    const caption = captions.get(spot.pile);
    const x = Math.round(left + spot.x * across);
    places.set(spot.pile, {
      ...spot,
      x,
      y: Math.round(y),
      room,
      step: stepOf(spot, room, w),
      captioned: caption != null,
      heading: caption?.first && { width: Math.min((caption.end - spot.x) * across, width - x) },
    });
  }
  return { w, h, places, small: w < SMALL_CARD };
}

function sized(table, width, height) {
  const captions = captionsOf(table.spots);
  const lines = [
    ...new Set(table.spots.filter(({ pile }) => captions.has(pile)).map(({ y }) => y)),
  ];
  const tallest = (height - lines.length * CAPTION_HEIGHT) / table.height;
  const squeezed = Math.min(width / (1 + (table.width - 1) * SPACING.least), SMALL_CARD);
  const widest = Math.min(Math.max(width / table.width, squeezed), WIDEST_CARD);
  const w = Math.max(Math.floor(Math.min(widest, tallest / SHAPE)), 8);
  const h = Math.floor(Math.max(w * SHAPE, Math.min(TALL.pixels, w * TALL.shape, tallest)));
  return { table, captions, lines, w, h };
}

const passed = (levels, y) => levels.filter((level) => level <= y + NEAR).length;

/** How much of the spare height lies above each level. Fans get it all, if there are any. */
function sharing({ spots, height }, spare, h) {
  const crossed = (y) => spots.some((spot) => spot.y + NEAR < y && y < spot.y + 1 - NEAR);
  const cuts = (ends) =>
    [...new Set(ends.map((y) => Number(y.toFixed(3))))].filter((y) => !crossed(y));
  const fans = cuts(spots.filter(({ fan }) => fan === "down").map(({ y, room }) => y + 1 + room));
  if (spare <= 0) return () => 0;
  if (fans.length) return (y) => (spare * passed(fans, y)) / fans.length;
  const rows = cuts(spots.map(({ y }) => y + 1)).filter((y) => y < height - NEAR);
  const gap = Math.min(spare / (rows.length || 1), ROW_GAP * h);
  return (y) => (spare - gap * rows.length) / 3 + gap * passed(rows, y);
}

/** A fan downwards opens by as much as its room has grown past what the geometry gave it. */
function stepOf(spot, room, w) {
  if (spot.fan !== "down") return STEPS.right * w;
  const opened = (STEPS.down * room) / (spot.room * SHAPE || 1);
  const least = w * (w < SMALL_CARD ? STEPS.large : STEPS.down);
  return Math.ceil(Math.max(least, Math.min(opened, FINGER, STEPS.widest * w)));
}

/** How much shows of each face-up and each face-down card. A fan is tightened to fit its room. */
function stepsOf({ room, step }, fanned) {
  const shown = fanned.filter(Boolean).length;
  const hidden = fanned.length - shown;
  // Backs tell nothing, so they give way first.
  const thinnest = Math.min(BACKS.thinnest * step, room / (fanned.length || 1));
  const down = Math.max(
    Math.min(BACKS.usual * step, (room - shown * step) / (hidden || 1)),
    thinnest,
  );
  return { up: shown ? Math.min(step, (room - hidden * down) / shown) : step, down };
}

/** The top left corner of each card of a pile, and the `step` that its fan has come to. */
export function corners(place, cards) {
  const { x, y, fan, spread } = place;
  if (fan === "none") return cards.map(() => ({ x, y, step: Infinity }));
  const first = Math.max(cards.length - (spread ?? cards.length), 0);
  const { up, down } = stepsOf(place, cards.slice(first, -1));
  let offset = 0;
  return cards.map((card, index) => {
    const along = Math.floor(offset);
    if (index >= first) offset += card ? up : down;
    return fan === "down" ? { x, y: y + along, step: up } : { x: x + along, y, step: up };
  });
}
