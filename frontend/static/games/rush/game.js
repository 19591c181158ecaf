import { RUSH_COMMENTARY } from "./commentary.js";
import { loadMode, modeOf } from "./modes.js";

/** @type {(mode: import("./modes.js").Mode) => import("../../shell/games.js").Kit} */
const kitOf = ({ Rules, drawing, queue, wording }) => ({
  Rules,
  drawing,
  commentary: { ...RUSH_COMMENTARY, describe: wording.describe, aside: queue },
});

/** @type {import("../../shell/games.js").Kit} */
export default {
  ...kitOf(modeOf("classic")),
  forMode: async (name) => kitOf(await loadMode(name)),
};
