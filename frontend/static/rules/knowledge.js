// What is known for certain about a board's solutions: facts about sides, and the groups of tiles
// that open sides join.

import { countOpenings } from "./tile.js";
import { FITS, FORCED, SHAPES, UNKNOWN } from "./ways.js";

export class Knowledge {
  /**
   * @param {Int16Array} neighbours
   * @param {number[]} ways per cell, its ways but for those that lead only to dead ends
   * @param {number[]} facts per cell
   * @param {number[]} leaders per cell, a tile nearer to its group's leader, or itself
   * @param {number[]} loose per leader, how many of the group's openings are not yet joined
   * @param {number} groups how many there are
   */
  constructor(neighbours, ways, facts, leaders, loose, groups) {
    this.neighbours = neighbours;
    this.ways = ways;
    this.facts = facts;
    this.leaders = leaders;
    this.loose = loose;
    this.groups = groups;
  }

  /**
   * What can be seen at a glance: walls, and where the dead ends are.
   * @param {import("./board.js").Board} board
   */
  static of({ neighbours, tiles: dealt }, tiles = dealt) {
    // All are copies of one array, so that the engine meets one kind and compiles this only once.
    const [loose, ways, facts, leaders] = [
      tiles.slice(),
      tiles.slice(),
      tiles.slice(),
      tiles.slice(),
    ];
    let groups = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      loose[cell] = countOpenings(tiles[cell]);
      if (tiles[cell]) groups++;
    }
    for (let cell = 0; cell < tiles.length; cell++) {
      let walls = 0;
      let onward = 15;
      for (let face = 0; face < 4; face++) {
        const other = neighbours[4 * cell + face];
        if (other < 0) walls |= 1 << face;
        else if (loose[other] === 1) onward ^= 1 << face;
      }
      const closed = tiles[cell] && loose[cell] + 1 < groups ? FITS[onward << 4] : 0;
      ways[cell] = SHAPES[tiles[cell]] & ~closed;
      facts[cell] = walls << 4;
      leaders[cell] = cell;
    }
    return new Knowledge(neighbours, ways, facts, leaders, loose, groups);
  }

  copy() {
    const { neighbours, ways, facts, leaders, loose, groups } = this;
    return new Knowledge(neighbours, ways, facts.slice(), leaders.slice(), loose.slice(), groups);
  }

  /**
   * The ways that agree with the facts about a cell.
   * @param {number} cell
   */
  options(cell) {
    return this.ways[cell] & FITS[this.facts[cell]];
  }

  /** @param {number[]} cells */
  unsettled(cells) {
    return cells.filter((cell) => UNKNOWN[this.facts[cell]]);
  }

  /**
   * The tiles beyond some sides of a cell.
   * @param {number} cell
   * @param {number} sides
   */
  beyond(cell, sides) {
    const others = [];
    for (let face = 0; face < 4; face++) {
      const other = this.neighbours[4 * cell + face];
      if ((sides >> face) & 1 && other >= 0) others.push(other);
    }
    return others;
  }

  /** @param {number} cell */
  leader(cell) {
    const { leaders } = this;
    while (leaders[cell] !== cell) {
      leaders[cell] = leaders[leaders[cell]];
      cell = leaders[cell];
    }
    return cell;
  }

  /**
   * Records that a cell lies one of the ways in `options`, and adds the neighbours that this tells
   * something to `changed`. Returns false if it cannot be so.
   * @param {number} cell
   * @param {number} options
   * @param {number[]} changed
   */
  narrow(cell, options, changed) {
    const { facts } = this;
    const news = FORCED[options] & ~facts[cell];
    if (!news) return options > 0;
    facts[cell] |= news;
    for (let face = 0; face < 4; face++) {
      const fact = (news >> face) & 17;
      if (!fact) continue;
      const other = this.neighbours[4 * cell + face];
      facts[other] |= fact << (face ^ 2);
      changed.push(other);
      if (fact === 1 && !this.#join(cell, other)) return false;
    }
    return true;
  }

  /**
   * What turning a cell one way would do to the groups: "loop", "cut-off" or nothing wrong.
   * @param {number} cell
   * @param {number} way
   */
  fault(cell, way) {
    const joined = [this.leader(cell)];
    let loose = this.loose[joined[0]];
    for (let face = 0; face < 4; face++) {
      if (!(((way & ~this.facts[cell]) >> face) & 1)) continue;
      const leader = this.leader(this.neighbours[4 * cell + face]);
      if (joined.includes(leader)) return "loop";
      joined.push(leader);
      loose += this.loose[leader] - 2;
    }
    return !loose && joined.length < this.groups ? "cut-off" : "";
  }

  /**
   * A cell's options that make no loop and cut off no group.
   * @param {number} cell
   */
  soundOptions(cell) {
    let options = this.options(cell);
    for (let rest = options; rest; rest &= rest - 1) {
      const way = 31 - Math.clz32(rest & -rest);
      if (this.fault(cell, way)) options ^= 1 << way;
    }
    return options;
  }

  /**
   * @param {number} cell
   * @param {number} other
   */
  #join(cell, other) {
    const a = this.leader(cell);
    const b = this.leader(other);
    this.leaders[b] = a;
    this.loose[a] += this.loose[b] - 2;
    this.groups--;
    return a !== b && (this.loose[a] > 0 || this.groups === 1);
  }
}
