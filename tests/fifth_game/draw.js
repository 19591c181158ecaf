import { WATER } from "./palette.js";
import { drawPipe } from "./pipe.js";

export default {
  shape: (game) => ({ width: game.cells, height: 1, margin: 0 }),
  describe: (game) => (cell) => (game.open.has(cell) ? "open" : "shut"),
  draw(painter, game) {
    painter.eachSpot((spot, cell) =>
      drawPipe(painter, spot, 10, game.open.has(cell) ? WATER : null),
    );
    return false;
  },
};
