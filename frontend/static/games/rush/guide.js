/** The guided level that comes before a first game. It is no run, and nothing of it is kept. */

import { describePlace } from "../../board/words.js";
import { make, onClick, part, say } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { localGame } from "../../shell/new-game.js";
import { Session } from "../../shell/session.js";
import { loadMode } from "./modes.js";
import { styled } from "./styles.js";

/**
 * @import { Painter } from "../../draw/painter.js"
 * @import { Mode } from "./modes.js"
 * @typedef {[kind: string, cell: number, sentence: string]} Step
 */

/** Its countdown and the brew's run make 30 s. */
const TERMS = { tank: 21, facing: 1, crates: [], countdown: 20000, pace: 2000, goal: 5 };
const QUEUE = [5, 12, 5, 3, 9, 6, 10];
const LAST_BREAK = 4000;

/** @type {(hasReserve: boolean) => Step[]} */
function stepsOf(hasReserve) {
  /** @type {Step[]} */
  const withReserve = [
    ["hold", 0, gettext("This one does not fit yet. Tap the queue or press H to keep it.")],
    ["lay", 35, gettext("This one fits. Lay it on the marked cell.")],
    ["hold", 0, gettext("Now the kept piece fits. Tap the queue or press H to take it back.")],
    ["lay", 25, gettext("Lay it at the open end.")],
  ];
  /** @type {Step[]} */
  const without = [
    ["lay", 7, gettext("This one is no use here. Lay it out of the way.")],
    ["lay", 35, gettext("With this one, the pipe is as long as the goal.")],
  ];
  return [
    ["lay", 22, gettext("Brew will run from the tank. Lay the first piece on the marked cell.")],
    ["lay", 23, gettext("The next piece is always in the gold frame. Add it to the pipe.")],
    ["lay", 34, gettext("Pieces cannot be turned. Lay this one ahead, where it will fit soon.")],
    ["lay", 33, gettext("Now close the gap.")],
    ...(hasReserve ? withReserve : without),
    ["pour", 0, gettext("Your pipe is ready. Press “Pour now”, or wait for the countdown.")],
    ["pour", 0, gettext("With pipe to spare, press “Speed up” for double points.")],
  ];
}

/** @type {(mode: Mode, steps: Step[]) => new (header: any) => InstanceType<Mode["Rules"]> & {step: number}} */
const guided = ({ Rules }, steps) =>
  class extends Rules {
    step = 0;

    /** @param {import("../../rules/game.js").Header} header */
    constructor(header) {
      super(header, 0);
    }

    deal() {
      Object.assign(this, TERMS);
      this.fillQueue(/** @type {any} */ ([...QUEUE, ...QUEUE].values()));
    }

    /** @param {number} time */
    advance(time) {
      // The brew waits for a slow learner.
      if (this.step < steps.length - 2) this.pourAt = Math.max(this.pourAt, time + 1000);
      super.advance(time);
      if (this.path.length) this.step = steps.length - (this.fast || this.bonus ? 0 : 1);
    }

    /** @param {import("../../rules/laying.js").Bonus} bonus */
    clear(bonus) {
      super.clear(bonus);
      this.nextLevelAt = Infinity;
    }

    /** @param {number} cell */
    canLay(cell) {
      return steps[this.step]?.[0] === "lay" && steps[this.step][1] === cell;
    }

    /** @type {(time: number, kind: string, cell: number) => boolean} */
    perform(time, kind, cell) {
      const isTaken = kind === steps[this.step]?.[0] && super.perform(time, kind, cell);
      if (isTaken && kind !== "pour") this.step++;
      return isTaken;
    }
  };

/**
 * Resolves once the player has finished the level or skipped it.
 * @param {import("./page.js").RushPage} page
 * @param {string} name of the mode
 */
export async function guide(page, name) {
  const [mode] = await Promise.all([loadMode(name), styled]);
  const steps = stepsOf(name === "arcade");
  const save = localGame({ game: "rush", mode: name, seed: 0 }, null);
  const session = new Session("", guided(mode, steps), save);
  const { game, ticked, clock } = session.match;

  const [words, skip] = [make("p"), make("button", {}, gettext("Skip"))];
  const card = make("div", { className: "card guide" }, words, skip);
  /** @param {Painter} painter */
  const mark = (painter) => {
    const [kind, cell] = steps[game.step] ?? [];
    if (kind === "lay") drawMark(painter, cell);
  };
  let shown = -1;
  const showStep = () => {
    if (shown === game.step) return;
    shown = game.step;
    const last = gettext("That is all there is to it. Your game starts in a moment.");
    const [kind = "none", cell = 0, sentence = last] = steps[shown] ?? [];
    const { layout } = page.stage;
    words.textContent = sentence;
    page.element.dataset.guide = kind;
    if (kind !== "lay" || !layout) return say(sentence);
    const place = gettext("The marked cell is at {place}.", { place: describePlace(layout, cell) });
    say([sentence, place].join(" "));
  };

  page.stage.overlays.push(mark);
  part(page.element, "stage").append(card);
  session.begin();
  page.open(session, mode.drawing);
  page.uncover();
  // It can be played or skipped while the page waits to start the game.
  page.element.ariaBusy = null;
  showStep();
  await new Promise((resolve) => {
    onClick(skip, resolve);
    page.opened.listen(resolve);
    ticked.listen(() => {
      showStep();
      if (game.spill && clock.now() > game.spill.time + LAST_BREAK) resolve(null);
    });
  });
  session.drop();
  card.remove();
  delete page.element.dataset.guide;
  page.stage.overlays = page.stage.overlays.filter((overlay) => overlay !== mark);
}

/** @type {(painter: Painter, cell: number) => void} */
function drawMark(painter, cell) {
  painter.stamp(painter.layout.spot(cell), "marked", (pen, { gold }) => {
    pen.roundRect(-0.44, -0.44, 0.88, 0.88, 0.12);
    Object.assign(pen, { lineWidth: 0.1, strokeStyle: gold, fillStyle: `${gold}40` });
    pen.fill();
    pen.stroke();
  });
}
