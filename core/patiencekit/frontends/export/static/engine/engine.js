// One Web Worker, which does one task at a time. If it fails, the next task starts another.

const SCRIPT = new URL("worker.js", import.meta.url);
/** How long a cancelled search has to stop by itself, which saves starting Python again. */
const GRACE_MS = 2000;

function spawn() {
  // A page may take the component from another origin, but not a worker's first script.
  const importer = new Blob([`import ${JSON.stringify(SCRIPT)};`], { type: "text/javascript" });
  const address = SCRIPT.origin === location.origin ? SCRIPT : URL.createObjectURL(importer);
  return new Worker(address, { type: "module" });
}

export class Engine {
  #parts;
  #worker = null;
  #queue = Promise.resolve();
  #fail = () => {};

  /** `parts` resolves to what the worker starts from. */
  constructor(parts) {
    this.#parts = parts;
  }

  /** The result of a task of worker.js. An abort rejects at once, and stops the work soon after. */
  run(message, signal) {
    const turn = this.#queue.then(() => this.#run(message, signal));
    this.#queue = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      turn.then(resolve, reject);
    });
  }

  async #run(message, signal) {
    if (!this.#worker) await this.#start();
    signal?.throwIfAborted();
    const token = URL.createObjectURL(new Blob());
    let timer;
    const cancel = () => {
      URL.revokeObjectURL(token);
      timer = setTimeout(() => this.#fail("the search did not stop"), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await this.#post({ ...message, token });
    } finally {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(timer);
      URL.revokeObjectURL(token);
    }
  }

  async #start() {
    const parts = await this.#parts();
    this.#worker = spawn();
    await this.#post({ task: "start", ...parts });
  }

  #post(message) {
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#fail = (why) => {
        worker.terminate();
        this.#worker = null;
        reject(new Error(why));
      };
      worker.onmessage = ({ data }) =>
        data.failure ? this.#fail(data.failure) : resolve(data.result);
      worker.onerror = ({ message }) => this.#fail(message ?? "its script could not be loaded");
      worker.postMessage(message);
    });
  }
}
