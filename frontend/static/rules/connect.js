import { Turning } from "./turning.js";

/** Pipe Connect: clockwise turns only, counted against the fewest possible. */
export class Connect extends Turning {
  static MOVES = { cw: true, restart: false, hint: false };
}

export default Connect;
