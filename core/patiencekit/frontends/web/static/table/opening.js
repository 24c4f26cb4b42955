// Which deal a table opens, and whether it goes on from storage.

import { Save, keyOf, lastDeal } from "../records/saves.js";
import { Session } from "./session.js";

const UNPROVED = "No winnable deal was found, so this one is unproved.";

/**
 * Take up a deal where it was left, or with no `deal` the last one played. `seek(source)`, where
 * only winnable deals are wanted, gives one or null; a game under way is still taken up if
 * `resuming`. The answer has the `session`, perhaps a `note` for the player, and perhaps the deal
 * under way that was `passed` over.
 */
export async function openSession(connection, source, options) {
  const { fresh, keep, seek } = options;
  const key = keep ? keyOf(source) : null;
  const again = (changes, known = source) =>
    openSession(connection, known, { ...options, ...changes });
  const start = async (position, save) => {
    const description = await connection.ask("describe", { game: position.game });
    return new Session({ connection, source, description, position, save });
  };
  const wantsLast = key && !fresh && options.deal == null;
  const { deal, passed } = wantsLast ? lastWanted(key, options) : { deal: options.deal };

  let note = null;
  const stored = key && deal != null && !fresh ? new Save(key, deal) : null;
  const entry = stored?.read();
  if (entry) {
    const { position, refusal } = await stored.open(entry, connection);
    if (position) {
      const session = await start(position, stored);
      session.takeUp(entry, position);
      return { session };
    }
    note = `The game that you left could not be opened: ${refusal.message}`;
  }

  const position = await connection.ask("deal", { ...source, deal });
  // Games are stored under their id and plain number, so an alias or `007` is looked up again.
  if (source.rules == null && position.variant !== source.variant) {
    return again({}, { variant: position.variant });
  }
  if (deal != null && position.deal !== String(deal)) return again({ deal: position.deal });
  if (deal == null && seek) {
    const found = await seek(source);
    if (found != null) {
      return { ...(await again({ deal: found, fresh: false, proved: true })), passed };
    }
    note = UNPROVED;
  }
  const save = stored ?? (key && new Save(key, position.deal));
  // A deal that is drawn by chance may be one that is under way.
  if (deal == null && save?.read()) return again({ deal: position.deal, fresh: false });
  const session = await start(position, save);
  session.replaces = Boolean(fresh && save?.read());
  if (session.replaces) save.saw(save.read());
  session.proved = Boolean(options.proved);
  return { session, note, passed };
}

function lastWanted(key, { seek, resuming }) {
  const deal = lastDeal(key);
  if (!seek || deal == null) return { deal };
  const entry = new Save(key, deal).read();
  const underWay = entry && !entry.done;
  if ((entry?.proved && entry.status === "playing") || (underWay && resuming)) return { deal };
  return { deal: null, passed: underWay ? deal : null };
}
