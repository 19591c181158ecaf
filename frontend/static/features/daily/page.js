import pipesDrawing from "../../draw/pipes.js";
import { PipesPage } from "../../games/pipes/page.js";
import { byId, setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { Pipes } from "../../rules/pipes.js";
import { Session } from "../../shell/session.js";
import { Today } from "./today.js";
import { formatDay } from "./words.js";

const HOUR = 3_600_000;
/** Never seen: it only keeps the last game off the covered stage. */
const BLANK = { version: 1, game: "pipes", board: "2x2:1111", moves: [] };

/** @type {(name: string) => NodeListOf<HTMLElement>} */
const marked = (name) => document.querySelectorAll(`[data-${name}]`);

/** The page of an attempt, or of practice on a past board. It goes with the template daily.html. */
export class DailyPage extends PipesPage {
  today = new Today();
  /** What "Today's puzzle" does. */
  goToToday = () => location.assign("/daily/");

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    for (const button of marked("today")) button.onclick = () => this.goToToday();
    for (const button of marked("calendar")) button.onclick = showCalendar;
    this.today.ticked.listen((left) => this.#showCountdown(left));
    this.today.heard.listen(() => setText("streak", this.today.news?.streak.current ?? "–"));
    this.resultShown.listen(() => {
      byId("result-best").hidden = byId("figures").hidden = byId("share").hidden = true;
    });
  }

  /** Each board is played once, so the streak stands where other pages have a best. */
  showBest() {}

  /** @param {boolean} offered */
  offerToday(offered) {
    for (const button of marked("today")) button.hidden = !offered;
    byId("share").classList.toggle("primary", !offered);
  }

  /**
   * Puts the game away, and shows the menu over a covered board.
   * @param {{day?: string, title: string, news: string, streak?: string, button?: string}} content
   */
  showMenu({ day, title, news, streak = "", button }) {
    this.session?.drop();
    this.session = null;
    this.showBackdrop(Pipes, BLANK, pipesDrawing);
    this.setCovered(true);
    setText("note", "");
    setText("board-size", "6×6");
    setText("menu-date", day ? formatDay(day) : "");
    byId("day-table", HTMLAnchorElement).search = day ? `table=daily-${day}` : "table=daily";
    setText("menu-title", title);
    setText("menu-news", news);
    setText("menu-streak", streak);
    for (const id of ["start", "retry"]) byId(id).hidden = id !== button;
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
    const [hours, rest] = [Math.floor(left / HOUR), formatClock(left % HOUR).padStart(5, "0")];
    const isOver = !left || (table && table !== `daily-${this.today.news?.date}`);
    const words = isOver ? "There is a new puzzle." : `Next puzzle in ${hours}:${rest}`;
    for (const line of marked("countdown")) line.textContent = words;
  }
}

function showCalendar() {
  import("./calendar.js").then(
    ({ openCalendar }) => openCalendar(),
    () => setText("note", "The calendar needs a connection."),
  );
}
