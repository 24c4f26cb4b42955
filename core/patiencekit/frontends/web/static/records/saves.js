// Games in the browser's storage, each under `game:KEY:DEAL`.
//
// An entry has the saved `game`, the `inner` move counts that undo passes over, and the time `at`
// which it was stored. The first release stored no more. Later entries add the clock's `ms`, the
// `status`, whether the player is `done` with it, the text of `rules` that came in a link, and
// whether it is `proved` winnable or `untimed`.

import { recall, remember, storedGames } from "../shared/storage.js";
import { passing } from "../table/connection.js";

/** What a game is stored under: its id, or a digest of its rules. */
export function keyOf({ variant, rules }) {
  if (rules == null) return variant;
  const digest = digestOf(String(rules));
  return recall(`alias:${digest}`) ?? digest;
}

function digestOf(rules) {
  let hash = 0n;
  for (const character of rules) {
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(character.codePointAt(0)));
  }
  return `#${hash.toString(36)}`;
}

export const lastDeal = (key) => recall(`last:${key}`);

/** One deal's place in storage, as one table sees it. */
export class Save {
  /** The stored game that this table last read or wrote. Any other is another table's work. */
  #seen = null;

  constructor(key, deal) {
    Object.assign(this, { key, deal: String(deal), name: `game:${key}:${deal}` });
  }

  read() {
    const entry = recall(this.name);
    return typeof entry?.game === "string" ? entry : null;
  }

  saw(entry) {
    this.#seen = entry?.game;
  }

  newer() {
    const entry = this.read();
    return entry && entry.game !== this.#seen ? entry : null;
  }

  /** False if storage would not take it. It never replaces an entry that is newer. */
  write(entry) {
    if (this.newer()) return true;
    const stored = remember(this.name, entry);
    if (stored) this.saw(entry);
    return stored;
  }

  markAsLast() {
    return remember(`last:${this.key}`, this.deal);
  }

  /** The entry's `position`, or the `refusal` for which a copy of it has been set aside. */
  async open(entry, connection) {
    try {
      return { position: await connection.ask("view", { game: entry.game }) };
    } catch (refusal) {
      if (passing(refusal)) throw refusal;
      remember(`unopened:${this.key}:${this.deal}`, entry);
      this.saw(entry);
      return { refusal };
    }
  }

  /** Add `fields` to an entry, unless its game has gone on since it was read. */
  amend({ game }, fields) {
    const entry = this.read();
    if (entry?.game === game) remember(this.name, { ...entry, ...fields });
  }

  /** What to open for the entry. */
  sourceOf(entry) {
    if (!this.key.startsWith("#")) return { variant: this.key };
    if (entry.rules != null) return { rules: entry.rules };
    // The first release kept a link's rules only inside the saved game, and not as they were typed.
    const rules = JSON.stringify(JSON.parse(entry.game).rules);
    remember(`alias:${digestOf(rules)}`, this.key);
    return { rules };
  }
}

/** Each game under way as `{save, entry, name, moves}`, the latest first. */
export function unfinishedGames() {
  return storedGames().flatMap(({ key: name, done }) => {
    const [, key, ...deal] = name.split(":");
    const save = new Save(key, deal.join(":"));
    const entry = done ? null : save.read();
    try {
      const { rules, moves = [] } = JSON.parse(entry.game);
      return [{ save, entry, name: String(rules.name ?? key), moves: moves.length }];
    } catch {
      return [];
    }
  });
}
