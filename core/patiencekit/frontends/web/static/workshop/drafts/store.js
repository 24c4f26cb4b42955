// The workshop's storage. What the browser will not take is held in memory, and tried again.
// It does not use `remember`, which would give up a player's saved games at every keystroke.

import { PREFIX, fits, forget, keysFrom, recall } from "../../shared/storage.js";

const unsaved = new Map();
let report = () => {};

export const read = (key) => unsaved.get(key) ?? recall(key);

/** Whether the browser took it. */
export function write(key, value) {
  unsaved.set(key, value);
  flush();
  return !unsaved.has(key);
}

export function erase(key) {
  unsaved.delete(key);
  forget(key);
  flush();
}

/** Stop trying to store a value that a newer one has overtaken. */
export function withdraw(key) {
  unsaved.delete(key);
}

/** The rest of each key that begins with `start`. */
export function keysAfter(start) {
  const keys = new Set([...unsaved.keys(), ...keysFrom(start)]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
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
  for (const [key, value] of unsaved) if (fits(key, JSON.stringify(value))) unsaved.delete(key);
  report(unsaved.size > 0);
}
