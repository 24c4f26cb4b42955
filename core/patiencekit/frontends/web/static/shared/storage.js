// What the browser remembers. Where storage is shut off, everything works but that.

export const PREFIX = "patiencekit:";
const GAME = "game:";
const KEPT = { done: 100, unfinished: 500 };

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Whether it could be stored. Games make room: those that are done first, the oldest first. */
export function remember(key, value) {
  try {
    const another = key.startsWith(GAME) && localStorage.getItem(PREFIX + key) == null;
    const text = JSON.stringify(value);
    if (!fits(key, text) && !fitsInPlaceOfGames(key, text)) return false;
    if (another) forgetSurplus(key);
    return true;
  } catch {
    return false;
  }
}

export function forget(key) {
  if (recall(key) != null) localStorage.removeItem(PREFIX + key);
}

/** The stored keys that begin so. */
export function keysFrom(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The ids of the games that were played last, the latest first. */
export function recentGames() {
  const ids = storedGames().map(({ key }) => key.split(":")[1]);
  return [...new Set(ids)].filter((id) => !id.startsWith("#"));
}

/** Each stored deal as `{key, at, done}`, the latest first. */
export function storedGames() {
  const games = keysFrom(GAME).map((key) => {
    const { at = 0, done = false } = recall(key) ?? {};
    return { key, at, done };
  });
  return games.sort((a, b) => b.at - a.at);
}

/** Store a text if there is room for it as things are. */
export function fits(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The other games in two lists, each with the latest first. */
function gamesBeside(key) {
  const games = storedGames().filter((game) => game.key !== key);
  return {
    done: games.filter((game) => game.done),
    unfinished: games.filter((game) => !game.done),
  };
}

/** If even that is not enough, the games are put back. */
function fitsInPlaceOfGames(key, text) {
  const { done, unfinished } = gamesBeside(key);
  const oldestQuarter = unfinished.slice(Math.ceil(unfinished.length * 0.75));
  const taken = new Map();
  for (const game of [...oldestQuarter, ...done].reverse()) {
    taken.set(game.key, localStorage.getItem(PREFIX + game.key));
    localStorage.removeItem(PREFIX + game.key);
    if (fits(key, text)) return true;
  }
  for (const [name, game] of taken) fits(name, game);
  return false;
}

function forgetSurplus(key) {
  for (const [kind, games] of Object.entries(gamesBeside(key))) {
    for (const game of games.slice(KEPT[kind])) localStorage.removeItem(PREFIX + game.key);
  }
}
