import queue from "../../../draw/arcade/queue.js";
import drawing from "../../../draw/arcade/table.js";
import { Arcade } from "../../../rules/arcade/game.js";
import { equip } from "./equip.js";
import { ARCADE_WORDING, describeLevel, describeNext, describePiece } from "./words.js";

/** @type {import("../modes.js").Mode} */
export default {
  ...{ Rules: Arcade, drawing, queue, wording: ARCADE_WORDING, equip },
  ...{ describePiece, describeNext, describeLevel },
};
