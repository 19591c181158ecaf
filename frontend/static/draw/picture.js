/**
 * @typedef {[left: number, top: number, right: number, bottom: number]} Area in cells of the board
 * @typedef {[x: number, y: number, width: number, height: number]} Patch in pixels of the canvas
 * @typedef {(area: Area) => boolean} IsStale
 * @typedef {{area: Area | null, draw: (isStale: IsStale) => void}} Mark
 */

/**
 * A canvas that repaints only the squares that differ from the last frame. Renderers still describe
 * the whole board each time, and need not know what changed.
 */
export class Picture {
  /** @type {Mark[]} */
  #marks = [];
  /** For each square of the canvas, a hash of the marks on it: in this frame, and as last shown. */
  #hashes;
  #shown;
  #frame = 0;
  #isShowing = false;
  /** The picture that is on the canvas, until this one is shown. @type {Picture | undefined} */
  #before;
  /** Holds the pixels during a pan. @type {HTMLCanvasElement | undefined} */
  #spare;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./drawing.js").View} layout
   * @param {Picture} [before] of the same board before it was panned
   */
  constructor(pen, { left, top, size }, before) {
    this.pen = pen;
    this.left = left;
    this.top = top;
    this.size = size;
    // The canvas's first square, counted from the board's corner.
    this.firstColumn = Math.floor(-left / size);
    this.firstRow = Math.floor(-top / size);
    this.x = left + this.firstColumn * size;
    this.y = top + this.firstRow * size;
    this.columns = Math.ceil((pen.canvas.width - this.x) / size);
    this.rows = Math.ceil((pen.canvas.height - this.y) / size);
    this.#hashes = new Int32Array(this.columns * this.rows);
    this.#shown = new Int32Array(this.columns * this.rows).fill(-1);
    if (!before) return;
    this.#before = before.#before ?? before;
    this.#frame = before.#frame;
    this.#spare = before.#spare;
  }

  /**
   * @param {Area} area
   * @param {number | null} look equal for marks that look the same; null for one that keeps changing
   * @param {() => void} draw
   */
  add(area, look, draw) {
    if (this.#isShowing) return draw();
    this.#marks.push({ area, draw });
    this.note(area, look ?? ~this.#frame);
  }

  /**
   * Adds marks only when the picture is shown, and it is known which areas are stale. What they
   * look like must have been noted.
   * @param {(isStale: IsStale) => void} draw
   */
  defer(draw) {
    this.#marks.push({ area: null, draw });
  }

  /** @type {(area: Area, look: number) => void} */
  note(area, look) {
    const hashes = this.#hashes;
    const left = Math.max(0, Math.floor(area[0]) - this.firstColumn);
    const right = Math.min(this.columns, area[2] - this.firstColumn);
    const bottom = Math.min(this.rows, area[3] - this.firstRow);
    for (let row = Math.max(0, Math.floor(area[1]) - this.firstRow); row < bottom; row++) {
      const start = row * this.columns;
      for (let index = start + left; index < start + right; index++) {
        hashes[index] = Math.imul(hashes[index] ^ look, 0x9e3779b1) + 1;
      }
    }
  }

  /** @param {Area} area */
  #differs(area) {
    const left = Math.max(0, Math.floor(area[0]) - this.firstColumn);
    const right = Math.min(this.columns, area[2] - this.firstColumn);
    const bottom = Math.min(this.rows, area[3] - this.firstRow);
    for (let row = Math.max(0, Math.floor(area[1]) - this.firstRow); row < bottom; row++) {
      const start = row * this.columns;
      for (let index = start + left; index < start + right; index++) {
        if (this.#hashes[index] !== this.#shown[index]) return true;
      }
    }
    return false;
  }

  /** Paints what was added since the last call: the whole of it, or only where it differs. */
  show(whole = false) {
    const { size, columns } = this;
    const [hashes, shown] = [this.#hashes, this.#shown];
    if (whole) shown.set(hashes.map((hash) => ~hash));
    else if (this.#before) this.#slideFrom(this.#before);
    this.#before = undefined;
    /** @type {Patch[]} */
    const patches = [];
    for (let index = 0; index < hashes.length; index++) {
      const first = index;
      if (hashes[first] === shown[first]) continue;
      while ((index + 1) % columns && hashes[index + 1] !== shown[index + 1]) index++;
      const x = this.x + (first % columns) * size;
      const y = this.y + Math.floor(first / columns) * size;
      patches.push([x, y, (index + 1 - first) * size, size]);
    }
    this.#repaint(patches, (area) => this.#differs(area));
    [this.#hashes, this.#shown] = [shown.fill(0), hashes];
    this.#marks = [];
    this.#frame++;
  }

  /** @type {(patches: Patch[], isStale: IsStale) => void} */
  #repaint(patches, isStale) {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    for (const patch of patches) {
      pen.rect(...patch);
      pen.clearRect(...patch);
    }
    pen.clip();
    this.#isShowing = true;
    for (const { area, draw } of patches.length ? this.#marks : []) {
      if (!area || isStale(area)) draw(isStale);
    }
    this.#isShowing = false;
    pen.restore();
  }

  /**
   * Moves the pixels along with a pan, and paints the strips that come into view.
   * @param {Picture} before
   */
  #slideFrom(before) {
    const { pen, size, left, top } = this;
    const { width, height } = pen.canvas;
    const [across, down] = [left - before.left, top - before.top];
    // A canvas that is drawn on itself takes three times as long.
    this.#spare ??= Object.assign(document.createElement("canvas"), { width, height });
    const spare = /** @type {CanvasRenderingContext2D} */ (this.#spare.getContext("2d"));
    spare.clearRect(0, 0, width, height);
    spare.drawImage(pen.canvas, across, down);
    pen.clearRect(0, 0, width, height);
    pen.drawImage(spare.canvas, 0, 0);

    /** @type {Patch[]} */
    const strips = [
      [across < 0 ? width + across : 0, 0, Math.abs(across), height],
      [0, down < 0 ? height + down : 0, width, Math.abs(down)],
    ];
    // One at a time, since clipping to a single rectangle is much quicker.
    for (const [x, y, wide, high] of strips) {
      const [west, east] = [(x - left) / size, (x + wide - left) / size];
      const [north, south] = [(y - top) / size, (y + high - top) / size];
      /** @type {IsStale} */
      const touches = (area) =>
        area[0] < east && area[2] > west && area[1] < south && area[3] > north;
      if (wide && high) this.#repaint([[x, y, wide, high]], touches);
    }

    for (const index of this.#shown.keys()) {
      const column = (index % this.columns) + this.firstColumn - before.firstColumn;
      const row = Math.floor(index / this.columns) + this.firstRow - before.firstRow;
      const wasInView = column >= 0 && column < before.columns && row >= 0 && row < before.rows;
      this.#shown[index] = wasInView
        ? before.#shown[row * before.columns + column]
        : this.#hashes[index];
    }
  }
}
