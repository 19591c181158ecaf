/** What stands around a Pipe Rush table: figures, queue, pour button and level card. */

import { Stage } from "../../board/stage.js";
import { describeTile } from "../../board/words.js";
import queueDrawing from "../../draw/rush-queue.js";
import { byId, say, setText } from "../../lib/dom.js";
import { count, formatNumber } from "../../lib/format.js";
import { feel } from "../../shell/feedback.js";
import { describeLevel, describeNext } from "./words.js";

/** @import { Rush } from "../../rules/rush.js" */

/** @param {number} points */
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {import("./input.js").RushPage} page */
export function displayRush(page) {
  const queue = new Stage(byId("queue"));
  const layout = () => page.stage.painter?.layout;

  /** @param {import("../../shell/match.js").Match<Rush>} match */
  const showQueue = (match) => {
    /** A held clock would leave the pieces in mid-slide. @type {typeof queueDrawing.draw} */
    const draw = (painter, game, scene) =>
      queueDrawing.draw(painter, game, { ...scene, calm: scene.calm || !match.clock.running });
    queue.show({ ...queueDrawing, draw }, match);
  };

  const labelQueue = () => {
    const shown = page.match?.game.queue.map((piece) =>
      describeTile(layout()?.shown(piece) ?? piece),
    );
    byId("queue").ariaLabel = `The next five pieces: ${shown?.join("; ")}`;
  };
  page.stage.laidOut.listen(labelQueue);

  page.changed.listen((match) => {
    if (!page.session) showQueue(match);
    else page.showBest(page.session.facts.table);
    queue.redraw();
    labelQueue();
    showFigures(match.game, match.clock.now());
  });

  page.opened.listen(({ match }) => {
    const { game } = match;
    showQueue(match);
    let [level, entered, phase] = [0, game.path.length, game.phase];
    /** @param {typeof describeNext} describe */
    const announce = (describe) => {
      const lie = layout();
      if (lie && !game.over) say(describe(game, lie));
    };
    match.moved.listen(([, kind]) => kind === "lay" && announce(describeNext));
    match.ticked.listen(() => {
      showFigures(game, match.clock.now());
      if (game.level === level && game.path.length === entered && game.phase === phase) return;
      page.grid.relabel();
      if (game.level !== level) announce(describeLevel);
      if (game.path.length > entered) feel("fill");
      if (game.phase !== phase) showLevelCard(game);
      [level, entered, phase] = [game.level, game.path.length, game.phase];
    });
    showLevelCard(game);
  });
}

/** @type {(game: Rush, time: number) => void} */
function showFigures({ score, level, length, goal, phase, pourAt, fast }, time) {
  const waiting = phase === "countdown";
  setText("score", formatNumber(score));
  setText("level", level);
  setText("countdown", waiting ? Math.ceil((pourAt - time) / 1000) : 0);
  setText("length", `${length}/${goal}${length >= goal ? "✓" : ""}`);
  setText("pour", waiting ? "Pour now" : "Speed up");
  const idle = String(fast || (!waiting && phase !== "flowing"));
  if (byId("pour").ariaDisabled !== idle) byId("pour").ariaDisabled = idle;
}

/** @param {Rush} game */
function showLevelCard({ phase, bonus, level }) {
  byId("level-card").hidden = phase !== "cleared";
  if (!bonus || phase !== "cleared") return;
  setText("level-title", `Level ${level} done`);
  setText("level-clear", signed(bonus.clear));
  setText("level-unused", count(bonus.unused, "dry piece"));
  setText("level-penalty", bonus.penalty ? signed(-bonus.penalty) : 0);
  setText("level-total", signed(bonus.total));
  feel("win");
  say(`Level ${level} cleared: ${bonus.total} points.`);
}
