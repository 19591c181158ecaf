/** The home page's live pictures: a few seconds of each game, played by the real rules. */

import { CALM, Stage } from "../../board/stage.js";
import connectDrawing from "../../draw/connect.js";
import pipesDrawing from "../../draw/pipes.js";
import rushDrawing from "../../draw/rush.js";
import { Clock } from "../../lib/clock.js";
import { Connect } from "../../rules/connect.js";
import { Pipes } from "../../rules/pipes.js";
import { Rush } from "../../rules/rush.js";
import { Playback } from "../../shell/playback.js";

/**
 * @import { Game, Header, Move } from "../../rules/game.js"
 * @import { Drawing } from "../../draw/drawing.js"
 */

/** Under five seconds, so that nobody needs a button to stop it. */
const LENGTH = 4800;

/** @type {(kind: string, gap: number, cells: number[]) => Move[]} */
const spaced = (kind, gap, cells) => cells.map((cell, index) => [gap * (index + 1), kind, cell]);

const laying = spaced("lay", 230, [34, 44, 54, 53, 43, 33, 35, 25, 26, 36, 46, 47, 48, 49, 59]);
laying.splice(6, 0, [1400, "pour"], [1400, "pour"]);

/** @type {Record<string, [new (header: Header) => Game, Drawing<any>, Partial<Header>, Move[]]>} */
const SCENES = {
  rush: [
    Rush,
    { ...rushDrawing, shape: (game) => rushDrawing.shape(game, false) },
    { mode: "classic", seed: 6268 },
    laying,
  ],
  pipes: [
    Pipes,
    pipesDrawing,
    { board: "5x5:89548a519aa75daa21da3a5ec" },
    spaced("cw", 420, [13, 8, 11, 6, 18, 23, 21, 24]),
  ],
  connect: [
    Connect,
    connectDrawing,
    { board: "4x4:35547434eb792342" },
    spaced("cw", 480, [9, 8, 8, 4, 0, 11]),
  ],
};

/**
 * Plays a game's scene once, and again whenever its link is pointed at.
 * @param {HTMLElement} element
 * @param {string} game
 */
export function showcase(element, game) {
  const [Rules, drawing, header, moves] = SCENES[game];
  const clock = new Clock(LENGTH);
  const bounded = {
    now: () => Math.min(LENGTH, clock.now()),
    get running() {
      return clock.now() < LENGTH;
    },
  };
  const playback = new Playback(Rules, { version: 1, game, ...header, moves }, bounded);
  const stage = new Stage(element);
  // A board rests between its moves, and the scene must go on all the same.
  stage.show({ ...drawing, draw: (...values) => drawing.draw(...values) || true }, playback);
  const play = () => {
    if (CALM.matches || bounded.running) return;
    clock.set(0);
    clock.run();
    stage.redraw();
  };
  for (const type of ["pointerenter", "focus"]) element.closest("a")?.addEventListener(type, play);
  play();
}
