/** Pictures that are painted once, and then copied. */

import { traceOutline } from "./form.js";
import { box } from "./shapes.js";

/**
 * @import { Form } from "./form.js"
 * @import { Paint, Pen } from "./painter.js"
 * @typedef {{image: HTMLCanvasElement, look: number}} Sprite
 */

export class Sprites {
  /** @type {Map<string, Sprite>} */
  #painted = new Map();

  /**
   * @param {number} size a cell's side in pixels
   * @param {import("./palette.js").Palette} palette
   */
  constructor(size, palette) {
    this.size = size;
    this.palette = palette;
  }

  /**
   * Something on a tile. Its middle is the tile's, and it is an even number of pixels wider or
   * narrower than a cell.
   * @param {Form} form
   * @param {string} key
   * @param {Paint} paint
   * @param {number} bleed how far it goes past the tile's sides; with none, it is cut off at them
   */
  tile(form, key, paint, bleed) {
    const known = this.#painted.get(form.key + key);
    if (known) return known;
    const { size } = this;
    const scale = size * form.gauge;
    const [width, height] = form.extent.map(
      (half) => size + 2 * Math.ceil((half + bleed) * scale - size / 2),
    );
    return this.#paint(form.key + key, width, height, (pen) => {
      pen.scale(scale, scale);
      // Tiles lie on whole pixels, so they overlap by one rather than leave a gap.
      if (form.key && !bleed) {
        traceOutline(pen, form, -0.7 / scale);
        pen.clip();
        pen.beginPath();
      }
      paint(pen, this.palette, form);
    });
  }

  /**
   * White words on a coloured pill.
   * @type {(ruler: Pen, text: string, colour: string) => Sprite}
   */
  tag(ruler, text, colour) {
    const known = this.#painted.get(colour + text);
    if (known) return known;
    const height = Math.ceil(this.size * 0.42);
    const font = `700 ${Math.round(height * 0.68)}px system-ui, sans-serif`;
    ruler.font = font;
    const width = Math.ceil(Math.max(height, ruler.measureText(text).width + height * 0.6));
    return this.#paint(colour + text, width, height, (pen) => {
      box(pen, -width / 2, -height / 2, width, height, height / 2, colour);
      Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
      pen.fillText(text, 0, height * 0.04);
    });
  }

  /** @type {(key: string, width: number, height: number, paint: (pen: Pen) => void) => Sprite} */
  #paint(key, width, height, paint) {
    const image = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {Pen} */ (image.getContext("2d"));
    pen.translate(width / 2, height / 2);
    paint(pen);
    const sprite = { image, look: (this.#painted.size + 1) << 8 };
    this.#painted.set(key, sprite);
    return sprite;
  }
}
