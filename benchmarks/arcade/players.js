// Arcade's balance, as simulated players find it. `node benchmarks/arcade/players.js [GAMES]`

import { play, STRENGTHS } from "./player.js";

const GAMES = Number(process.argv[2] ?? 200);
const MINUTE = 60_000;

const playAll = (strength) =>
  Array.from({ length: GAMES }, (_, seed) => play(seed, strength).game.outcome());
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const share = (games, test) => Math.round(100 * mean(games.map((game) => Number(test(game)))));

function quantile(games, figure, part) {
  return games.map((game) => game[figure]).sort((a, b) => a - b)[Math.floor(part * (GAMES - 1))];
}

function check(what, isMet) {
  console.log(`  ${what}${isMet ? "" : " MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

for (const [name, strength] of Object.entries(STRENGTHS)) {
  const [games, plain] = [true, false].map((greedy) => playAll({ ...strength, greedy }));
  const levels = [0.1, 0.5, 0.9].map((part) => quantile(games, "cleared", part));
  const minutes = [0.5, 1].map((part) => (quantile(games, "time", part) / MINUTE).toFixed(1));
  console.log(`${name}: ${levels.join(", ")} levels at the 10th, 50th and 90th percentile`);
  check(`minutes: median ${minutes[0]}, longest ${minutes[1]} (target under 15)`, minutes[1] < 15);
  const wanted = { weak: 2, strong: 10 }[name];
  const reached = share(games, ({ cleared }) => cleared >= wanted);
  if (wanted) check(`${reached}% clear ${wanted} levels (target over 50%)`, reached > 50);
  const [greedy, modest] = [games, plain].map((all) => mean(all.map(({ score }) => score)));
  const scores = `${Math.round(greedy)} going for bonuses, ${Math.round(modest)} ignoring them`;
  check(`mean score ${scores}`, greedy > modest);
  if (!strength.holds) continue;
  const without = playAll({ ...strength, holds: false });
  const [kept, spurned] = [games, without].map((all) => mean(all.map(({ cleared }) => cleared)));
  console.log(`  mean levels ${kept.toFixed(1)} with the reserve, ${spurned.toFixed(1)} without`);
}
