/** Takes the player from level to level: opening, resuming, winning and skipping. */

import { prepareBoard } from "../../board/layouts.js";
import pipesDrawing from "../../draw/pipes.js";
import { knowFlow } from "../../games/pipes/page.js";
import { ask } from "../../lib/ask.js";
import { languagePrefix, onClick, oneAtATime, part, say, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { Signal } from "../../lib/signal.js";
import { Pipes } from "../../rules/pipes.js";
import { localGame } from "../../shell/new-game.js";
import { Session } from "../../shell/session.js";
import { flush, preferences, saves } from "../../store/device.js";
import { markWithLevel } from "../../store/level-games.js";
import { addressOf, headerOf, isOpen, skipUsedOn, starsWon } from "./levels.js";
import { catchUp, journey } from "./progress.js";
import { nameLevel, TITLES } from "./words.js";

/**
 * @import { Drawing } from "../../draw/drawing.js"
 * @import { Puzzle } from "../../games/pipes/page.js"
 * @import { Header } from "../../rules/game.js"
 * @import { Level } from "./levels.js"
 */

/** @param {Level} level */
const slotOf = ({ speed }) => (speed ? "journey-flow" : "journey");

/** @type {(level: Level) => Promise<{Rules: new (header: Header) => Puzzle, drawing: Drawing<any>}>} */
async function load(level) {
  await prepareBoard(level);
  if (!level.speed) return { Rules: Pipes, drawing: pipesDrawing };
  const [water, rules, drawing] = await Promise.all([
    import("../../games/flow/water.js"),
    import("../../rules/flow.js"),
    import("../../draw/flow.js"),
  ]);
  knowFlow(water);
  return { Rules: rules.Flow, drawing: drawing.default };
}

export class Travel {
  /** Sent with the idea of a level that teaches one, once it is on the board. @type {Signal<string>} */
  lessonOpened = new Signal();

  /**
   * @param {import("./page.js").JourneyPage} page
   * @param {Level[]} levels
   */
  constructor(page, levels) {
    this.page = page;
    this.levels = levels;
    /** @type {Record<string, (level: Level) => Promise<unknown>>} */
    const actions = {
      "next-level": (level) => this.#leave(level),
      replay: (level) => this.#open(level),
      "try-again": (level) => this.#open(level),
      skip: (level) => this.#skip(level),
      "skip-lost": (level) => this.#skip(level),
      "skip-unseen": (level) => this.#skip(level),
    };
    const act = oneAtATime(page.element, async (/** @type {string} */ name) => {
      if (page.level) await actions[name](page.level);
    });
    for (const name of Object.keys(actions)) onClick(part(page.element, name), () => act(name));
    page.resultShown.listen(() => this.#offerWaysOn());
    saves.replaced.listen((slot) => slot === page.session?.slot && this.#followSlot(slot));
    page.saved.picked.listen((slot) => this.#followSlot(slot));
  }

  /**
   * Opens the level that an address asks for, or else the one that is under way or next.
   * @param {string | null} asked
   */
  async arrive(asked) {
    const { levels } = this;
    const wanted = levels[Number(asked) - 1];
    if (wanted && isOpen(wanted, journey.stars)) return this.#open(wanted);
    await catchUp();
    if (wanted && isOpen(wanted, journey.stars)) return this.#open(wanted);
    const level = (!asked && this.#underWay()) || levels[journey.next - 1];
    if (!level) return location.replace("/journey/");
    await this.#open(level);
    if (!asked) return;
    const { number } = level;
    this.page.showNote(
      wanted
        ? gettext("You have not reached that level yet. This is level {number}.", { number })
        : gettext("There is no such level. This is level {number}.", { number }),
    );
  }

  /** The level whose game was saved last, if that can go on. */
  #underWay() {
    const [latest] = [...new Set(this.levels.map(slotOf))]
      .map((slot) => saves.read(slot))
      .filter((save) => save?.replay.moves.length)
      .sort((one, other) => (other?.savedAt ?? 0) - (one?.savedAt ?? 0));
    return this.levels.find(({ board }) => !latest?.over && board === latest?.replay.board);
  }

  /**
   * Another tab or device, or the player's choice, has put another game in the slot.
   * @param {string} slot
   */
  #followSlot(slot) {
    const board = saves.read(slot)?.replay.board;
    const level = this.levels.find((level) => level.board === board);
    // As it was saved: a new game would be saved too, and the other tab would follow that.
    if (level) this.#open(level, true);
  }

  /**
   * @param {Level} level
   * @param {boolean} asSaved whether to show the slot's game even if it is over
   */
  async #open(level, asSaved = false) {
    const { page } = this;
    const kit = await load(level).catch(() => null);
    if (!kit) {
      return page.offerRetry(nameLevel(level.number), () =>
        location.assign(addressOf(level.number)),
      );
    }
    const { Rules, drawing } = kit;
    page.level = level;
    history.replaceState(null, "", languagePrefix() + addressOf(level.number));
    this.#offerSkips();
    const slot = slotOf(level);
    const save = saves.read(slot);
    const goesOn = save?.replay.board === level.board && (asSaved || !save.over);
    const resumed = goesOn && Session.resume(slot, Rules);
    if (resumed) return this.#show(level, resumed, drawing);
    const begin = () => {
      saves.setAside(slot);
      const game = localGame(headerOf(level), null);
      const session = new Session(slot, Rules, {
        ...game,
        id: markWithLevel(level.number, game.id),
      });
      session.begin();
      this.#show(level, session, drawing);
    };
    if (!level.speed) return begin();
    page.session?.drop();
    page.session = null;
    page.showBackdrop(Rules, localGame(headerOf(level), null).replay, drawing);
    page.setCovered(true);
    const news = gettext(
      "Water leaves the pump after a short wait, and fixes each tile that it fills. Work outwards from the pump, and stay ahead of it.",
    );
    page.showMenu(nameLevel(level.number), news, gettext("Start"), begin);
  }

  /** @type {(level: Level, session: Session<Puzzle>, drawing: Drawing<any>) => void} */
  #show(level, session, drawing) {
    const { page } = this;
    const { match } = session;
    // At once, as the page may be closed before the result is shown.
    const award = () => {
      const stars = starsWon(level, match.game.outcome()).filter(Boolean).length;
      if (!stars) return;
      journey.offer({ level: level.number, stars, moves: match.moves });
      preferences.set("lesson-offered", true);
      flush();
    };
    match.ended.listen(award);
    award();
    page.open(session, drawing);
    if (match.game.over) return;
    if (level.speed && !match.clock.running) page.cover();
    else page.carryOn();
    const gaps = { number: level.number, chapter: TITLES[level.idea] };
    say(
      ngettext(
        "Level {number}, {chapter}. The par is {count} turn.",
        "Level {number}, {chapter}. The par is {count} turns.",
        level.par,
        gaps,
      ),
    );
    if (level.lesson) this.lessonOpened.send(level.lesson);
  }

  /**
   * Goes on to the next level, or after a chapter's last to the map, which shows what comes.
   * @param {Level} level
   */
  async #leave(level) {
    const next = this.levels[level.number];
    if (next?.idea === level.idea) await this.#open(next);
    else location.assign("/journey/");
  }

  /** @param {Level} level */
  async #skip(level) {
    const { page } = this;
    const used = skipUsedOn(level, this.levels, journey.stars);
    if (used) {
      const { number } = used;
      const title = gettext("You have skipped level {number}", { number });
      const rule = gettext(
        "A chapter allows one skip at a time. Solve that level to get it back, or take a hint here.",
      );
      const agreed = await ask(title, rule, gettext("Play level {number}", { number }));
      return agreed && this.#open(used);
    }
    const cost = gettext("It wins no stars for now. You can come back to it from the map.");
    if (!(await ask(gettext("Skip this level?"), cost, gettext("Skip it")))) return;
    if (page.level !== level) return;
    page.session?.pause();
    journey.offer({ level: level.number, stars: 0, moves: [] });
    flush();
    await this.#leave(level);
    // The question gave the focus back to a button that may have gone.
    if (!page.cards.current) page.grid.focus();
  }

  #offerSkips() {
    const { element, level } = this.page;
    const isPassed = !level || journey.stars.has(level.number);
    for (const name of ["skip", "skip-lost", "skip-unseen"]) part(element, name).hidden = isPassed;
  }

  #offerWaysOn() {
    const { element, level, match } = this.page;
    const isSolved = match?.game.outcome().status === "solved";
    const endsChapter = level && this.levels[level.number]?.idea !== level.idea;
    const onward = part(element, "next-level");
    setText(onward, endsChapter ? gettext("Finish the chapter") : gettext("Next level"));
    onward.hidden = part(element, "replay").hidden = !isSolved;
    part(element, "try-again").hidden = isSolved;
    this.#offerSkips();
  }
}
