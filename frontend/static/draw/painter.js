import { Picture } from "./picture.js";
import { box } from "./shapes.js";

/**
 * @import { Layout, Spot } from "../board/layout.js"
 * @import { Palette } from "./palette.js"
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {(pen: Pen, palette: Palette) => void} Paint draws in a square of side 1 around (0, 0)
 */

/** How far a turning tile's corners reach from its middle. */
const CORNER = 0.71;

/** Puts pictures on the cells of one canvas, at one size and in one palette. */
export class Painter {
  /** For what is drawn from now on. */
  opacity = 1;
  /** @type {Map<string, {image: HTMLCanvasElement, look: number}>} */
  #sprites = new Map();
  #picture;

  /**
   * @param {Pen} pen
   * @param {Layout} layout
   * @param {Palette} palette
   */
  constructor(pen, layout, palette) {
    this.pen = pen;
    this.layout = layout;
    this.palette = palette;
    this.#picture = new Picture(pen, layout);
  }

  /** Ends a frame. Nothing reaches the canvas before this. */
  finish(whole = false) {
    this.#picture.show(whole);
  }

  /** Starts afresh after the board has moved. */
  followLayout() {
    this.#picture = new Picture(this.pen, this.layout);
  }

  /**
   * Draws something that changes from frame to frame.
   * @param {Spot} spot
   * @param {Paint} paint
   * @param {number} reach how far it goes from the spot's middle, in cells
   */
  at([column, row], paint, reach = 0.5) {
    const [x, y] = [column + 0.5, row + 0.5];
    this.#addPaint([x - reach, y - reach, x + reach, y + reach], null, x, y, (pen, palette) => {
      // Whatever strayed into other cells would never be wiped.
      pen.beginPath();
      pen.rect(-reach, -reach, 2 * reach, 2 * reach);
      pen.clip();
      paint(pen, palette);
    });
  }

  /**
   * Draws something that never changes and may lie anywhere. Its (0, 0) is the board's corner.
   * @param {Paint} paint
   */
  onBoard(paint) {
    const { columns, rows } = this.layout;
    this.#addPaint([-1, -1, columns + 1, rows + 1], 1, 0, 0, paint);
  }

  /**
   * Draws something that always looks the same: it is painted once for its key, then copied.
   * @param {Spot} spot
   * @param {string} key
   * @param {Paint} paint
   * @param {number} quarters how far it is turned, clockwise
   */
  stamp(spot, key, paint, quarters = 0) {
    const { size } = this.layout;
    const sprite = this.#sprites.get(key) ?? this.#paintSprite(key, size, size, size, paint);
    if (quarters === 0) return this.#addSprite(sprite, spot[0], spot[1]);
    /** @type {Paint} */
    const turned = (pen) => {
      pen.rotate((quarters * Math.PI) / 2);
      pen.drawImage(sprite.image, -0.5, -0.5, 1, 1);
    };
    this.at(spot, turned, CORNER);
  }

  /**
   * Calls back for each spot in view, and for a rim of spots around the board.
   * @param {(spot: Spot, cell: number) => void} visit
   */
  eachSpot(visit, rim = 0) {
    const { left, top, size, columns, rows } = this.layout;
    const { width, height } = this.pen.canvas;
    const lastColumn = Math.min(columns + rim, (width - left) / size);
    const lastRow = Math.min(rows + rim, (height - top) / size);
    for (let row = Math.max(0 - rim, Math.floor(-top / size)); row < lastRow; row++) {
      for (
        let column = Math.max(0 - rim, Math.floor(-left / size));
        column < lastColumn;
        column++
      ) {
        visit([column, row], this.layout.cellAt([column, row]));
      }
    }
  }

  /**
   * White words on a coloured pill, kept inside the canvas.
   * @param {Spot} spot
   * @param {string} text
   * @param {string} colour
   */
  tag([column, row], text, colour) {
    const { left, top, size } = this.layout;
    const { canvas } = this.pen;
    const sprite = this.#sprites.get(colour + text) ?? this.#paintTag(text, colour);
    const { width, height } = sprite.image;
    const x = Math.max(0, Math.min(canvas.width - width, left + (column + 0.5) * size - width / 2));
    const y = Math.max(0, Math.min(canvas.height - height, top + (row + 0.5) * size - height / 2));
    this.#addSprite(sprite, (x - left) / size, (y - top) / size);
  }

  /** @type {(area: import("./picture.js").Area, look: number | null, x: number, y: number, paint: Paint) => void} */
  #addPaint(area, look, x, y, paint) {
    const { pen, opacity } = this;
    const { left, top, size } = this.layout;
    this.#picture.add(area, look, () => {
      pen.save();
      pen.globalAlpha = opacity;
      pen.transform(size, 0, 0, size, left + x * size, top + y * size);
      paint(pen, this.palette);
      pen.restore();
    });
  }

  /** @type {(sprite: {image: HTMLCanvasElement, look: number}, column: number, row: number) => void} */
  #addSprite({ image, look }, column, row) {
    const { pen, opacity } = this;
    const { left, top, size } = this.layout;
    // On whole pixels, a copy is sharp and quick.
    const [x, y] = [Math.round(column * size), Math.round(row * size)];
    const placed =
      look + Math.imul(x, 0x85ebca6b) + Math.imul(y, 0xc2b2ae35) + Math.round(opacity * 255);
    this.#picture.add(
      [x / size, y / size, (x + image.width) / size, (y + image.height) / size],
      placed,
      () => {
        pen.globalAlpha = opacity;
        pen.drawImage(image, left + x, top + y);
      },
    );
  }

  /**
   * @param {string} text
   * @param {string} colour
   */
  #paintTag(text, colour) {
    const height = Math.ceil(this.layout.size * 0.42);
    const font = `700 ${Math.round(height * 0.68)}px system-ui, sans-serif`;
    this.pen.font = font;
    const width = Math.ceil(Math.max(height, this.pen.measureText(text).width + height * 0.6));
    return this.#paintSprite(colour + text, width, height, 1, (pen) => {
      box(pen, -width / 2, -height / 2, width, height, height / 2, colour);
      Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
      pen.fillText(text, 0, height * 0.04);
    });
  }

  /**
   * @param {string} key
   * @param {number} width
   * @param {number} height
   * @param {number} scale
   * @param {Paint} paint
   */
  #paintSprite(key, width, height, scale, paint) {
    const image = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {Pen} */ (image.getContext("2d"));
    pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    paint(pen, this.palette);
    const sprite = { image, look: (this.#sprites.size + 1) << 8 };
    this.#sprites.set(key, sprite);
    return sprite;
  }
}
