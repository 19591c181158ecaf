/** The seeded generator (mulberry32) that every deal comes from. */
export class Chance {
  #state;

  /** @param {number} seed taken modulo 2³² */
  constructor(seed) {
    this.#state = seed | 0;
  }

  next() {
    const state = (this.#state + 0x6d2b79f5) | 0;
    this.#state = state;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return (t ^ (t >>> 14)) >>> 0;
  }

  /** @param {number} limit */
  below(limit) {
    return this.next() % limit;
  }

  /**
   * Shuffles `items` in place and returns them.
   * @template T
   * @param {T[]} items
   */
  shuffle(items) {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
