// Which piles have the name of their group written above them.

/**
 * By pile, for the top row of each group. Like piles side by side share the caption of the `first`,
 * which may run as far as `end`, where the next unlike pile begins.
 */
export function captionsOf(spots) {
  const captions = new Map();
  for (const text of new Set(spots.map((spot) => spot.caption).filter(Boolean))) {
    const top = Math.min(...spots.filter((spot) => spot.caption === text).map((spot) => spot.y));
    const row = spots.filter((spot) => spot.y === top).sort((a, b) => a.x - b.x);
    row.forEach((spot, place) => {
      if (spot.caption !== text) return;
      const end = row.slice(place).find((other) => other.caption !== text)?.x ?? Infinity;
      captions.set(spot.pile, { first: row[place - 1]?.caption !== text, end });
    });
  }
  return captions;
}
