// A random spanning tree of a grid, rooted at the pump: the solved layout of a dealt board.

import { countOpenings } from "./tile.js";

export class Tree {
  /**
   * Grows the tree. Each new pipe carries on from the newest tile `runs` times in 100, which makes
   * long runs, and otherwise sprouts from any tile, which makes branches.
   * @param {import("./board.js").Board} grid
   * @param {import("./chance.js").Chance} chance
   * @param {number} runs
   * @param {number} maxOpenings
   */
  constructor(grid, chance, runs, maxOpenings) {
    this.grid = grid;
    this.chance = chance;
    this.maxOpenings = maxOpenings;
    /** @type {number[]} */
    this.tiles = Array(grid.tiles.length).fill(0);
    /** Per cell, which of its four neighbours is next on the way to the pump. */
    this.homeward = Array(grid.tiles.length).fill(-1);
    do this.#grow(runs);
    while (this.tiles.includes(0)); // rarely, tiles with no opening to spare shut a cell out
  }

  /**
   * Feeds a cell from another neighbour, if one can. The tree stays a tree.
   * @param {number} cell
   */
  regraft(cell) {
    const { tiles, homeward } = this;
    const first = this.chance.below(4);
    for (let turn = 0; turn < 4; turn++) {
      const face = (first + turn) & 3;
      const other = this.grid.neighbours[4 * cell + face];
      if (other < 0 || (tiles[cell] >> face) & 1) continue;
      if (countOpenings(tiles[other]) === this.maxOpenings || this.#feeds(cell, other)) continue;
      this.#toggle(cell, homeward[cell]);
      this.#toggle(cell, face);
      homeward[cell] = face;
      return true;
    }
    return false;
  }

  /** @param {number} runs */
  #grow(runs) {
    const { grid, chance, tiles } = this;
    tiles.fill(0);
    const growing = [grid.pump];
    const free = [0, 0, 0, 0];
    while (growing.length) {
      const index = chance.below(100) < runs ? growing.length - 1 : chance.below(growing.length);
      const cell = growing[index];
      let count = 0;
      for (let face = 0; face < 4; face++) {
        const other = grid.neighbours[4 * cell + face];
        if (other >= 0 && !tiles[other]) free[count++] = face;
      }
      if (!count || countOpenings(tiles[cell]) === this.maxOpenings) {
        growing[index] = growing[growing.length - 1];
        growing.pop();
        continue;
      }
      const face = free[chance.below(count)];
      const other = grid.neighbours[4 * cell + face];
      this.#toggle(cell, face);
      this.homeward[other] = face ^ 2;
      growing.push(other);
    }
  }

  /**
   * Lays or lifts the pipe between a cell and one of its neighbours.
   * @param {number} cell
   * @param {number} face
   */
  #toggle(cell, face) {
    this.tiles[cell] ^= 1 << face;
    this.tiles[this.grid.neighbours[4 * cell + face]] ^= 1 << (face ^ 2);
  }

  /**
   * Whether the way from the pump to `other` runs through `cell`.
   * @param {number} cell
   * @param {number} other
   */
  #feeds(cell, other) {
    const { pump, neighbours } = this.grid;
    while (other !== cell && other !== pump) other = neighbours[4 * other + this.homeward[other]];
    return other === cell;
  }
}
