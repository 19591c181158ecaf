/**
 * @import { Layout, Spot } from "./layout.js"
 * @import { Palette } from "./palette.js"
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {(pen: Pen, palette: Palette) => void} Paint draws in a square of side 1 around (0, 0)
 */

/** Puts pictures on the cells of one canvas, at one size and in one palette. */
export class Painter {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();

  /**
   * @param {Pen} pen
   * @param {Layout} layout
   * @param {Palette} palette
   */
  constructor(pen, layout, palette) {
    this.pen = pen;
    this.layout = layout;
    this.palette = palette;
  }

  /**
   * Draws something that changes from frame to frame.
   * @param {Spot} spot
   * @param {Paint} paint
   */
  at([column, row], paint) {
    const { left, top, size } = this.layout;
    this.pen.save();
    this.pen.transform(size, 0, 0, size, left + (column + 0.5) * size, top + (row + 0.5) * size);
    paint(this.pen, this.palette);
    this.pen.restore();
  }

  /**
   * Draws something that always looks the same: it is painted once for its key, then copied.
   * @param {Spot} spot
   * @param {string} key
   * @param {Paint} paint
   * @param {number} quarters how far it is turned, clockwise
   */
  stamp(spot, key, paint, quarters = 0) {
    const { left, top, size } = this.layout;
    const sprite = this.#sprites.get(key) ?? this.#paintSprite(key, paint);
    if (quarters === 0) {
      this.pen.drawImage(sprite, left + spot[0] * size, top + spot[1] * size);
      return;
    }
    this.at(spot, (pen) => {
      pen.rotate((quarters * Math.PI) / 2);
      pen.drawImage(sprite, -0.5, -0.5, 1, 1);
    });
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
  tag([column, row], text, colour, opacity = 1) {
    const { pen } = this;
    const { left, top, size } = this.layout;
    const height = Math.round(size * 0.42);
    pen.save();
    pen.font = `700 ${Math.round(height * 0.68)}px system-ui, sans-serif`;
    const width = Math.max(height, pen.measureText(text).width + height * 0.6);
    const x = Math.max(
      0,
      Math.min(pen.canvas.width - width, left + (column + 0.5) * size - width / 2),
    );
    const y = Math.max(
      0,
      Math.min(pen.canvas.height - height, top + (row + 0.5) * size - height / 2),
    );
    pen.globalAlpha = opacity;
    box(pen, x, y, width, height, height / 2, colour);
    pen.fillStyle = "#fff";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillText(text, x + width / 2, y + height * 0.54);
    pen.restore();
  }

  /**
   * @param {string} key
   * @param {Paint} paint
   */
  #paintSprite(key, paint) {
    const { size } = this.layout;
    const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const pen = /** @type {Pen} */ (sprite.getContext("2d"));
    pen.setTransform(size, 0, 0, size, size / 2, size / 2);
    paint(pen, this.palette);
    this.#sprites.set(key, sprite);
    return sprite;
  }
}

/** @type {(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient) => void} */
export function disc(pen, x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number, radius: number, fill: string | CanvasGradient) => void} */
export function box(pen, x, y, width, height, radius, fill) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Strokes lines, each a list of points.
 * @type {(pen: Pen, lines: number[][][], width: number, colour: string) => void}
 */
export function stroke(pen, lines, width, colour) {
  pen.beginPath();
  for (const points of lines) {
    pen.moveTo(points[0][0], points[0][1]);
    for (const [x, y] of points) pen.lineTo(x, y);
  }
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * Evenly spaced colours along a line.
 * @type {(pen: Pen, line: [number, number, number, number], colours: string[]) => CanvasGradient}
 */
export function blend(pen, line, colours) {
  const gradient = pen.createLinearGradient(...line);
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}
