"""Laying whole levels of Arcade, along the routes that the benchmarks find."""

import json
import subprocess

from tests.browser.playing import await_play, button

SEED = 7
# The page takes the seed of an unranked game from here.
SEEDED = f"crypto.getRandomValues = (numbers) => numbers.fill({SEED})"

ROUTE = """
import { Arcade } from "./frontend/static/rules/arcade/game.js";
import { Chance } from "./frontend/static/rules/chance.js";
import { beside } from "./frontend/static/rules/level.js";
import { PIECES } from "./frontend/static/rules/pieces.js";
import { findRoute, layRoute } from "./benchmarks/arcade/route.js";

const [seed, level, wanted] = JSON.parse(process.argv[1]);
const game = new Arcade({ seed }, level);
const meets = ({ cell, to }) =>
  wanted === "gap"
    ? game.beyond(cell, to) !== beside(cell, to)
    : !wanted || PIECES[game.pieces[cell]].kind === wanted;
const route = findRoute(game, new Chance(1), (way) => way.slice(0, -1).some(meets));
const cells = [];
for (const cell of layRoute(game, route)) cells.push(game.apply([0, "lay", cell]) && cell);
game.apply([0, "pour"]);
game.apply([0, "pour"]);
while (!game.bonus) game.advance(game.path.at(-1).leavesAt);
console.log(JSON.stringify({ cells, time: game.time, score: game.score }));
"""

# In one call, since a level takes some fifty presses. Screen readers click in this way.
CLICK_ALL = """(cells) => {
    for (const cell of cells) document.querySelector(`#stage [data-cell="${cell}"]`).click();
}"""


def route(seed, level, through=""):
    """The `cells` to lay on, and the `time` and `score` of running them sped up from the start."""
    command = ["node", "--input-type=module", "-e", ROUTE, json.dumps([seed, level, through])]
    return json.loads(subprocess.check_output(command))


def practise(page, level):
    button(page, "Practice").click()
    page.get_by_role("combobox", name="Level").select_option(str(level))
    button(page, "Start practice").click()
    await_play(page)


def lay(page, cells):
    page.evaluate(CLICK_ALL, cells)
