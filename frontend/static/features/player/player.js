/** An account's public page. It goes with player.html. */

import { flag } from "../../lib/countries.js";
import { make, onClick, oneAtATime, part, setText, siteName } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { formatNumber, gettext, language, ngettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { tableTitle } from "../../rules/tables.js";
import { request } from "../../store/api.js";

/**
 * @typedef {object} Game
 * @property {string} table
 * @property {string} run
 * @property {number | null} score
 * @property {number} time
 * @property {string} ended_at
 * @property {number} [rank]
 */

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const NONE = "–";

/** @type {(game: Game, middle: string) => HTMLTableRowElement} */
function gameRow({ table, run, score, time }, middle) {
  const result = score === null ? formatTime(time) : formatNumber(score);
  const title = tableTitle(table);
  const ariaLabel = gettext("{result}: watch {name}", { result, name: title });
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, make("a", { href: `/leaderboard/?table=${table}` }, title)),
    make("td", { className: "number muted small" }, middle),
    make("td", { className: "number" }, make("a", { href: `/runs/${run}/`, ariaLabel }, result)),
  );
}

/** @param {Game} game */
const bestRow = (game) => gameRow(game, formatNumber(game.rank ?? 0));
/** @param {Game} game */
const datedRow = (game) => gameRow(game, DATE.format(new Date(game.ended_at)));

/** @type {(element: HTMLElement, player: any) => void} */
function showFigures(element, { rating, streak, stars }) {
  setText(part(element, "rating"), rating ? formatNumber(rating.rating) : NONE);
  part(element, "provisional").hidden = !rating?.provisional;
  setText(part(element, "streak"), ngettext("{count} day", "{count} days", streak.current));
  setText(part(element, "longest"), gettext("longest: {count}", { count: streak.longest }));
  setText(part(element, "stars"), formatNumber(stars.won));
  setText(part(element, "most-stars"), gettext("of {count}", { count: stars.most }));
}

/** @type {(element: HTMLElement, name: string, first: {results: Game[], next: string | null}) => void} */
function showGames(element, name, first) {
  const [rows, more] = [part(element, "game-rows"), part(element, "more")];
  let cursor = "";

  /** @param {typeof first} games */
  function add({ results, next }) {
    const added = results.map(datedRow);
    rows.append(...added);
    cursor = next ?? "";
    more.hidden = !next;
    return added[0];
  }

  async function addMore() {
    const { ok, body } = await request(
      "GET",
      `player/games/?${new URLSearchParams({ name, cursor })}`,
    );
    setText(part(element, "more-error"), ok ? "" : body.error);
    if (ok) add(body)?.querySelector("a")?.focus();
  }

  add(first);
  onClick(more, oneAtATime(more, addMore));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @returns {Promise<any>} the player, or null if a notice says why there is none
 */
export async function showPlayer(element, name) {
  const { ok, body: player } = await request("GET", `player/?${new URLSearchParams({ name })}`);
  setText(part(element, "trouble"), ok ? "" : player.error);
  if (!ok) return null;
  const home = player.country ? flag(player.country) : "";
  part(element, "name").replaceChildren(playerName(player.name), " ", home);
  document.title = gettext("{name} · {site}", { name: player.name, site: siteName() });
  document.getElementsByTagName("title")[0].translate = false;
  showFigures(element, player);
  part(element, "best-rows").replaceChildren(...player.bests.map(bestRow));
  showGames(element, player.name, player.games);
  part(element, "bests").hidden = !player.bests.length;
  part(element, "games").hidden = !player.games.results.length;
  part(element, "no-games").hidden = Boolean(player.games.results.length);
  part(element, "own").hidden = !player.mine;
  part(element, "player").hidden = false;
  return player;
}
