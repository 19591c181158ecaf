import drawing from "../../draw/flow.js";
import Rules from "../../rules/flow.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing };
