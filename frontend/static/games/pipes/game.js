import drawing from "../../draw/pipes.js";
import Rules from "../../rules/pipes.js";
import { TURNING_COMMENTARY } from "../../shell/replays/turning-commentary.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary: TURNING_COMMENTARY };
