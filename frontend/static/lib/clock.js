/** A game's clock, in whole milliseconds. It starts held. */
export class Clock {
  running = false;
  #time;
  #since = 0;
  #steady;

  constructor(time = 0, steady = () => performance.now()) {
    this.#time = time;
    this.#steady = steady;
  }

  now() {
    return Math.floor(this.#time + (this.running ? this.#steady() - this.#since : 0));
  }

  run() {
    this.set(this.now());
    this.running = true;
  }

  hold() {
    this.set(this.now());
    this.running = false;
  }

  /** @param {number} time */
  set(time) {
    this.#time = time;
    this.#since = this.#steady();
  }
}
