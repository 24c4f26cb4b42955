// The transport of an exported site. Searches have an engine of their own, so that play never waits.

import { Engine } from "./engine.js";
import { SEARCHES } from "./manifest.js";
import { keepCompiled, loadParts } from "./parts.js";

const listeners = [];
let progress = null;
let loading = null;

function report(now) {
  progress = now;
  for (const listener of listeners) listener(now);
}

function parts() {
  loading ??= loadParts(report).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

const [playing, searching] = [new Engine(parts), new Engine(parts)];
let warming = null;

/** Once there is a game to look at, make the first hint and the next visit quick. */
async function warm(game) {
  await searching.run({ task: "answer", request: "hint", fields: { game, seconds: 0.01 } });
  await keepCompiled(() => searching.run({ task: "compile" }));
}

export const transport = {
  async send(request, fields, { signal } = {}) {
    const engine = SEARCHES.includes(request) ? searching : playing;
    try {
      const reply = await engine.run({ task: "answer", request, fields }, signal);
      progress = null;
      if (reply.game) warming ??= warm(reply.game).catch(console.warn);
      return reply;
    } catch (error) {
      if (signal?.aborted) throw error;
      const message = `the game could not be loaded (${error.message}). Nothing is lost: try again`;
      return { error: { code: "offline", message } };
    }
  },

  watchLoading(listener) {
    listeners.push(listener);
    if (progress) listener(progress);
  },
};
