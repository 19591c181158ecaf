import { Chance } from "./chance.js";
import { checkSeed, choose } from "./game.js";
import { Laying } from "./laying.js";
import { dealLevel, MODES } from "./level.js";
import { BAG } from "./pieces.js";

export { TIME_LIMIT } from "./laying.js";
export { HEIGHT, WIDTH } from "./level.js";

/**
 * @param {number} seed
 * @returns {Generator<number, never>}
 */
export function* dealQueue(seed) {
  const chance = new Chance(seed);
  for (;;) yield* chance.shuffle([...BAG]);
}

/** Pipe Rush in the modes Classic and Rush: lay pieces from a queue ahead of the brew. */
export class Rush extends Laying {
  #terms;
  #seed;

  /**
   * @param {import("./game.js").Header} header
   * @param {number} firstLevel later than 1 only in practice
   */
  constructor(header, firstLevel = 1) {
    super();
    this.#terms = choose("mode", header.mode, MODES);
    this.#seed = checkSeed(header.seed);
    this.mode = `${header.mode}`;
    this.level = firstLevel - 1;
    this.fillQueue(dealQueue(this.#seed));
    this.startLevel();
  }

  deal() {
    Object.assign(this, dealLevel(this.#terms, this.#seed, this.level));
  }
}

export default Rush;
