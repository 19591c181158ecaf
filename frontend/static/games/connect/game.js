import drawing from "../../draw/connect.js";
import Rules from "../../rules/connect.js";
import { TURNING_COMMENTARY } from "../../shell/replays/turning-commentary.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary: TURNING_COMMENTARY };
