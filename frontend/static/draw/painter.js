import { SQUARE_FORM } from "./form.js";
import { Picture } from "./picture.js";
import { Sprites } from "./sprites.js";

/**
 * @import { Seat, Spot, View } from "./drawing.js"
 * @import { Form } from "./form.js"
 * @import { Palette } from "./palette.js"
 * @import { Area } from "./picture.js"
 * @import { Sprite } from "./sprites.js"
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {(pen: Pen, palette: Palette, form: Form) => void} Paint draws around a tile's centre,
 *   in the lengths of its form: a square's side is 1
 */

/** How far walls and notes may go past a tile's sides. */
const BLEED = 0.24;

/** Puts pictures on the cells of one canvas, at one size and in one palette. */
export class Painter {
  /** For what is drawn from now on. */
  opacity = 1;
  #sprites;
  #picture;
  /** @type {Map<Seat[], {seat: Seat, area: Area}[]>} */
  #inView = new Map();

  /**
   * @param {Pen} pen
   * @param {View} layout
   * @param {Palette} palette
   */
  constructor(pen, layout, palette) {
    this.pen = pen;
    this.layout = layout;
    this.palette = palette;
    this.#sprites = new Sprites(layout.size, palette);
    this.#picture = new Picture(pen, layout);
  }

  /** Ends a frame. Nothing reaches the canvas before this. */
  finish(whole = false) {
    this.#picture.show(whole);
  }

  /** Keeps up with a board that has been panned. */
  followLayout() {
    this.#picture = new Picture(this.pen, this.layout, this.#picture);
    this.#inView.clear();
  }

