// Every level has a route that clears it. `node benchmarks/arcade/routes.js [SEEDS] [LEVELS]`
//
// Each route is laid from the real queue and played through the rules. The terms stop changing at
// level 37, and what stands on the table repeats every 20 levels from level 10.

import { Arcade } from "../../frontend/static/rules/arcade/game.js";
import { Chance } from "../../frontend/static/rules/chance.js";
import { report } from "../figures.js";
import { clearLevel, findRoute } from "./route.js";

const [SEEDS = 10_000, LEVELS = 40] = process.argv.slice(2).map(Number);

let uncleared = 0;
for (let seed = 0; seed < SEEDS; seed++) {
  const [game, chance] = [new Arcade({ seed }), new Chance(seed)];
  while (!game.over && game.cleared < LEVELS) clearLevel(game, findRoute(game, chance) ?? [], 0);
  if (!game.over) continue;
  console.log(`Seed ${seed}: level ${game.level} was not cleared.`);
  uncleared++;
}
report(`${SEEDS} seeds of ${LEVELS} levels`, uncleared, 0, "with a level that has no route");
