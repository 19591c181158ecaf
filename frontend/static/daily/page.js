import pipesDrawing from "../draw/pipes.js";
import { byId, setText } from "../play/dom.js";
import { formatClock } from "../play/format.js";
import { PuzzlePage } from "../play/puzzle-page.js";
import { Session } from "../play/session.js";
import { Pipes } from "../rules/pipes.js";
import { Today } from "./today.js";
import { formatDay } from "./words.js";

/** @type {import("../play/stage.js").Drawing<any>} */
const DRAWING = pipesDrawing;
/** Never seen: it only keeps the last game off the covered stage. */
const BLANK = { version: 1, game: "pipes", board: "2x2:1111", moves: [] };

/** @type {(name: string) => NodeListOf<HTMLElement>} */
const marked = (name) => document.querySelectorAll(`[data-${name}]`);

/** The page of an attempt, or of practice on a past board. It goes with the template daily.html. */
export class DailyPage extends PuzzlePage {
  today = new Today();
  /** What "Today's puzzle" does. */
  goToToday = () => location.assign("/daily/");

  constructor() {
    super();
    for (const button of marked("today")) button.onclick = () => this.goToToday();
    for (const button of marked("calendar")) button.onclick = showCalendar;
    this.today.ticked.listen(showCountdown);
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
  }

  /**
   * Puts the game away, and shows the menu over a covered board.
   * @param {{day?: string, title: string, news: string, streak?: string, button?: string}} content
   */
  showMenu({ day, title, news, streak = "", button }) {
    this.session?.drop();
    this.session = null;
    this.showBackdrop(Pipes, BLANK, DRAWING);
    byId("game").toggleAttribute("data-covered", true);
    setText("note", "");
    setText("board-size", "6×6");
    setText("menu-date", day ? formatDay(day) : "");
    setText("menu-title", title);
    setText("menu-news", news);
    setText("menu-streak", streak);
    for (const id of ["start", "retry"]) byId(id).hidden = id !== button;
    if (this.cards.current?.id !== "menu") this.cards.show("menu");
  }

  /**
   * Starts a new game's clock.
   * @param {string} slot
   * @param {import("../store/saves.js").Save} save
   */
  begin(slot, save) {
    const session = new Session(slot, Pipes, save);
    session.begin();
    this.open(session, DRAWING);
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
    this.open(session, DRAWING);
    this.cover();
    return true;
  }
}

function showCalendar() {
  import("./calendar.js").then(
    ({ openCalendar }) => openCalendar(),
    () => setText("note", "The calendar needs a connection."),
  );
}

/** @param {number} left */
function showCountdown(left) {
  const time = `${Math.floor(left / 3_600_000)}:${formatClock(left % 3_600_000).padStart(5, "0")}`;
  for (const line of marked("countdown")) line.textContent = `Next puzzle in ${time}`;
}
