import pipes from "./pipes.js";
import { boardShape } from "./turning.js";

/** @type {import("./drawing.js").Drawing<import("../rules/sprint.js").Sprint>} */
export default {
  shape: ({ puzzle }) => boardShape(puzzle),
  shapeKey: ({ cells }) => cells,

  draw(painter, { puzzle, movesHere }, scene) {
    // The turn that solved the last board must not spin a tile of this one.
    const moves = scene.moves.slice(scene.moves.length - movesHere);
    return pipes.draw(painter, puzzle, { ...scene, moves });
  },
};
