import { GamePage } from "../../shell/game-page.js";
import { displayRush } from "./display.js";
import { watchRushInput } from "./input.js";
import { RUSH_WORDING } from "./words.js";

/**
 * Pipe Rush's table and controls, whoever deals the game. It goes with rush.html.
 * @extends {GamePage<import("../../rules/rush.js").Rush>}
 */
export class RushPage extends GamePage {
  /** @param {HTMLElement} element */
  constructor(element) {
    super(element, RUSH_WORDING);
    displayRush(this);
    watchRushInput(this);
  }

  /** Puts the card away, with the focus where the latest piece was laid, or else on the tank. */
  uncover() {
    this.cards.show(null);
    const latest = this.match?.moves.findLast(([, kind]) => kind === "lay");
    this.grid.focus(latest?.[2] ?? this.match?.game.tank);
  }
}
