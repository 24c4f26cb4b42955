// What the browser remembers. Where storage is shut off, everything works but that.

const PREFIX = "patiencekit:";
const GAME = `${PREFIX}game:`;
const KEPT_GAMES = 200;

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Whether it could be stored. The games played longest ago make room. */
export function remember(key, value) {
  try {
    const games = Object.keys(localStorage).filter((name) => name.startsWith(GAME));
    if (games.length > KEPT_GAMES) forgetOldest(games, games.length - KEPT_GAMES);
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      forgetOldest(games, Math.floor(games.length / 4));
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}

function forgetOldest(games, count) {
  const aged = games.map((name) => [recall(name.slice(PREFIX.length))?.at ?? 0, name]);
  aged.sort((a, b) => a[0] - b[0]);
  for (const [, name] of aged.slice(0, count)) localStorage.removeItem(name);
}

/** The ids of the games that were played last, the latest first. */
export function recentGames() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(GAME));
    const at = (name) => recall(name.slice(PREFIX.length))?.at ?? 0;
    const ids = names.sort((a, b) => at(b) - at(a)).map((name) => name.split(":")[2]);
    return [...new Set(ids)].filter((id) => !id.startsWith("#"));
  } catch {
    return [];
  }
}
