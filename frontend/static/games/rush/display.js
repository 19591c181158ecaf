/** What stands around a Pipe Rush table: figures, queue, pour button and level card. */

import { Stage } from "../../board/stage.js";
import { part, say, setText } from "../../lib/dom.js";
import { formatNumber, gettext, ngettext } from "../../lib/messages.js";
import { feel } from "../../shell/feedback.js";
import { modeOf } from "./modes.js";

/** @import { Laying as Rush } from "../../rules/laying.js" */

/** @param {number} points */
const signed = (points) => (points < 0 ? `−${formatNumber(-points)}` : `+${formatNumber(points)}`);

/** @param {import("./page.js").RushPage} page */
export function displayRush(page) {
  const queue = new Stage(part(page.element, "queue"));
  const levelCard = part(page.element, "level-card");
  const showFigures = figuresIn(page.element);
  const layout = () => page.stage.layout;

  /** @param {import("../../shell/match.js").Match<Rush>} match */
  const showQueue = (match) => {
    const queueDrawing = modeOf(match.game.mode).queue;
    /** A held clock would leave the pieces in mid-slide. @type {typeof queueDrawing.draw} */
    const draw = (painter, game, scene) =>
      queueDrawing.draw(painter, game, { ...scene, calm: scene.calm || !match.clock.running });
    queue.show({ ...queueDrawing, draw }, match);
  };

  const labelQueue = () => {
    const [game, lie] = [page.match?.game, layout()];
    if (!game || !lie) return;
    const [first, second, third, fourth, fifth] = game.queue.map((piece) =>
      modeOf(game.mode).describePiece(piece, lie),
    );
    queue.element.ariaLabel = gettext(
      "The next five pieces: {first}; {second}; {third}; {fourth}; {fifth}",
      { first, second, third, fourth, fifth },
    );
  };
  page.queueChanged.listen(labelQueue);
  page.queueChanged.listen(() => queue.redraw());
  page.stage.laidOut.listen(() => page.queueChanged.send());

  page.changed.listen((match) => {
    if (!page.session) showQueue(match);
    else page.showBest(page.session.facts.table);
    page.queueChanged.send();
    showFigures(match.game, match.clock.now());
  });

  page.opened.listen(({ match }) => {
    const { game } = match;
    const { describeLevel, describeNext, drawing } = modeOf(game.mode);
    showQueue(match);
    let [level, entered, phase] = [0, game.path.length, game.phase];
    /** @param {typeof describeNext} describe */
    const announce = (describe) => {
      const lie = layout();
      if (lie && !game.over) say(describe(game, lie));
    };
    match.moved.listen(([, kind]) => /lay|hold/.test(kind) && announce(describeNext));
    match.ticked.listen(() => {
      showFigures(game, match.clock.now());
      if (game.level === level && game.path.length === entered && game.phase === phase) return;
      const before = { level, entered, phase };
      [level, entered, phase] = [game.level, game.path.length, game.phase];
      if (level !== before.level) {
        // The level may lie another way, and is spoken as it lies.
        if (drawing.shapeKey) page.stage.refit();
        page.queueChanged.send();
        announce(describeLevel);
      }
      page.grid.relabel();
      if (entered > before.entered) feel("fill");
      if (phase !== before.phase) showLevelCard(levelCard, game);
    });
    showLevelCard(levelCard, game);
  });
}

/** @type {(element: HTMLElement) => (game: Rush, time: number) => void} */
function figuresIn(element) {
  const [score, level, countdown, length, pour] = [
    "score",
    "level",
    "countdown",
    "length",
    "pour",
  ].map((name) => part(element, name));
  /** @type {boolean | undefined} */
  let wasIdle;
  return (game, time) => {
    const waiting = game.phase === "countdown";
    const reach = `${game.length}/${game.goal}${game.length >= game.goal ? "✓" : ""}`;
    setText(score, formatNumber(game.score));
    setText(level, game.level);
    setText(countdown, waiting ? Math.ceil((game.pourAt - time) / 1000) : 0);
    setText(length, game.goal ? reach : game.length);
    setText(pour, waiting ? gettext("Pour now") : gettext("Speed up"));
    const isIdle = game.fast || (!waiting && game.phase !== "flowing");
    if (isIdle !== wasIdle) pour.ariaDisabled = String(isIdle);
    wasIdle = isIdle;
  };
}

/** @type {(card: HTMLElement, game: Rush) => void} */
function showLevelCard(card, { phase, bonus, level }) {
  card.hidden = phase !== "cleared";
  if (!bonus || phase !== "cleared") return;
  const { clear, unused, penalty, total } = bonus;
  setText(part(card, "level-title"), gettext("Level {level} done", { level }));
  setText(part(card, "level-clear"), signed(clear));
  setText(part(card, "level-unused"), ngettext("{count} dry piece", "{count} dry pieces", unused));
  setText(part(card, "level-penalty"), penalty ? signed(-penalty) : 0);
  setText(part(card, "level-total"), signed(total));
  feel("win");
  say(
    ngettext(
      "Level {level} cleared: {total} point.",
      "Level {level} cleared: {total} points.",
      Math.abs(total),
      { level, total },
    ),
  );
}
