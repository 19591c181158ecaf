// Seeded games of Arcade with their outcomes, one a line, to compare another implementation with.
// `node benchmarks/arcade/games.js [COUNT]`
//
// Moves often fall on the very millisecond when something is due, and a few are against the rules.

import { Arcade } from "../../frontend/static/rules/arcade/game.js";
import { Chance } from "../../frontend/static/rules/chance.js";
import { replay } from "../../frontend/static/rules/replay.js";
import { play, STRENGTHS } from "./player.js";
import { fillsTable, findRoute, hasFiveCrossings, layRoute } from "./route.js";

const dueOf = (game) => (game.bonus ? game.nextLevelAt : game.path.at(-1)?.leavesAt) ?? game.pourAt;

/** Lays whole routes in no time, and meddles while the brew runs. */
function playRoutes(seed, chance) {
  const header = { version: 1, game: "rush", mode: "arcade", seed };
  const [game, moves, lastLevel] = [new Arcade(header), [], 1 + chance.below(45)];
  const make = (...move) => (game.apply(move) || !chance.below(300)) && moves.push(move);
  while (!game.over && game.level <= lastLevel) {
    const { level } = game;
    let route = [];
    for (let holds = chance.below(3); holds; holds--) make(game.time, "hold");
    if (game.isDrop)
      for (let n = chance.below(90); n; n--) make(game.time, "lay", chance.below(70));
    else {
      const aim = level === 1 ? [fillsTable, hasFiveCrossings][chance.below(12)] : undefined;
      route = findRoute(game, chance, aim) ?? [];
      for (const cell of layRoute(game, route)) make(game.time + chance.below(20), "lay", cell);
    }
    while (!game.over && game.level === level) {
      const time = Math.max(game.time, dueOf(game) - [0, 0, 1, 250, 251][chance.below(5)]);
      const kind = ["pour", "pour", "hold", "lay"][chance.below(40)];
      const cell = chance.below(70);
      const spoils = route.some((passage) => passage.cell === cell) && chance.below(10);
      if (!kind) game.advance(dueOf(game));
      else if (kind !== "lay") make(time, kind);
      else if (!spoils) make(time, kind, cell);
    }
  }
  if (!game.over && chance.below(2)) make(dueOf(game), "end");
  return { ...header, moves };
}

/** One who is quick and fond of crossings. */
const QUICK = { ...STRENGTHS.strong, think: 250, depth: 4 };
const PLAYERS = [STRENGTHS.weak, STRENGTHS.middling, QUICK];

for (let number = 0; number < Number(process.argv[2] ?? 1000); number++) {
  const chance = new Chance(number);
  const [seed, player] = [chance.next(), PLAYERS[number % 10]];
  const played = player
    ? play(seed, player, ({ level }) => level > 14).replay
    : playRoutes(seed, chance);
  console.log(JSON.stringify({ replay: played, outcome: replay(played) }));
}
