// The time that a game has been played for.

export class Clock {
  #before = 0;
  #since = null;

  get running() {
    return this.#since != null;
  }

  get ms() {
    return Math.round(this.#before + (this.running ? performance.now() - this.#since : 0));
  }

  set(ms, running = this.running) {
    this.#before = ms;
    this.#since = running ? performance.now() : null;
  }

  run(running) {
    this.set(this.ms, running);
  }
}

/** `4:07`, or `1:04:07` from an hour on. */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
