// The workshop's storage. What the browser will not take is held in memory, and tried again.
// It does not use `remember`, which would give up a player's saved games at every keystroke.

const PREFIX = "patiencekit:";
const unsaved = new Map();
let report = () => {};

/** What the browser holds, which another tab may have written. */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export const read = (key) => unsaved.get(key) ?? stored(key);

/** Whether the browser took it. */
export function write(key, value) {
  unsaved.set(key, value);
  flush();
  return !unsaved.has(key);
}

export function erase(key) {
  unsaved.delete(key);
  if (stored(key) != null) localStorage.removeItem(PREFIX + key);
  flush();
}

/** Stop trying to store a value that a newer one has overtaken. */
export function withdraw(key) {
  unsaved.delete(key);
}

/** The rest of each key that begins with `start`. */
export function keysAfter(start) {
  const names = [...unsaved.keys()].map((key) => PREFIX + key);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Storage is shut off, which the first write reports.
  }
  const whole = PREFIX + start;
  return [...new Set(names)]
    .filter((name) => name.startsWith(whole))
    .map((name) => name.slice(whole.length));
}

/** Hear the rest of each key that begins with `start`, when another tab changes it. */
export function watch(start, listener) {
  const whole = PREFIX + start;
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(whole)) listener(key.slice(whole.length));
  });
}

/** Hear after every write whether anything is left that the browser did not take. */
export function watchUnsaved(listener) {
  report = listener;
}

function flush() {
  for (const [key, value] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      // It stays among the unsaved.
    }
  }
  report(unsaved.size > 0);
}
