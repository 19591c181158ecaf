/** A room as the server describes it, and how each piece of news changes that. */

/**
 * @typedef {{number: number, name: string}} Named
 * @typedef {Named & {registered: boolean, away: boolean, ready: boolean, reaction: {code: string, at: number} | null}} Member
 * @typedef {Named & {status: string, time: number | null, score: number | null}} Lane
 * @typedef {Named & {rank: number, time: number | null, score: number | null, points: number}} Place
 * @typedef {Named & {rank: number, points: number, wins: number}} Standing
 * @typedef {Named & {host: boolean, watching: boolean, in_round: boolean}} You
 * @typedef {Record<string, {amount: number, whole: number, moves?: number, done: boolean}>} Progress by number
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {number} leg its place in the series
 * @property {number} of
 * @property {string} table
 * @property {"countdown" | "playing" | "judging" | "over"} state
 * @property {number} starts_at
 * @property {number} closes_at
 * @property {boolean} last_call whether someone has finished, so that it closes soon
 * @property {Lane[]} lanes
 *
 * @typedef {object} State
 * @property {string} code
 * @property {string} kind
 * @property {string} topic
 * @property {number} revision
 * @property {boolean} locked
 * @property {{game: string, grid?: string}} choice the next round's game and options
 * @property {string} table
 * @property {number} rounds
 * @property {number} grace
 * @property {number | null} chosen_grace
 * @property {number | null} host
 * @property {Member[]} players
 * @property {Member[]} watchers
 * @property {Round | null} round
 * @property {Place[]} results
 * @property {Standing[]} standings
 * @property {boolean} series_over
 * @property {You | null} you
 */

/** @param {State} state */
export const isUnderWay = ({ round }) => Boolean(round && round.state !== "over");

/** @param {State} state */
export const membersOf = ({ players, watchers }) => [...players, ...watchers];

/** @param {State} state */
export const ownLane = ({ round, you }) =>
  round?.lanes.find(({ number }) => number === you?.number);

/** @param {Lane | undefined} lane */
export const isOpen = (lane) => lane?.status === "waiting" || lane?.status === "playing";

/**
 * News for everyone says nothing of its reader, who is known by their number.
 * @type {(state: State, number: number | undefined) => State}
 */
export function readBy(state, number) {
  const member = membersOf(state).find((each) => each.number === number);
  if (!member) return { ...state, you: null };
  const you = {
    number: member.number,
    name: member.name,
    host: state.host === number,
    watching: state.watchers.includes(member),
    in_round: Boolean(state.round?.lanes.some((lane) => lane.number === number)),
  };
  return { ...state, you };
}

/**
 * An answer can be overtaken by news, and one process's news by another's.
 * @type {(known: Progress, heard: Progress) => Progress}
 */
export function furthest(known, heard) {
  const isLater = (/** @type {[string, Progress[string]]} */ [number, { moves = 0, done }]) =>
    done || (!known[number]?.done && moves >= (known[number]?.moves ?? 0));
  return { ...known, ...Object.fromEntries(Object.entries(heard).filter(isLater)) };
}

/** @type {<T extends Named>(list: T[], one: T) => T[]} */
const replacing = (list, one) => list.map((each) => (each.number === one.number ? one : each));

/**
 * The state after some news of a later revision, or null if news was missed in between.
 * @type {(state: State, news: any) => State | null}
 */
export function afterNews(state, { type, member, lane, ...news }) {
  if (type === "room") return readBy(news, state.you?.number);
  const { players, watchers, round } = state;
  const { revision } = news;
  if (revision !== state.revision + 1) return null;
  if (type === "member") {
    const lists = { players: replacing(players, member), watchers: replacing(watchers, member) };
    return { ...state, revision, ...lists };
  }
  if (type !== "lane" || !round) return null;
  return { ...state, revision, round: { ...round, lanes: replacing(round.lanes, lane) } };
}
