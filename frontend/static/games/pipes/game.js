import drawing from "../../draw/pipes.js";
import Rules from "../../rules/pipes.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing };
