import { DOWN, LEFT, RIGHT, UP } from "../rules/tile.js";
import { progress, toward } from "./geometry.js";

/**
 * @import { Scene } from "./drawing.js"
 * @import { Painter } from "./painter.js"
 */

const RIPPLE_TIME = 800;
const TWINKLE_TIME = 500;

/**
 * A ripple of sparkles that runs along the pipes from the pump.
 * @param {Painter} painter
 * @param {ArrayLike<number>} steps each tile's distance from the pump
 * @param {number} solvedAt
 * @param {Scene} scene
 * @returns {boolean} whether it is still running
 */
export function drawCelebration(painter, steps, solvedAt, { time, calm }) {
  if (calm || time > solvedAt + RIPPLE_TIME + TWINKLE_TIME) return false;
  const farthest = Math.max(1, ...Array.from(steps));
  painter.eachSpot((spot, cell) => {
    const part = progress(time, solvedAt + (RIPPLE_TIME * steps[cell]) / farthest, TWINKLE_TIME);
    if (steps[cell] < 0 || part === 0 || part === 1) return;
    painter.at(spot, (pen) => {
      const reach = 0.34 * Math.sin(part * Math.PI);
      pen.rotate(part / 2);
      drawSparkle(pen, reach, "#ffc94d");
      drawSparkle(pen, 0.6 * reach, "#fff");
    });
  });
  return true;
}

/** @type {(pen: CanvasRenderingContext2D, reach: number, colour: string) => void} */
function drawSparkle(pen, reach, colour) {
  pen.beginPath();
  pen.moveTo(0, -reach);
  for (const side of [RIGHT, DOWN, LEFT, UP])
    pen.quadraticCurveTo(0, 0, ...toward([0, 0], side, reach));
  pen.fillStyle = colour;
  pen.fill();
}
