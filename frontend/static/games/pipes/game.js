import { drawNotes } from "../../draw/notes.js";
import tiles from "../../draw/pipes.js";
import Rules from "../../rules/pipes.js";
import { TURNING_COMMENTARY } from "../../shell/replays/turning-commentary.js";

/**
 * A replay shows the edge marks. In play the tools draw them, so a first visit need not load that.
 * @type {import("../../draw/drawing.js").Drawing<Rules>}
 */
const drawing = {
  ...tiles,
  draw(painter, game, scene) {
    const isMoving = tiles.draw(painter, game, scene);
    drawNotes(painter, game);
    return isMoving;
  },
};

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary: TURNING_COMMENTARY };
