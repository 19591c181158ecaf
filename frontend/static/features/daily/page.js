import pipesDrawing from "../../draw/pipes.js";
import { PipesPage } from "../../games/pipes/page.js";
import { part, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Pipes } from "../../rules/pipes.js";
import { tableName } from "../../rules/tables.js";
import { Session } from "../../shell/session.js";
import { preferences, records } from "../../store/device.js";
import { Today } from "./today.js";
import { formatMoment } from "./words.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Never seen: it only keeps the last game off the covered stage. */
const BLANK = { version: 1, game: "pipes", board: "2x2:1111", moves: [] };

/** @type {(left: number, moment: string) => string} */
function describeWait(left, moment) {
  const days = Math.floor(left / DAY);
  if (days > 1) {
    // Translators: {moment} is a weekday and a time, such as "Mon 1:00".
    return ngettext(
      "Next puzzle in {count} day ({moment})",
      "Next puzzle in {count} days ({moment})",
      days,
      { moment },
    );
  }
  const [hours, rest] = [Math.floor(left / HOUR), formatClock(left % HOUR).padStart(5, "0")];
  return gettext("Next puzzle in {time} ({moment})", { time: `${hours}:${rest}`, moment });
}

/** The page of an attempt, or of practice on a past board. It goes with the template daily.html. */
export class DailyPage extends PipesPage {
  /** What "Today's puzzle" does. */
  goToToday = () => location.assign(`/${this.series.name}/`);
  /** Whether a newcomer is offered the lesson before their attempt. */
  offersLesson = false;

  /**
   * @param {HTMLElement} element
   * @param {HTMLDialogElement} calendar
   * @param {import("./series.js").Series} series
   */
  constructor(element, calendar, series) {
    super(element);
    this.series = series;
    this.today = new Today(series.name);
    for (const button of this.#marked("today")) button.onclick = () => this.goToToday();
    for (const button of this.#marked("calendar"))
      button.onclick = () => this.#openCalendar(calendar);
    this.today.ticked.listen((left) => this.#showCountdown(left));
    this.today.heard.listen(() =>
      setText(part(this.element, "streak"), this.today.news?.streak.current ?? "–"),
    );
    this.resultShown.listen(() => {
      for (const name of ["result-best", "figures", "share"])
        part(this.result.element, name).hidden = true;
    });
  }

  /** @param {string} period */
  tableOf(period) {
    return tableName({ game: "pipes", options: { series: this.series.name }, period });
  }

  /** Each board is played once, so the streak stands where other pages have a best. */
  showBest() {}

  /** @param {boolean} offered */
  offerToday(offered) {
    for (const button of this.#marked("today")) button.hidden = !offered;
    part(this.element, "share").classList.toggle("primary", !offered);
  }

  /**
   * Puts the game away, and shows the menu over a covered board.
   * @param {{day?: string, grid?: string, title: string, news: string, streak?: string,
   *   button?: string}} content
   */
  showMenu({ day, grid, title, news, streak = "", button }) {
    this.session?.drop();
    this.session = null;
    this.showBackdrop(Pipes, BLANK, pipesDrawing);
    this.setCovered(true);
    this.showNote("");
    setText(part(this.element, "board-size"), this.series.size);
    setText(part(this.element, "menu-date"), day ? this.series.formatPeriod(day, grid) : "");
    part(this.element, "day-table", HTMLAnchorElement).search =
      `table=${this.tableOf(day ?? "") ?? this.series.name}`;
    setText(part(this.element, "menu-title"), title);
    setText(part(this.element, "menu-news"), news);
    setText(part(this.element, "menu-streak"), streak);
    for (const name of ["start", "retry"]) part(this.element, name).hidden = name !== button;
    const isNewcomer = !preferences.get("lesson-offered", false) && !records.history.length;
    const offersLesson = this.offersLesson && isNewcomer && button === "start";
    part(this.element, "lesson-offer").hidden = !offersLesson;
    if (this.cards.current !== "menu") this.cards.show("menu");
  }

  /**
   * Starts a new game's clock.
   * @param {string} slot
   * @param {import("../../store/saves.js").Save} save
   */
  begin(slot, save) {
    const session = new Session(slot, Pipes, save);
    session.begin();
    this.open(session, pipesDrawing);
    this.carryOn();
  }

  /**
   * Shows a slot's game, covered, and says whether there was one.
   * @param {string} slot
   */
  resume(slot) {
    const session = Session.resume(slot, Pipes);
    if (!session) return false;
    this.cards.show(null);
    this.open(session, pipesDrawing);
    this.cover();
    return true;
  }

  /** @param {number} left */
  #showCountdown(left) {
    const table = this.session?.facts.table;
    const isOver = !left || (table && table !== this.tableOf(this.today.news?.date ?? ""));
    const words = isOver
      ? gettext("There is a new puzzle.")
      : describeWait(left, formatMoment(this.today.nextBoardAt));
    for (const line of this.#marked("countdown")) line.textContent = words;
  }

  /** @param {HTMLDialogElement} dialog */
  #openCalendar(dialog) {
    this.series
      .openPast(dialog)
      .catch(() => this.showNote(gettext("Past puzzles need a connection.")));
  }

  /**
   * For the parts that several cards have.
   * @type {(name: string) => NodeListOf<HTMLElement>}
   */
  #marked(name) {
    return this.element.querySelectorAll(`[data-${name}]`);
  }
}
