import drawing from "../../draw/rush.js";
import Rules from "../../rules/rush.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing };
