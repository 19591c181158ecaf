import { Signal } from "../../lib/signal.js";
import { GamePage } from "../../shell/game-page.js";
import { displayRush } from "./display.js";
import { watchRushInput } from "./input.js";
import { modeOf } from "./modes.js";

/** @import { Laying } from "../../rules/laying.js" */

/**
 * Pipe Rush's table and controls, whoever deals the game. It goes with rush.html.
 * A game's mode must have been loaded before it is shown.
 * @extends {GamePage<Laying>}
 */
export class RushPage extends GamePage {
  /** Sent when the pieces to come have changed, or the way that they lie. */
  queueChanged = new Signal();
  #equipped = new Set();

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element, {
      name: modeOf("classic").wording.name,
      describe: (game, layout) => modeOf(game.mode).wording.describe(game, layout),
      summarise: (game) => modeOf(game.mode).wording.summarise(game),
    });
    displayRush(this);
    watchRushInput(this);
  }

  /** @param {import("./modes.js").Mode} mode */
  equip(mode) {
    if (!this.#equipped.has(mode)) mode.equip?.(this);
    this.#equipped.add(mode);
  }

  /** @type {GamePage<Laying>["open"]} */
  open(session, ...rest) {
    this.equip(modeOf(session.match.game.mode));
    super.open(session, ...rest);
  }

  /** Puts the card away, with the focus where the latest piece was laid, or else on the tank. */
  uncover() {
    this.cards.show(null);
    const latest = this.match?.moves.findLast(([, kind]) => kind === "lay");
    this.grid.focus(latest?.[2] ?? this.match?.game.tank);
  }
}
