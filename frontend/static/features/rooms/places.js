/** The tables of a round's places and of a series' standings. */

import { make, part } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { formatResult, orderOf } from "../../rules/tables.js";

/**
 * @import { Room } from "./room.js"
 * @import { Named, Standing, State } from "./state.js"
 * @typedef {Named & {rank?: number | null, status?: string, time: number | null, score: number | null, scored_at?: number, points?: number}} Row
 */

/** @type {(row: Row, table: string) => string} */
export function resultWords({ status, time, score, scored_at }, table) {
  if (score && scored_at)
    return gettext("{score} in {time}", { score, time: formatTime(scored_at) });
  const result = orderOf(table) === "score" ? score : time;
  if (result !== null) return formatResult(table, result);
  if (status === "playing") return gettext("Still playing");
  if (status === "pending") return gettext("Checking…");
  return orderOf(table) === "score" ? gettext("No score") : gettext("Did not finish");
}

/** @param {number | null} [rank] */
export function placeMark(rank) {
  const place = make("span", { className: "place" }, rank ? formatNumber(rank) : "–");
  place.dataset.rank = `${rank}`;
  return place;
}

/** @type {(entry: Named & {rank?: number | null}, you: number | undefined, figures: string[]) => HTMLElement} */
function makeRow({ rank, number, name }, you, figures) {
  const badge = number === you ? make("span", { className: "badge" }, gettext("You")) : "";
  return make(
    "tr",
    { className: number === you ? "you" : "" },
    make("td", {}, placeMark(rank)),
    make("th", { scope: "row" }, playerName(name), " ", badge),
    ...figures.map((figure) => make("td", { className: "number" }, figure)),
  );
}

/** @type {(body: HTMLElement, rows: Row[], about: {table: string, you?: number}) => void} */
export function showPlaces(body, rows, { table, you }) {
  const made = rows.map((row) => {
    const points = row.points === undefined ? [] : [`+${formatNumber(row.points)}`];
    return makeRow(row, you, [resultWords(row, table), ...points]);
  });
  body.replaceChildren(...made);
}

/** @type {(body: HTMLElement, standings: Standing[], you?: number) => void} */
export function showStandings(body, standings, you) {
  const made = standings.map((row) => makeRow(row, you, [row.wins, row.points].map(formatNumber)));
  body.replaceChildren(...made);
}

/**
 * The placed in their order, and then the rest.
 * @type {(state: State) => Row[]}
 */
export function rowsOf({ results, round }) {
  const placed = new Set(results.map(({ number }) => number));
  const others = round?.lanes.filter(({ number }) => !placed.has(number)) ?? [];
  return [...results, ...others.map((lane) => ({ ...lane, points: 0 }))];
}

/**
 * It goes with room/parts/places.html and room/parts/standings.html.
 * @type {(element: HTMLElement, room: Room) => void}
 */
export function followPlaces(element, room) {
  const [places, standings] = [part(element, "places"), part(element, "standings")];
  room.changed.listen(([state]) => {
    const { round } = state;
    const you = state.you?.number;
    places.hidden = round?.state !== "over";
    standings.hidden = !round || round.of === 1 || state.standings.length === 0;
    if (round?.state === "over")
      showPlaces(part(places, "rows"), rowsOf(state), { table: round.table, you });
    showStandings(part(standings, "rows"), state.standings, you);
  });
}
