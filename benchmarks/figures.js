// What the JavaScript benchmarks share.

import { floorTiles } from "../frontend/static/rules/floor.js";

/** Of all the process's threads, so compiling and collecting garbage count too. */
export function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function report(what, figure, target, unit) {
  const verdict = figure <= target ? "" : " MISSED";
  console.log(`${what}: ${figure.toFixed(2)} ${unit} (target ${+target.toFixed(2)})${verdict}`);
  if (verdict) process.exitCode = 1;
}

export const countTiles = (grid, size, wrap) =>
  floorTiles(grid, size, size, wrap).filter(Boolean).length;

/** The smallest size at which a grid has so many tiles. */
export function sizeFor(tiles, grid, wrap) {
  let size = 10;
  while (countTiles(grid, size, wrap) < tiles) size++;
  return size;
}
