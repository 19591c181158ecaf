import { Game } from "./game.js";

export default class Valves extends Game {
  static MOVES = { shut: true };

  constructor(header) {
    super(header.length);
    this.open = new Set(Array(this.cells).keys());
  }

  perform(_time, _kind, cell) {
    if (!this.open.delete(cell)) return false;
    if (!this.open.size) this.finish("solved");
    return true;
  }
}
