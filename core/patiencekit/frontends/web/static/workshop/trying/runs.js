// A draft's jobs of one kind. They are stored with it, so they outlast the page and the connection.
//
// A run is the service's last word on the job, with the `rules` and whatever else it was begun with.

import { ask } from "../../shared/api.js";
import { pause } from "../../shared/dom.js";
import { erase, read, watch, write } from "../drafts/store.js";

const KEPT = 5;
const POLL_MS = 300;
const RETRY_MS = 1000;
const STALLED_MS = 30_000;
const FORGOTTEN = "it was cut short, since whatever ran it has been restarted. Start it again";

export class Runs {
  /** Called when the runs of the open draft may have changed. */
  onchange = () => {};
  #request;
  #drafts;
  /** By job, for those that this tab is asking after: `{done, total, offline, stopping}`. */
  #followed = new Map();

  constructor(request, drafts) {
    this.#request = request;
    this.#drafts = drafts;
    watch(this.#key(""), (id) => id === drafts.current?.id && this.resume());
  }

  /** Those of the open draft, the latest first. */
  get all() {
    const runs = this.#of(this.#drafts.current?.id);
    return runs.map((run) => ({ ...run, ...this.#followed.get(run.job) }));
  }

  /** Throws a Refusal. */
  async start(fields, kept = {}) {
    const { id, text: rules } = this.#drafts.current;
    this.#drafts.update(id);
    const status = await ask(this.#request, { rules, ...fields });
    const earlier = this.#of(id).filter((run) => run.result || run.state === "running");
    write(this.#key(id), [{ ...kept, ...status, rules }, ...earlier].slice(0, KEPT));
    this.resume(id);
  }

  /** Take up again whichever of a draft's jobs were left running. */
  resume(id = this.#drafts.current.id) {
    for (const { job, state } of this.#of(id)) {
      if (state === "running" && !this.#followed.has(job)) this.#follow(id, job);
    }
    this.onchange();
  }

  /** It is asked for until the service has heard it. */
  cancel(id = this.#drafts.current.id) {
    this.resume(id);
    for (const { job } of this.#of(id)) {
      if (this.#followed.has(job)) this.#followed.get(job).stopping = true;
    }
    this.onchange();
  }

  forget(id) {
    erase(this.#key(id));
  }

  async #follow(id, job) {
    const now = { done: 0, total: 0, offline: false, stopping: false };
    this.#followed.set(job, now);
    let status;
    do {
      await pause(now.offline ? RETRY_MS : POLL_MS);
      status = await this.#poll(job, now.stopping);
      now.offline = !status;
      if (status) Object.assign(now, { done: status.done, total: status.total });
      if (status?.state === "running" || !status) this.onchange();
    } while (!status || status.state === "running");
    this.#followed.delete(job);
    const runs = this.#of(id);
    // Another tab may have stored the end already.
    const run = runs.find((run) => run.job === job && run.state === "running");
    if (run) write(this.#key(id), runs.with(runs.indexOf(run), { ...run, ...status }));
    this.onchange();
  }

  /** Null if there was no answer. */
  async #poll(job, stopping) {
    try {
      const signal = AbortSignal.timeout(STALLED_MS);
      return await ask(stopping ? "cancel" : "progress", { job }, { signal });
    } catch ({ code }) {
      return code === "not-found" ? { state: "failed", error: { message: FORGOTTEN } } : null;
    }
  }

  #of(id) {
    return read(this.#key(id)) ?? [];
  }

  #key(id) {
    return `workshop-${this.#request}:${id}`;
  }
}
