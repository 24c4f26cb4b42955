// Jobs, carried out one after another. A job is `{act}`, with whatever else its owner adds.

export class Queue {
  #waiting = [];
  #running = false;
  #hooks;

  /** No job starts before `ready` resolves. `failed(error, job)` hears what one throws. */
  constructor({ ready, busy, failed }) {
    this.#hooks = { ready, busy, failed };
  }

  get idle() {
    return !this.#running;
  }

  /** Resolves, once the job is over or withdrawn, to whether it succeeded. It never rejects. */
  add(job) {
    return new Promise((resolve) => {
      this.#waiting.push({ job, resolve });
      if (!this.#running) this.#run();
    });
  }

  /** Take out the `unwanted` jobs among those that come before the first `barrier`. */
  withdraw(unwanted, barrier) {
    const end = this.#waiting.findIndex(({ job }) => barrier(job));
    const before = end < 0 ? this.#waiting : this.#waiting.slice(0, end);
    const taken = before.filter(({ job }) => unwanted(job));
    this.#waiting = this.#waiting.filter((entry) => !taken.includes(entry));
    for (const { resolve } of taken) resolve(false);
    return taken.map(({ job }) => job);
  }

  async #run() {
    const { ready, busy, failed } = this.#hooks;
    this.#running = true;
    busy(true);
    await ready;
    while (this.#waiting.length) {
      const { job, resolve } = this.#waiting.shift();
      try {
        await job.act();
        resolve(true);
      } catch (error) {
        resolve(false);
        failed(error, job);
      }
    }
    this.#running = false;
    busy(false);
  }
}
