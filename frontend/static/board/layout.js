import { SQUARE_FORM } from "../draw/form.js";
import { clockwise, DOWN, LEFT, RIGHT, UP } from "../rules/tile.js";

/**
 * @import { Point, Seat, Shape, Spot } from "../draw/drawing.js"
 *
 * @typedef {object} Seating where a grid puts its tiles, at any size
 * @property {number} columns the board's width on the screen, in cells
 * @property {number} rows
 * @property {Seat[]} seats by cell
 * @property {Seat[]} glimpses the tiles that show again across a wrapping board's edges
 * @property {number[][]} lines the cells that keys and screen readers visit, row by row
 * @property {(cell: number) => {row: number, column: number}} place as it is spoken, from 1
 * @property {(point: Point) => number} cellAt -1 where there is none
 */

/** @type {(value: number, by: number) => number} */
const modulo = (value, by) => ((value % by) + by) % by;

/** @type {(shape: Shape, shift: Point) => Seating} */
function seatSquares({ width, height, upright, wrap }, shift) {
  const [columns, rows] = upright ? [height, width] : [width, height];
  /** @type {Pick<Seating, "seats" | "glimpses" | "lines">} */
  const { seats, glimpses, lines } = { seats: [], glimpses: [], lines: [] };
  const rim = wrap ? 1 : 0;
  for (let row = 0 - rim; row < rows + rim; row++) {
    for (let column = 0 - rim; column < columns + rim; column++) {
      const [x, y] = upright ? [row, height - 1 - column] : [column, row];
      const cell = modulo(y - shift[1], height) * width + modulo(x - shift[0], width);
      if (column < 0 || row < 0 || column >= columns || row >= rows) {
        glimpses.push({ spot: [column, row], cell, edge: 0 });
        continue;
      }
      const edge =
        (column === 0 ? LEFT : 0) |
        (column === columns - 1 ? RIGHT : 0) |
        (row === 0 ? UP : 0) |
        (row === rows - 1 ? DOWN : 0);
      seats[cell] = { spot: [column, row], cell, edge };
      lines[row] ??= [];
      lines[row].push(cell);
    }
  }
  return {
    ...{ columns, rows, seats, glimpses, lines },
    place: (cell) => ({ row: seats[cell].spot[1] + 1, column: seats[cell].spot[0] + 1 }),
    cellAt: ([x, y]) => lines[Math.floor(y)]?.[Math.floor(x)] ?? -1,
  };
}

/**
 * Where each cell lies on the screen. Points are in cells from the board's top left corner.
 * Shifting and zooming the view are only this mapping.
 */
export class Layout {
  /** A cell's side and the board's corner, in whole device pixels so that edges stay sharp. */
  size = 1;
  left = 0;
  top = 0;

  /**
   * @param {Shape} shape
   * @param {Point} shift how many columns and rows the view of a wrapping board is moved
   */
  constructor(shape, shift = [0, 0], seating = seatSquares(shape, shift)) {
    this.shape = shape;
    this.shift = shift;
    this.columns = seating.columns;
    this.rows = seating.rows;
    this.seats = seating.seats;
    this.glimpses = seating.glimpses;
    this.lines = seating.lines;
    this.place = seating.place;
    this.cellAt = seating.cellAt;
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
    return [...this.seats[cell].spot];
  }

  /** @param {number} cell */
  form(cell) {
    return this.seats[cell].spot[2] ?? SQUARE_FORM;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  centre(cell) {
    const [x, y] = this.seats[cell].spot;
    return [x + 0.5, y + 0.5];
  }

  /**
   * A cell's corners, anticlockwise.
   * @param {number} cell
   * @returns {Point[]}
   */
  outline(cell) {
    const [[x, y], { corners, gauge }] = [this.centre(cell), this.form(cell)];
    return corners.map(([across, down]) => [x + across * gauge, y + down * gauge]);
  }

  /**
   * By face, the way that a pipe runs from a cell's centre to that side. Each is 1 long.
   * @param {number} cell
   * @returns {Point[]}
   */
  directions(cell) {
    return this.form(cell).middles.map(([x, y]) => [x / Math.hypot(x, y), y / Math.hypot(x, y)]);
  }

  /**
   * The face of a cell's side that is nearest to a point in it.
   * @type {(cell: number, point: Point) => number}
   */
  faceNear(cell, [x, y]) {
    const [left, top] = this.centre(cell);
    const outwards = this.form(cell).normals.map(([a, b]) => a * (x - left) + b * (y - top));
    return outwards.indexOf(Math.max(...outwards));
  }

  /**
   * Where an arrow key leads: along the row, or to the nearest cell of the next one.
   * @param {number} cell
   * @param {Point} step an infinite one goes to the row's end
   */
  walk(cell, [across, down]) {
    const { lines } = this;
    /** @type {(index: number, by: number, count: number) => number} */
    const moved = (index, by, count) =>
      this.shape.wrap && Number.isFinite(by)
        ? modulo(index + by, count)
        : Math.max(0, Math.min(count - 1, index + by));
    const { row, column } = this.place(cell);
    const line = lines[moved(row - 1, down, lines.length)];
    if (across) return line[moved(line.indexOf(cell), across, line.length)];
    // Of two that are as near, the one in the same column wins, so that the way down does not drift.
    const distances = line.map(
      (other) =>
        Math.abs(this.centre(other)[0] - this.centre(cell)[0]) +
        Math.abs(this.place(other).column - column) / 1000,
    );
    return line[distances.indexOf(Math.min(...distances))];
  }

  /**
   * A tile or side as it appears on the screen.
   * @param {number} tile
   */
  shown(tile) {
    return this.shape.upright ? clockwise(tile) : tile;
  }
}
