/**
 * @typedef {[left: number, top: number, right: number, bottom: number]} Area in cells of the board
 * @typedef {{area: Area | null, draw: () => void}} Mark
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
   * @param {() => void} draw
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
  isStale(area) {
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
    const { pen, size, columns } = this;
    const [hashes, shown] = [this.#hashes, this.#shown];
    if (whole) shown.set(hashes.map((hash) => ~hash));
    else if (this.#before) this.#slideFrom(this.#before);
    this.#before = undefined;
    pen.save();
    pen.beginPath();
    for (let index = 0; index < hashes.length; index++) {
      const first = index;
      if (hashes[first] === shown[first]) continue;
      while ((index + 1) % columns && hashes[index + 1] !== shown[index + 1]) index++;
      const x = this.x + (first % columns) * size;
      const y = this.y + Math.floor(first / columns) * size;
      pen.rect(x, y, (index + 1 - first) * size, size);
      pen.clearRect(x, y, (index + 1 - first) * size, size);
    }
    pen.clip();
    this.#isShowing = true;
    for (const { area, draw } of this.#marks) if (!area || this.isStale(area)) draw();
    this.#isShowing = false;
    pen.restore();
    [this.#hashes, this.#shown] = [shown.fill(0), hashes];
    this.#marks = [];
    this.#frame++;
  }

  /**
   * Moves the pixels along with a pan, so that only what comes into view is left to paint.
   * @param {Picture} before
   */
  #slideFrom(before) {
    const { pen, size, columns } = this;
    const [across, down] = [this.left - before.left, this.top - before.top];
    /** @type {(start: number, by: number, room: number) => boolean} */
    const wasInView = (start, by, room) =>
      Math.max(0, start) >= by && Math.min(room, start + size) <= room + by;
    for (let row = 0; row < this.rows; row++) {
      if (!wasInView(this.y + row * size, down, pen.canvas.height)) continue;
      const start = (row + this.firstRow - before.firstRow) * before.columns - before.firstColumn;
      for (let column = 0; column < columns; column++) {
        if (!wasInView(this.x + column * size, across, pen.canvas.width)) continue;
        this.#shown[row * columns + column] = before.#shown[start + column + this.firstColumn];
      }
    }
    pen.globalCompositeOperation = "copy";
    pen.drawImage(pen.canvas, across, down);
    pen.globalCompositeOperation = "source-over";
  }
}
