// From the server's geometry, in card units, to pixels.

const SHAPE = 1.4;
const WIDEST_CARD = 156;
const MOST_SPACING = 1.12;
const STEPS = { down: { up: 0.28, hidden: 0.09 }, right: { up: 0.38, hidden: 0.08 } };
const THINNEST = 0.035;
const NEAR = 0.001;

/** The card's size and each pile's place, in whichever arrangement gives larger cards. */
export function fit({ landscape, portrait }, width, height) {
  const size = (table) =>
    Math.min(width / table.width, height / (table.height * SHAPE), WIDEST_CARD);
  const table = size(portrait) > size(landscape) * 1.12 ? portrait : landscape;
  const w = Math.max(Math.floor(size(table)), 8);
  const h = Math.floor(w * SHAPE);
  const across = Math.min(w * MOST_SPACING, (width - w) / Math.max(table.width - 1, NEAR));
  const left = (width - w - across * (table.width - 1)) / 2;
  const spare = Math.max(height - table.height * h, 0);
  const cuts = cutsOf(table.spots);
  const gained = (y) => (spare * cuts.filter((cut) => cut <= y + NEAR).length) / cuts.length;
  const at = (y) => y * h + (cuts.length ? gained(y) : spare / 3);
  const places = new Map();
  for (const spot of table.spots) {
    const y = at(spot.y);
    const room = spot.fan === "down" ? at(spot.y + 1 + spot.room) - y - h : spot.room * across;
    places.set(spot.pile, {
      ...spot,
      x: Math.round(left + spot.x * across),
      y: Math.round(y),
      room,
    });
  }
  return { w, h, places };
}

/** The heights at which fans end and no card lies across: there, spare height can be let in. */
function cutsOf(spots) {
  const ends = spots.filter((spot) => spot.fan === "down").map((spot) => spot.y + 1 + spot.room);
  const crossed = (y) => spots.some((spot) => spot.y + NEAR < y && y < spot.y + 1 - NEAR);
  return [...new Set(ends.map((y) => Number(y.toFixed(3))))].filter((y) => !crossed(y));
}

/** The top left corner of each card of a pile. A fan that outgrows its room is tightened. */
export function corners(place, cards, { w, h }) {
  const { x, y, fan, room, spread } = place;
  if (fan === "none") return cards.map(() => ({ x, y }));
  const side = fan === "down" ? h : w;
  const first = Math.max(cards.length - (spread ?? cards.length), 0);
  const fanned = cards.slice(first, -1);
  const shown = fanned.filter(Boolean).length;
  const hidden = fanned.length - shown;
  let up = STEPS[fan].up * side;
  // Backs tell nothing, so they give way first.
  let down = Math.min(STEPS[fan].hidden * side, (room - shown * up) / (hidden || 1));
  down = Math.max(down, Math.min(THINNEST * side, room / (fanned.length || 1)));
  up = Math.min(up, (room - hidden * down) / (shown || 1));
  let offset = 0;
  return cards.map((card, index) => {
    const along = Math.floor(offset);
    if (index >= first) offset += card ? up : down;
    return fan === "down" ? { x, y: y + along } : { x: x + along, y };
  });
}
