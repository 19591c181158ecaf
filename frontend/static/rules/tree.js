// A random spanning tree of a grid, rooted at the pump: the solved layout of a dealt board.

import { countOpenings } from "./tile.js";
import { keepingLatest, SQUARE } from "./tiling.js";

/**
 * By cell. A hexagon may have one opening more than `most`, and an octagon two.
 * @type {(tiling: import("./tiling.js").Tiling, most: number) => Uint8Array}
 */
const openingLimits = keepingLatest(({ sides }, most) =>
  sides.map((count) => most + Math.max(0, (count - 4) / 2)),
);

export class Tree {
  #limits;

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
    this.#limits = openingLimits(grid.tiling, maxOpenings);
    /** @type {number[]} */
    this.tiles = Array(grid.tiles.length).fill(0);
    /** Per cell, the face that leads towards the pump. */
    this.homeward = Array(grid.tiles.length).fill(-1);
    this.#grow(runs, [grid.pump], this.#limits);
    // Tiles with no opening to spare can shut a cell out. That is rare only among squares.
    while (this.tiles.some((tile, cell) => !tile && grid.tiles[cell])) {
      if (grid.grid === SQUARE) {
        this.tiles.fill(0);
        this.#grow(runs, [grid.pump], this.#limits);
      } else {
        const grown = [...this.tiles.keys()].filter((cell) => this.tiles[cell]);
        this.#grow(runs, grown, grid.tiling.sides);
      }
    }
  }

  /**
   * Feeds a cell from another neighbour, if one can. The tree stays a tree.
   * @param {number} cell
   */
  regraft(cell) {
    const { tiles, homeward } = this;
    const { stride, sides } = this.grid.tiling;
    const first = this.chance.below(sides[cell]);
    for (let turn = 0; turn < sides[cell]; turn++) {
      const face = (first + turn) % sides[cell];
      const other = this.grid.neighbours[stride * cell + face];
      if (other < 0 || (tiles[cell] >> face) & 1) continue;
      if (countOpenings(tiles[other]) >= this.#limits[other] || this.#feeds(cell, other)) continue;
      this.#toggle(cell, homeward[cell]);
      this.#toggle(cell, face);
      homeward[cell] = face;
      return true;
    }
    return false;
  }

  /** @type {(runs: number, growing: number[], limits: Uint8Array) => void} */
  #grow(runs, growing, limits) {
    const { grid, chance, tiles, homeward } = this;
    const { neighbours } = grid;
    const { stride, backs } = grid.tiling;
    const free = Array(stride).fill(0);
    while (growing.length) {
      const index = chance.below(100) < runs ? growing.length - 1 : chance.below(growing.length);
      const cell = growing[index];
      let count = 0;
      for (let face = 0; face < stride; face++) {
        const other = neighbours[stride * cell + face];
        if (other >= 0 && !tiles[other]) free[count++] = face;
      }
      if (!count || countOpenings(tiles[cell]) >= limits[cell]) {
        growing[index] = growing[growing.length - 1];
        growing.pop();
        continue;
      }
      const face = free[chance.below(count)];
      const other = neighbours[stride * cell + face];
      homeward[other] = backs[stride * cell + face];
      tiles[cell] |= 1 << face;
      tiles[other] = 1 << homeward[other];
      growing.push(other);
    }
  }

  /**
   * Lays or lifts the pipe between a cell and one of its neighbours.
   * @param {number} cell
   * @param {number} face
   */
  #toggle(cell, face) {
    const { neighbours, tiling } = this.grid;
    const place = tiling.stride * cell + face;
    this.tiles[cell] ^= 1 << face;
    this.tiles[neighbours[place]] ^= 1 << tiling.backs[place];
  }

  /**
   * Whether the way from the pump to `other` runs through `cell`.
   * @param {number} cell
   * @param {number} other
   */
  #feeds(cell, other) {
    const { pump, neighbours, tiling } = this.grid;
    while (other !== cell && other !== pump) {
      other = neighbours[tiling.stride * other + this.homeward[other]];
    }
    return other === cell;
  }
}
