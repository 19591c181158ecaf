import drawing from "../../draw/connect.js";
import Rules from "../../rules/connect.js";

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing };
