/** How code outside a game's own folder gets hold of the game that a header names. */

import { prepareBoard } from "../board/layouts.js";
import { defined } from "../rules/definitions.js";
import { choose, rulesFor } from "../rules/game.js";

/**
 * @import { Drawing } from "../draw/drawing.js"
 * @import { Definition } from "../rules/definitions.js"
 * @import { Game, Header } from "../rules/game.js"
 * @import { Commentary } from "./replays/commentary.js"
 *
 * @typedef {object} Kit the default export of `games/<name>/game.js`
 * @property {new (header: Header) => Game} Rules
 * @property {Drawing<any>} drawing
 * @property {Partial<Commentary>} [commentary] for replays and races
 * @property {(mode: unknown) => Promise<Kit>} [forMode] if some modes have parts of their own
 * @property {Partial<Header>} [backdrop] a game to show behind the plain page's menu
 * @property {(order: {seed: number}) => Partial<Header>} [deal] makes a header of options and a seed
 */

/**
 * Throws NewerRules or another ReplayError, or a TypeError if a module cannot be fetched.
 * @param {Header} header
 * @returns {Promise<Kit & {definition: Definition}>}
 */
export async function loadGame(header) {
  const games = Object.fromEntries(defined.games.map((game) => [game.name, game]));
  const definition = choose("game", header.game, games);
  const [usual] = await Promise.all([loadKit(definition), prepareBoard(header)]);
  const kit = (await usual.forMode?.(header.mode)) ?? usual;
  rulesFor(kit.Rules, header);
  return { ...kit, definition };
}

/**
 * A game without a folder is the default exports of the files that have its name.
 * @type {(definition: Definition) => Promise<Kit>}
 */
async function loadKit({ name, own }) {
  if (own) return (await import(`../games/${name}/game.js`)).default;
  const [rules, drawing] = await Promise.all([
    import(`../rules/${name}.js`),
    import(`../draw/${name}.js`),
  ]);
  return { Rules: rules.default, deal: rules.deal, drawing: drawing.default };
}
