/**
 * @typedef {[left: number, top: number, right: number, bottom: number]} Area in cells of the board
 * @typedef {{area: Area, draw: () => void}} Mark
 */

/**
 * A canvas that repaints only the cells that differ from the last frame. Renderers still describe
 * the whole board each time, and need not know what changed.
 */
export class Picture {
  /** @type {Mark[]} */
  #marks = [];
  /** For each cell of the canvas, a hash of the marks on it: in this frame, and as last shown. */
  #hashes;
  #shown;
  #frame = 0;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("../board/layout.js").Layout} layout
   */
  constructor(pen, { left, top, size }) {
    this.pen = pen;
    this.size = size;
    // The canvas's first cell, counted from the board's.
    this.firstColumn = Math.floor(-left / size);
    this.firstRow = Math.floor(-top / size);
    this.x = left + this.firstColumn * size;
    this.y = top + this.firstRow * size;
    this.columns = Math.ceil((pen.canvas.width - this.x) / size);
    this.rows = Math.ceil((pen.canvas.height - this.y) / size);
    this.#hashes = new Int32Array(this.columns * this.rows);
    this.#shown = new Int32Array(this.columns * this.rows).fill(-1);
  }

  /**
   * @param {Area} area
   * @param {number | null} look equal for marks that look the same; null for one that keeps changing
   * @param {() => void} draw
   */
  add(area, look, draw) {
    this.#marks.push({ area, draw });
    const hashes = this.#hashes;
    const own = look ?? ~this.#frame;
    this.#some(area, (index) => {
      hashes[index] = Math.imul(hashes[index] ^ own, 0x9e3779b1) + 1;
      return false;
    });
  }

  /** Paints what was added since the last call: the whole of it, or only where it differs. */
  show(whole = false) {
    const { pen, size, columns } = this;
    const [hashes, shown] = [this.#hashes, this.#shown];
    /** @param {number} index */
    const differs = (index) => whole || hashes[index] !== shown[index];
    pen.save();
    pen.beginPath();
    for (let index = 0; index < hashes.length; index++) {
      const first = index;
      if (!differs(first)) continue;
      while ((index + 1) % columns && differs(index + 1)) index++;
      const [x, y] = [
        this.x + (first % columns) * size,
        this.y + Math.floor(first / columns) * size,
      ];
      pen.rect(x, y, (index + 1 - first) * size, size);
      pen.clearRect(x, y, (index + 1 - first) * size, size);
    }
    pen.clip();
    for (const { area, draw } of this.#marks) if (this.#some(area, differs)) draw();
    pen.restore();
    [this.#hashes, this.#shown] = [shown.fill(0), hashes];
    this.#marks = [];
    this.#frame++;
  }

  /** @type {(area: Area, test: (index: number) => boolean) => boolean} */
  #some(area, test) {
    const left = Math.max(0, Math.floor(area[0]) - this.firstColumn);
    const right = Math.min(this.columns, area[2] - this.firstColumn);
    const bottom = Math.min(this.rows, area[3] - this.firstRow);
    for (let row = Math.max(0, Math.floor(area[1]) - this.firstRow); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (test(row * this.columns + column)) return true;
      }
    }
    return false;
  }
}
