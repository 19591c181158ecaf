import drawing from "../../draw/rush.js";
import Rules from "../../rules/rush.js";
import { RUSH_COMMENTARY } from "./commentary.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary: RUSH_COMMENTARY };
