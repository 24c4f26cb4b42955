// A table's requests, with a sign while one is slow and an end to one that is never answered.
// Each request carries the whole game, so making it again can never double a move.

import { Refusal, ask, watchLoading } from "../shared/api.js";

const SIGN_MS = 1500;
const TIMEOUT_MS = 30_000;

/** Whether the same request may well succeed later. */
export const passing = (error) => ["offline", "timeout", "busy"].includes(error.code);

/** `{done, total}` from the first word of an engine that loads in the browser to its first reply. */
let loading = null;
/** For each request that waits, what starts its timers anew. */
const restarts = new Set();

function setLoading(progress) {
  if (!loading && !progress) return;
  loading = progress;
  for (const restart of restarts) restart();
}

/** Listen to the transport in use, which an embedder may have replaced since the last call. */
export const watchEngine = () => watchLoading(setLoading);

export class Connection {
  #notices;
  #signs = new Map();

  constructor(notices) {
    this.#notices = notices;
  }

  /**
   * A search gives the `sign` to show from the start, as `{text, cancel}`, and has more time.
   * Nobody waits for an `unseen` request.
   */
  async ask(request, fields, { signal, sign, unseen } = {}) {
    if (unseen) return ask(request, fields);
    const controller = new AbortController();
    let reject;
    const ended = new Promise((_, rejecting) => (reject = rejecting));
    // A transport need not heed its signal, so the wait is ended here.
    const end = (code, message) => {
      reject(new Refusal({ code, message }));
      controller.abort();
    };
    const cancel = () => end("cancelled", "the request was cancelled");
    const giveUp = () => end("timeout", "no answer has come. Nothing is lost");
    const show = (shown) => this.#show(controller, shown);
    let timers = [];
    // A server that still answers may have been told to search for far longer than is usual.
    const allowSearch = async () => {
      const about = await this.ask("about").catch(() => null);
      if (!restarts.has(restart)) return;
      if (!about) return giveUp();
      timers.push(setTimeout(giveUp, TIMEOUT_MS + 1000 * about.limits.search_seconds));
    };
    const restart = () => {
      timers.forEach(clearTimeout);
      show(loading ? { loading } : sign);
      if (loading) return;
      timers = [setTimeout(sign ? allowSearch : giveUp, TIMEOUT_MS)];
      if (!sign) timers.push(setTimeout(show, SIGN_MS, { text: "Waiting for an answer…" }));
    };
    restarts.add(restart);
    restart();
    signal?.addEventListener("abort", cancel);
    try {
      return await Promise.race([ended, ask(request, fields, { signal: controller.signal })]);
    } finally {
      signal?.removeEventListener("abort", cancel);
      restarts.delete(restart);
      timers.forEach(clearTimeout);
      show(null);
      if (!controller.signal.aborted) setLoading(null);
    }
  }

  #show(request, sign) {
    if (sign) this.#signs.set(request, sign);
    else this.#signs.delete(request);
    this.#notices.wait([...this.#signs.values()].at(-1));
  }
}
