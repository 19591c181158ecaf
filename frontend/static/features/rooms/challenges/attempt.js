import { prepareBoard } from "../../../board/layouts.js";
import { ask } from "../../../lib/ask.js";
import { onClick, oneAtATime, part, say, setText } from "../../../lib/dom.js";
import { gettext } from "../../../lib/messages.js";
import { newHeader } from "../../../rules/definitions.js";
import { loadGame } from "../../../shell/games.js";
import { request } from "../../../store/api.js";
import { outbox } from "../../../store/device.js";
import { fillName, rememberName } from "../name-field.js";
import { turnPage } from "../views.js";

/**
 * @import { Seat } from "../seat.js"
 * @import { Challenge, State } from "./challenge.js"
 */

/** The player's one attempt: the form that starts it, its board, and the way out of it. */
export class Attempt {
  #isAtBoard = false;
  /** Whether the run has been put on this page's board, or is on its way there. */
  #isTaken = false;

  /**
   * @param {HTMLElement} element
   * @param {Challenge} challenge
   * @param {Seat} seat
   */
  constructor(element, challenge, seat) {
    this.element = element;
    this.challenge = challenge;
    this.seat = seat;
    this.form = part(element, "accept", HTMLFormElement);
    const start = oneAtATime(this.form, () => this.#start());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      start();
    });
    fillName(part(this.form, "accept-name", HTMLInputElement));
    onClick(part(element, "give-up"), () => this.#giveUp());
    challenge.changed.listen((state) => this.#follow(state));
    seat.coming.listen(() => this.#show(true));
    seat.changed.listen(() => seat.isPlaying || this.#leaveBoard());
    seat.finished.listen(() => this.#leaveBoard());
  }

  /** @param {State} state */
  #follow({ mine, run }) {
    this.form.hidden = mine || Boolean(run);
    if (run?.status === "playing" && !this.#isTaken) this.#take(run);
    else if (this.seat.isPlaying && run?.status !== "playing" && !this.seat.summary)
      this.seat.settle();
    if (this.seat.isPlaying) this.challenge.rest();
  }

  async #start() {
    const { form, challenge } = this;
    const [field, error] = [
      part(form, "accept-name", HTMLInputElement),
      part(form, "accept-error"),
    ];
    const { game = "", grid } = this.element.dataset;
    try {
      // First, since the clock starts with the request.
      await Promise.all([loadGame(newHeader(game)), prepareBoard({ grid: grid || undefined })]);
    } catch {
      return setText(error, gettext("The game could not be loaded. Reload the page to play."));
    }
    const name = field.value.trim();
    const { ok, body } = await request("POST", `${challenge.path}attempt/`, name ? { name } : {});
    setText(error, ok ? "" : body.error);
    if (body.field === "name") return field.focus();
    if (ok) rememberName(name);
    // It may have been played on another device, or have started though its answer was lost.
    if (!ok || body.status !== "playing") return challenge.read();
    form.hidden = true;
    await this.#take(body);
  }

  /** @param {any} run */
  async #take(run) {
    this.#isTaken = true;
    this.challenge.rest();
    try {
      await this.seat.take(run);
      if (this.seat.isPlaying) say(gettext("Go!"));
    } catch {
      this.#tell(gettext("The game could not be loaded. Reload the page to play."));
    }
  }

  async #giveUp() {
    const effect = gettext("Your game ends as it stands, and there is no second attempt.");
    if (await ask(gettext("Give up this challenge?"), effect, gettext("Give up")))
      this.#tell(await this.seat.giveUp());
  }

  /** @param {string} trouble */
  #tell(trouble) {
    this.challenge.troubled.send(trouble);
  }

  async #leaveBoard() {
    if (!this.#isAtBoard) return;
    const { element } = this;
    // The verdict replaces these words. With no signal they are all that there is to say.
    setText(part(element, "headline"), this.seat.summary?.title ?? gettext("Checking…"));
    setText(part(element, "headline-advice"), this.seat.summary?.figure ?? "");
    this.#show(false);
    await outbox.flush();
    await this.challenge.read();
  }

  /** @param {boolean} isAtBoard */
  #show(isAtBoard) {
    if (isAtBoard === this.#isAtBoard) return;
    const { element } = this;
    this.#isAtBoard = isAtBoard;
    part(element, "playing").hidden = !isAtBoard;
    // While a card is up, the game leaves the keys alone.
    if (!isAtBoard) this.seat.page.cards.show("away");
    turnPage(element, part(element, "lobby"), isAtBoard);
  }
}
