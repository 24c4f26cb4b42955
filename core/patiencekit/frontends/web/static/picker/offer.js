// The games on offer, and the groups that they are browsed in.

import { recentGames } from "../shared/storage.js";
import { favourites } from "./favourites.js";

// So few are shown all at once.
const FEW = 12;
const RECENT = 4;
// Of the favourites, and of the user's own games.
const AT_FIRST = 8;

export const FEATURED = "featured";
export const ALL = "all";

export class Offer {
  #byId;
  #collections;

  /** From the reply to `variants`. */
  constructor({ variants, collections }) {
    this.games = variants.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    this.#byId = new Map(variants.map((game) => [game.id, game]));
    this.#collections = collections;
    this.isFew = variants.length <= FEW;
  }

  /** The games of these ids. Storage and the collections may name some that are not on offer. */
  #among(ids) {
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }

  #collection(name) {
    return this.#among(this.#collections[name]);
  }

  get #featured() {
    return ["headline", "best-known"].flatMap((name) => this.#collection(name));
  }

  /** The first page. A section with a `group` has more there. */
  sections() {
    const [starred, own] = [this.#among(favourites()), this.#collection("own")];
    if (this.isFew) {
      return [{ games: [...new Set([...starred, ...own, ...this.#featured, ...this.games])] }];
    }
    const start = (games, group) => ({
      games: games.slice(0, AT_FIRST),
      group: games.length > AT_FIRST && group,
    });
    const sections = [
      { title: "Recent", games: this.#among(recentGames()).slice(0, RECENT) },
      { title: "Favourites", ...start(starred, "favourites") },
      { title: "Your games", ...start(own, "own") },
      { title: "Headline games", games: this.#collection("headline") },
      { title: "Best known", games: this.#collection("best-known") },
    ];
    // A site with few of the known games would open on a bare page.
    if (this.#featured.length < FEW) {
      const shown = new Set([...own.slice(0, AT_FIRST), ...this.#featured]);
      sections.push({ title: "Other games", games: this.games.filter((game) => !shown.has(game)) });
    }
    return sections.filter(({ games }) => games.length);
  }

  /** Each `{title, games}` by its key: all, the player's, and then the families by size. */
  groups() {
    const featured = new Set(this.#featured);
    const families = new Map();
    // A family's namesake and its known games are the ones that people look for.
    const lead = (game) => 2 * (game.name === game.family) + featured.has(game);
    for (const game of this.games.toSorted((a, b) => lead(b) - lead(a))) {
      const key = `family:${game.family}`;
      if (!families.has(key)) families.set(key, { title: game.family, games: [], isFamily: true });
      families.get(key).games.push(game);
    }
    families.delete("family:");
    const bySize = [...families].sort(([, a], [, b]) => b.games.length - a.games.length);
    const own = ["own", { title: "Your games", games: this.#collection("own") }];
    const narrows = ([, { games }]) => games.length < this.games.length;
    return new Map([
      [ALL, { title: "All games", games: this.games }],
      ["favourites", { title: "Favourites", games: this.#among(favourites()) }],
      ...[own, ...bySize].filter(narrows),
    ]);
  }
}
