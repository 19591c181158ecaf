import { watchPointer } from "../../board/pointer.js";
import { keyName, onClick, part, say, setText } from "../../lib/dom.js";
import { formatTurns } from "../../lib/format.js";
import { gettext } from "../../lib/messages.js";
import { solve } from "../../rules/solve.js";
import { tableName } from "../../rules/tables.js";
import { CROSS } from "../../rules/tile.js";
import { GamePage } from "../../shell/game-page.js";
import { countJoined, describeCells, describeMove } from "../../shell/turning-words.js";
import { Hint } from "./hint.js";

/** @import { Connect } from "../../rules/connect.js" */

// Translators: The tile that the water comes from.
const SOURCE = gettext("source");

/** @param {Connect} game */
const fewestTurns = (game) => solve(game.board).fewestTurns ?? 0;

/** @type {import("../../shell/game-page.js").Wording<Connect>} */
const WORDING = {
  name: gettext("Board"),
  describe: (game) => describeCells(game, SOURCE),
  summarise(game) {
    const fewest = fewestTurns(game);
    const [title, detail] =
      game.turns === fewest
        ? [gettext("Perfect"), gettext("That is the fewest possible.")]
        : [gettext("Solved"), gettext("The fewest possible is {fewest}.", { fewest })];
    return { title, detail, figure: formatTurns(game.turns), won: true };
  },
};

/**
 * Pipe Connect's board, figures and controls, whoever deals the game. It goes with connect.html.
 * @extends {GamePage<Connect>}
 */
export class ConnectPage extends GamePage {
  #hint = new Hint(this);

  /** @param {HTMLElement} element */
  constructor(element, withHints = true) {
    super(element, WORDING);
    this.withHints = withHints;
    this.opened.listen(({ match: { game, moved } }) => {
      moved.listen((move) => say(describeMove(game, move, SOURCE)));
      setText(part(element, "fewest"), fewestTurns(game));
    });
    this.changed.listen(({ game }) => this.#showFigures(game));
    const board = this.grid.element;
    watchPointer(board, { tap: (cell, { button }) => button === 0 && this.#turn(cell) });
    board.addEventListener("keydown", (event) => this.#hear(event));
    if (withHints) onClick(part(element, "hint"), () => this.#hint.give());
    onClick(part(element, "restart"), () => this.play("restart") && this.#hint.drop());
  }

  /** @param {Connect} game */
  #showFigures(game) {
    const { joined, total } = countJoined(game);
    setText(part(this.element, "turns"), game.turns);
    setText(part(this.element, "joined"), `${joined}/${total}`);
    setText(part(this.element, "open-ends"), game.unmet);
    const table = tableName({ game: "connect", options: { size: game.board.width } });
    this.showBest(table, (_table, best) => String(best));
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const { ctrlKey, metaKey, altKey, repeat } = event;
    const key = keyName(event);
    if (ctrlKey || metaKey || altKey || !["enter", " ", "h"].includes(key)) return;
    event.preventDefault();
    if (key === "h") this.withHints && this.#hint.give();
    else if (!repeat) this.#turn(this.grid.current);
  }

  /** @param {number} cell */
  #turn(cell) {
    if (this.play("cw", cell)) this.#hint.countTurn(cell);
    else if (this.match?.game.tiles[cell] === CROSS) say(gettext("A cross does not turn."));
  }
}