  /**
   * Draws something that changes from frame to frame.
   * @param {Spot} spot
   * @param {Paint} paint
   * @param {number} reach how far it goes from the spot's middle
   */
  at([column, row, form = SQUARE_FORM], paint, reach = Math.max(...form.extent)) {
    const [x, y, far] = [column + 0.5, row + 0.5, reach * form.gauge];
    this.#addPaint([x - far, y - far, x + far, y + far], null, (pen) => {
      pen.transform(form.gauge, 0, 0, form.gauge, x, y);
      // Whatever strayed into other cells would never be wiped.
      pen.beginPath();
      pen.rect(-reach, -reach, 2 * reach, 2 * reach);
      pen.clip();
      paint(pen, this.palette, form);
    });
  }

  /**
   * Draws something that never changes and may lie anywhere. Its (0, 0) is the board's corner.
   * @param {(pen: Pen, palette: Palette) => void} paint
   */
  onBoard(paint) {
    const { columns, rows } = this.layout;
    this.#addPaint([-3, -3, columns + 3, rows + 3], 1, (pen) => paint(pen, this.palette));
  }

  /**
   * Draws something that always looks the same: it is painted once for its key, then copied.
   * @param {Spot} spot
   * @param {string} key
   * @param {Paint} paint
   * @param {number} steps how far it is turned, in sides and clockwise
   */
  stamp(spot, key, paint, steps = 0) {
    const form = spot[2] ?? SQUARE_FORM;
    const sprite = this.#sprites.tile(form, key, paint, 0);
    if (steps === 0) return this.#addOnTile(sprite, spot);
    const [a, b, c, d] = form.frame;
    const [scale, area] = [this.layout.size * form.gauge, a * d - b * c];
    const [width, height] = [sprite.image.width / scale, sprite.image.height / scale];
    /** @param {Pen} pen */
    const turned = (pen) => {
      pen.transform(a, b, c, d, 0, 0);
      pen.rotate((2 * Math.PI * steps) / form.corners.length);
      pen.transform(d / area, -b / area, -c / area, a / area, 0, 0);
      pen.drawImage(sprite.image, -width / 2, -height / 2, width, height);
    };
    this.at(spot, turned, Math.max(...form.corners.map((corner) => Math.hypot(...corner))));
  }

  /**
   * A stamp that may go a little past the tile's sides.
   * @type {(spot: Spot, key: string, paint: Paint) => void}
   */
  stampEdges(spot, key, paint) {
    this.#addOnTile(this.#sprites.tile(spot[2] ?? SQUARE_FORM, key, paint, BLEED), spot);
  }

  /**
   * Calls back for each tile in view.
   * @param {(spot: Spot, cell: number) => void} visit
   */
  eachSpot(visit, seats = this.layout.seats) {
    for (const { seat } of this.#visible(seats)) visit(seat.spot, seat.cell);
  }

  /**
   * Like `eachSpot` for stamps that stay on their tiles, but skips the tiles that need no repainting.
   * So a frame costs little on a board of thousands.
   * @param {Seat[]} seats
   * @param {(seat: Seat) => number} lookOf a whole number for all that `visit` draws; 0 for nothing
   * @param {(seat: Seat, look: number) => void} visit
   */
  layer(seats, lookOf, visit) {
    const picture = this.#picture;
    const visible = this.#visible(seats);
    const looks = new Int32Array(visible.length);
    visible.forEach(({ seat, area }, index) => {
      looks[index] = lookOf(seat);
      if (looks[index]) picture.note(area, looks[index] + Math.imul(seat.cell, 0x85ebca6b));
    });
    picture.defer((isStale) =>
      visible.forEach(({ seat, area }, index) => {
        if (looks[index] && isStale(area)) visit(seat, looks[index]);
      }),
    );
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
    const sprite = this.#sprites.tag(this.pen, text, colour);
    const { width, height } = sprite.image;
    const x = Math.max(0, Math.min(canvas.width - width, left + (column + 0.5) * size - width / 2));
    const y = Math.max(0, Math.min(canvas.height - height, top + (row + 0.5) * size - height / 2));
    this.#addSprite(sprite, x - left, y - top);
  }

  /** @param {Seat[]} seats */
  #visible(seats) {
    let visible = this.#inView.get(seats);
    if (visible) return visible;
    const { size } = this.layout;
    const { firstColumn, firstRow, columns, rows } = this.#picture;
    visible = [];
    for (const seat of seats) {
      const { extent, gauge } = seat.spot[2] ?? SQUARE_FORM;
      // Two pixels allow for the rounding of a sprite's size and place.
      const across = (extent[0] + BLEED) * gauge + 2 / size;
      const down = (extent[1] + BLEED) * gauge + 2 / size;
      const x = seat.spot[0] + 0.5;
      const y = seat.spot[1] + 0.5;
      if (x + across <= firstColumn || x - across >= firstColumn + columns) continue;
      if (y + down <= firstRow || y - down >= firstRow + rows) continue;
      /** @type {Area} */
      const area = [x - across, y - down, x + across, y + down];
      visible.push({ seat, area });
    }
    this.#inView.set(seats, visible);
    return visible;
  }

  /** @type {(area: Area, look: number | null, paint: (pen: Pen) => void) => void} */
  #addPaint(area, look, paint) {
    const { pen, opacity } = this;
    const { left, top, size } = this.layout;
    this.#picture.add(area, look, () => {
      pen.save();
      pen.globalAlpha = opacity;
      pen.transform(size, 0, 0, size, left, top);
      paint(pen);
      pen.restore();
    });
  }

  /** @type {(sprite: Sprite, spot: Spot) => void} */
  #addOnTile(sprite, [column, row]) {
    const { size } = this.layout;
    const { width, height } = sprite.image;
    this.#addSprite(sprite, column * size + (size - width) / 2, row * size + (size - height) / 2);
  }

  /** @type {(sprite: Sprite, across: number, down: number) => void} in pixels from the board's corner */
  #addSprite({ image, look }, across, down) {
    const { pen, opacity } = this;
    const { left, top, size } = this.layout;
    // On whole pixels, a copy is sharp and quick.
    const [x, y] = [Math.round(across), Math.round(down)];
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
}
