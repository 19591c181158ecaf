/** What Arcade adds to a Pipe Rush page: the reserve, introductions, warnings and sounds. */

import { watchPointer } from "../../../board/pointer.js";
import { isElsewhere, keyName, make, onClick, part, say } from "../../../lib/dom.js";
import { formatNumber, gettext, ngettext } from "../../../lib/messages.js";
import { Arcade } from "../../../rules/arcade/game.js";
import { ALARM, tensionOf } from "../../../rules/arcade/tension.js";
import { styled } from "../styles.js";
import { Introduction, introductionTo, SENTENCES } from "./introductions.js";
import { followWithSound } from "./listener.js";
import { describeDrop, describePiece } from "./words.js";

/**
 * @import { Match } from "../../../shell/match.js"
 * @import { RushPage } from "../page.js"
 */

/** @param {RushPage} page */
export function equip(page) {
  offerReserve(page);
  const showBreak = extendLevelCard(part(page.element, "level-card"));
  styled.then(() => explainPieces(part(document, "arcade-pieces")));
  page.opened.listen(({ match }) => {
    showBreak(null);
    if (!(match.game instanceof Arcade)) return;
    const arcade = /** @type {Match<Arcade>} */ (match);
    const { game } = arcade;
    let { bonus } = game;
    showBreak(game);
    match.ticked.listen(() => {
      if (game.bonus !== bonus) showBreak(game);
      bonus = game.bonus;
    });
    match.moved.listen(([, kind, cell = 0]) => {
      const { layout } = page.stage;
      if (kind === "lay" && game.isDrop && layout) say(describeDrop(game, layout, cell));
    });
    warnAloud(arcade);
    followWithSound(arcade);
  });
}

/**
 * The whole queue is the button, so that a thumb in a hurry cannot miss it.
 * @param {RushPage} page
 */
function offerReserve(page) {
  const button = make("button", { className: "hold", hidden: true });
  Object.assign(button.dataset, { part: "hold", inPlay: "" });
  const hold = () => page.match?.game instanceof Arcade && page.play("hold");
  onClick(button, hold);
  button.addEventListener("mousedown", (event) => event.preventDefault());
  watchPointer(page.grid.element, { tap: (_cell, press) => press.button === 2 && hold() });
  addEventListener("keydown", (event) => {
    if (keyName(event) === "h" && !event.repeat && !isElsewhere(event)) hold();
  });
  const label = () => {
    const [game, layout] = [page.match?.game, page.stage.layout];
    button.hidden = !(game instanceof Arcade);
    if (!(game instanceof Arcade) || !layout) return;
    button.ariaLabel = game.reserve
      ? gettext("Swap with the reserve: {piece}", { piece: describePiece(game.reserve, layout) })
      : gettext("Hold this piece in reserve");
  };
  page.queueChanged.listen(label);
  styled.then(() => {
    button.inert = Boolean(page.cards.current);
    part(page.element, "queue").after(button);
  });
}

/**
 * @param {HTMLElement} card
 * @returns {(game: Arcade | null) => void} adds to the card what a game's break has to tell
 */
function extendLevelCard(card) {
  const [extras, introduction] = [make("p", { className: "extras" }), new Introduction()];
  card.append(extras, introduction.element);
  /** @type {HTMLElement[]} */
  let rows = [];
  return (game) => {
    const next = game?.bonus && introductionTo(game.level + 1);
    introduction.element.hidden = !next;
    extras.textContent = game?.isDrop && game.bonus ? describeRound(game) : "";
    card.classList.toggle("after-drop", Boolean(game?.isDrop));
    for (const row of rows) row.remove();
    if (!game?.bonus) return;
    rows = [
      ...makeRow(gettext("End piece"), game.bonus.end),
      ...makeRow(gettext("Full table"), game.bonus.full),
    ];
    part(card, "level-penalty").after(...rows);
    if (next) introduction.show(next);
    const cleared = gettext("Level {level} cleared.", { level: game.level });
    if (next || extras.textContent) say([cleared, extras.textContent, next?.sentence].join(" "));
  };
}

/** @type {(label: string, points?: number) => HTMLElement[]} */
const makeRow = (label, points) =>
  points ? [make("dt", {}, label), make("dd", {}, `+${formatNumber(points)}`)] : [];

/** @param {Arcade} game */
function describeRound({ bonus, awards }) {
  const won = awards.reduce((sum, { points }) => sum + points, bonus?.total ?? 0);
  return ngettext("The bonus round won {count} point.", "The bonus round won {count} points.", won);
}

/** @param {HTMLElement} list in the page's how-to */
function explainPieces(list) {
  const reserve = gettext(
    "Tap the queue, right-click the table or press H to keep the next piece in reserve. Do it again to swap the two.",
  );
  list.append(make("p", {}, reserve));
  for (const [name, sentence] of Object.entries(SENTENCES))
    list.append(new Introduction().show({ name, sentence }).element);
  const full = gettext("Run the brew through every free cell of a table for 10,000 points.");
  list.append(make("p", {}, full));
}

/** @param {Match<Arcade>} match */
function warnAloud({ game, clock, ticked }) {
  let [warnedAt, length] = [-Infinity, game.length];
  ticked.listen(() => {
    const time = clock.now();
    // Said more often, it would drown out the next piece.
    if (time - warnedAt > 8000 && tensionOf(game, time) >= ALARM) {
      warnedAt = time;
      say(gettext("The brew is near the open end."));
    }
    if (game.end >= 0 && !game.spill && length < game.goal && game.length >= game.goal)
      say(gettext("Goal reached. Now lead the brew into the end piece."));
    length = game.length;
  });
}
