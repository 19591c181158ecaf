import drawing from "../../draw/flow.js";
import { gettext } from "../../lib/messages.js";
import Rules from "../../rules/flow.js";
import { TURNING_COMMENTARY } from "../../shell/replays/turning-commentary.js";

const losses = { leaked: gettext("Leaked"), sealed: gettext("Sealed in") };

/** @type {import("../../shell/games.js").Kit} */
export default { Rules, drawing, commentary: { ...TURNING_COMMENTARY, losses } };
