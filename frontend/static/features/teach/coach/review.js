/** The dialog behind "Review". It is made here, so that no game's page carries it. */

import { make, setText } from "../../../lib/dom.js";
import { formatClock, formatTime } from "../../../lib/format.js";
import { gettext } from "../../../lib/messages.js";
import { loadStyles } from "../../../lib/styles.js";
import { loadGame } from "../../../shell/games.js";
import { records } from "../../../store/device.js";
import { askCoach, replaysOf, wakeCoach } from "./asking.js";
import { ReviewBoard } from "./board.js";
import { yardsticksOf } from "./comparing.js";
import * as words from "./words.js";

/**
 * @import { Review } from "../../../rules/coach/review.js"
 * @import { Reviewed } from "./board.js"
 */

const TILES_NAMED = 3;

wakeCoach();
const styled = loadStyles("review");

class ReviewDialog {
  #figures = make("dl", { className: "stats" });
  #summary = make("p", { className: "review-summary", role: "status" });
  #stage = make("div", { className: "review-board" });
  #caption = make("p", { className: "review-caption", role: "status" });
  #moments = make("div", { className: "moments", role: "group", ariaLabel: gettext("Moments") });
  #body = make("div", { className: "review-body" }, this.#stage, this.#moments, this.#caption);
  #board = new ReviewBoard(this.#stage);
  #opened = 0;
  /** When a room's next round takes the result card away, the review must not cover the board. */
  #watcher = new ResizeObserver(([{ contentRect }]) => contentRect.width || this.dialog.close());

  constructor() {
    const title = gettext("Review");
    const close = make("button", { onclick: () => this.dialog.close() }, gettext("Close"));
    const heading = make("div", { className: "review-heading" }, make("h2", {}, title), close);
    const parts = [heading, this.#figures, this.#summary, this.#body];
    this.dialog = make("dialog", { className: "review", ariaLabel: title }, ...parts);
    document.body.append(this.dialog);
  }

  /** @param {HTMLButtonElement} opener */
  async open(opener) {
    const id = opener.value;
    this.#watcher.disconnect();
    this.#watcher.observe(opener);
    const turn = ++this.#opened;
    this.#body.hidden = this.#figures.hidden = true;
    setText(this.#summary, gettext("Going through your game…"));
    this.dialog.showModal();
    const found = await study(id).catch(() => null);
    if (turn !== this.#opened || !this.dialog.open) return;
    if (!found) {
      const trouble = gettext("This game could not be reviewed. Check your connection.");
      return setText(this.#summary, trouble);
    }
    this.#body.hidden = this.#figures.hidden = false;
    this.#summarise(id, found.review);
    this.#offerMoments(found.game, found.review);
  }

  /** @type {(id: string, review: Review) => void} */
  #summarise(id, review) {
    const { time, stalls, slips } = review;
    const { best, average } = yardsticksOf(id, records);
    /** @type {(label: string, figure: number | null) => HTMLElement[]} */
    const stat = (label, figure) =>
      figure === null
        ? []
        : [make("div", {}, make("dt", {}, label), make("dd", {}, formatTime(figure)))];
    this.#figures.replaceChildren(
      ...stat(gettext("Time"), time),
      ...stat(best && time < best ? gettext("Next best") : gettext("Best"), best),
      ...stat(gettext("Recent average"), average),
    );
    const sentences = [
      best && words.tellAgainstBest(time, best),
      average && words.tellAgainstAverage(time, average),
      words.tellTurns(review),
      !stalls.length && gettext("You never stalled."),
      !slips.length && gettext("No tile was locked wrongly."),
    ];
    setText(this.#summary, sentences.filter(Boolean).join(" "));
  }

  /** @type {(game: Reviewed, review: Review) => void} */
  #offerMoments(game, { time, spent, stalls, slips }) {
    const board = this.#board;
    const costliest = [...spent.keys()]
      .filter((cell) => spent[cell])
      .sort((one, other) => spent[other] - spent[one])
      .slice(0, TILES_NAMED);
    const map = this.#button(gettext("Time map"), gettext("whole game"), () => {
      board.showMap(game, time, spent, costliest);
      return costliest.length ? [words.tellMap(board.layout, spent, costliest)] : [];
    });
    /** @param {Review["stalls"][number]} moment */
    const open = (moment) => {
      board.showMoment(game, moment);
      const lit = make("span", { className: "unseen" });
      setText(lit, words.tellLit(board.layout, moment.deduction));
      return [words.tellDeduction(board.layout, moment.deduction), " ", lit];
    };
    /** @param {{at: number}} moment */
    const when = ({ at }) => gettext("at {time}", { time: formatClock(at) });
    this.#moments.replaceChildren(
      map,
      ...stalls.map((stall) => {
        const name = gettext("{span} stall", { span: words.formatSpan(stall.length) });
        return this.#button(name, when(stall), () => open(stall));
      }),
      ...slips.map((slip) =>
        this.#button(gettext("Wrong lock"), when(slip), () => {
          const deduction = open(slip);
          return [words.tellSlip(board.layout, slip), " ", ...deduction];
        }),
      ),
    );
    map.click();
  }

  /** @type {(name: string, when: string, show: () => (Node | string)[]) => HTMLElement} */
  #button(name, when, show) {
    const onclick = () => {
      for (const other of this.#moments.children) other.ariaPressed = String(other === button);
      this.#caption.replaceChildren(...show());
    };
    const button = make("button", { onclick }, name, " ", make("small", {}, when));
    return button;
  }
}

/** @param {string} id */
async function study(id) {
  const [replay] = await replaysOf([id]);
  if (!replay) return null;
  const [review, kit] = await Promise.all([askCoach("review", replay), loadGame(replay)]);
  return { review, game: { kit, replay } };
}

/** @type {ReviewDialog | undefined} */
let reviewing;

/** @param {HTMLButtonElement} opener whose value is the id of one of the player's solved games */
export async function openReview(opener) {
  await styled;
  reviewing ??= new ReviewDialog();
  // A double click gets here twice while this module is loading.
  if (!reviewing.dialog.open) reviewing.open(opener);
}
