import { onClick, part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";
import { Gallery } from "./gallery.js";
import { resultWords, rowsOf } from "./places.js";
import { isOpen, ownLane } from "./state.js";

/**
 * @import { Room } from "./room.js"
 * @import { State } from "./state.js"
 */

const AT_ONCE = 6;
const ASK_INTERVAL = 2000;
/** Boards are shown this far behind, so that their moves come one by one and not in batches. */
const DELAY = 3000;

/** Everyone's boards: live for a player who has finished, and as replays once the round is over. */
export class Boards {
  #gallery;
  /** What is shown, so that other news does not start it again. */
  #showing = "";
  /** How many players are passed over, in a room with more than fit. */
  #skipped = 0;
  #timer = 0;

  /**
   * @param {HTMLElement} element
   * @param {Room} room
   * @param {boolean} mayBeLive false on a screen that players can see
   */
  constructor(element, room, mayBeLive) {
    this.element = element;
    this.room = room;
    this.#gallery = new Gallery(element);
    room.changed.listen(([state]) => this.#follow(state, mayBeLive));
    room.lost.listen(() => this.#begin(""));
    onClick(part(element, "gallery-more"), () => {
      this.#skipped += AT_ONCE - Number(Boolean(room.state?.you?.in_round));
      this.#fetch();
    });
  }

  /** @type {(state: State, mayBeLive: boolean) => void} */
  #follow(state, mayBeLive) {
    const [{ round }, lane] = [state, ownLane(state)];
    const isOver = round?.state === "over";
    const isShown = isOver || (mayBeLive && lane && !isOpen(lane));
    const showing = isShown ? `${round?.number} ${isOver} ${round?.lanes.length}` : "";
    if (showing !== this.#showing) this.#begin(showing);
  }

  /** @param {string} showing */
  #begin(showing) {
    this.#showing = showing;
    this.#skipped = 0;
    clearTimeout(this.#timer);
    if (showing) this.#fetch();
    else this.#gallery.hide();
  }

  /** The reader's own board, beside the next few of the others. @param {State} state */
  #chosenRows(state) {
    const rows = rowsOf(state);
    const own = rows.filter(({ number }) => number === state.you?.number);
    const others = rows.filter((row) => !own.includes(row));
    if (this.#skipped >= others.length) this.#skipped = 0;
    part(this.element, "gallery-more").hidden = rows.length <= AT_ONCE;
    return [...own, ...others.slice(this.#skipped)].slice(0, AT_ONCE);
  }

  async #fetch() {
    const { room } = this;
    const [state, showing] = [room.state, this.#showing];
    if (!state?.round) return;
    const { number, table, starts_at, state: stage } = state.round;
    const rows = this.#chosenRows(state);
    const query = new URLSearchParams(rows.map((row) => ["player", `${row.number}`]));
    const { ok, body } = await request("GET", `${room.path}rounds/${number}/replays/?${query}`);
    if (showing !== this.#showing) return;
    const exhibits = rows.flatMap((row) => {
      const found = body.replays?.find((/** @type {any} */ each) => each.number === row.number);
      return found ? { ...found, caption: resultWords(row, table) } : [];
    });
    const isLive = stage !== "over";
    const title = isLive ? gettext("The boards, live") : gettext("Replays");
    setText(part(this.element, "gallery-title"), title);
    const show = () =>
      isLive
        ? this.#gallery.showLive(exhibits, room.now() - starts_at - DELAY)
        : this.#gallery.show(exhibits);
    const hasFailed = !ok || (await show().catch(() => true));
    clearTimeout(this.#timer);
    if ((isLive || hasFailed) && showing === this.#showing)
      this.#timer = setTimeout(() => this.#fetch(), ASK_INTERVAL);
  }
}
