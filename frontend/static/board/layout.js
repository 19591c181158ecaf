import { clockwise } from "../rules/tile.js";

/**
 * @typedef {[number, number]} Spot a column and a row on the screen
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {number} margin room around the board, in cells
 * @property {boolean} [wrap]
 * @property {boolean} [upright] whether the board is shown a quarter turn clockwise
 */

/** Where each cell lies on the screen. Turning or shifting the view is only this mapping. */
export class Layout {
  /** A cell's side and the board's corner, in whole device pixels so that edges stay sharp. */
  size = 1;
  left = 0;
  top = 0;

  /**
   * @param {Shape} shape
   * @param {Spot} shift how far the view of a wrapping board is moved
   */
  constructor(shape, shift = [0, 0]) {
    this.shape = shape;
    this.shift = shift;
    this.columns = shape.upright ? shape.height : shape.width;
    this.rows = shape.upright ? shape.width : shape.height;
  }

  /**
   * Centres the board in a canvas, or under a lens enlarges it and keeps its edges from drifting in.
   * @param {number} width
   * @param {number} height
   * @param {{zoom: number, x: number, y: number}} lens x and y: the part in the middle, from 0 to 1
   */
  fit(width, height, lens = { zoom: 1, x: 0.5, y: 0.5 }) {
    const { margin } = this.shape;
    const whole = Math.min(width / (this.columns + 2 * margin), height / (this.rows + 2 * margin));
    this.size = Math.max(1, Math.floor(whole * lens.zoom));
    /** @type {(room: number, cells: number, middle: number) => number} */
    const corner = (room, cells, middle) => {
      const [length, rim] = [cells * this.size, margin * this.size];
      if (length + 2 * rim <= room) return Math.round((room - length) / 2);
      return Math.round(Math.min(rim, Math.max(room - length - rim, room / 2 - middle * length)));
    };
    this.left = corner(width, this.columns, lens.x);
    this.top = corner(height, this.rows, lens.y);
  }

  /**
   * @param {number} cell
   * @returns {Spot}
   */
  spot(cell) {
    const { width, height, upright } = this.shape;
    const x = modulo(cell + this.shift[0], width);
    const y = modulo(Math.floor(cell / width) + this.shift[1], height);
    return upright ? [height - 1 - y, x] : [x, y];
  }

  /**
   * The cell at a spot. Spots past an edge come round from the other side.
   * @param {Spot} spot
   */
  cellAt([column, row]) {
    const { width, height, upright } = this.shape;
    const [x, y] = upright ? [row, height - 1 - column] : [column, row];
    return modulo(y - this.shift[1], height) * width + modulo(x - this.shift[0], width);
  }

  /**
   * A tile or side as it appears on the screen.
   * @param {number} tile
   */
  shown(tile) {
    return this.shape.upright ? clockwise(tile) : tile;
  }
}

/** @type {(value: number, by: number) => number} */
const modulo = (value, by) => ((value % by) + by) % by;
