/** The bars of a round that is under way: a strip over one's own board, or a list to watch. */

import { make, part, setText } from "../../lib/dom.js";
import { formatNumber, gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { runningOrder } from "./running-order.js";
import { isUnderWay } from "./state.js";
import { everyMoment, timeLeft } from "./time-left.js";

/**
 * @import { Room } from "./room.js"
 * @import { Runner } from "./running-order.js"
 */

export class Bar {
  #rank = make("span", { className: "runner-rank" });
  #name = playerName("");
  #figure = make("span", { className: "runner-figure" });
  #fill = make("span");
  element = make(
    "li",
    { className: "runner" },
    this.#rank,
    this.#name,
    this.#figure,
    make("span", { className: "runner-bar" }, this.#fill),
  );

  /** @type {(runner: Runner, isYou: boolean) => void} */
  show({ rank, name, figure, share, stage }, isYou) {
    setText(this.#rank, formatNumber(rank));
    setText(this.#name, name);
    setText(this.#figure, figure);
    this.#fill.style.width = `${100 * share}%`;
    this.element.dataset.stage = stage;
    this.element.classList.toggle("you", isYou);
  }
}

/** A list that keeps each player's bar, so that it grows smoothly. */
class Bars {
  /** @type {Map<number, Bar>} */
  #bars = new Map();
  #order = "";

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /** @type {(runners: Runner[], you?: number) => void} */
  show(runners, you) {
    const elements = runners.map((runner) => {
      const bar = this.#bars.get(runner.number) ?? new Bar();
      this.#bars.set(runner.number, bar);
      bar.show(runner, runner.number === you);
      return bar.element;
    });
    const order = runners.map(({ number }) => number).join();
    if (order !== this.#order) this.list.replaceChildren(...elements);
    this.#order = order;
  }
}

/**
 * At most once a frame, however much news comes.
 * @type {(room: Room, show: (runners: Runner[], you?: number) => void) => void}
 */
function followOrder(room, show) {
  let isDue = false;
  room.moved.listen(() => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      const { round, you } = room.state ?? {};
      show(round ? runningOrder(round, room.progress) : [], you?.number);
    });
  });
}

/**
 * It goes with room/parts/race.html.
 * @type {(element: HTMLElement, room: Room) => void}
 */
export function showRace(element, room) {
  const bars = new Bars(part(element, "runners"));
  room.changed.listen(([state]) => {
    element.hidden = !isUnderWay(state);
  });
  followOrder(room, (runners, you) => bars.show(runners, you));
}

/**
 * It goes with room/parts/strip.html.
 * @type {(element: HTMLElement, room: Room) => void}
 */
export function showStrip(element, room) {
  const bars = new Bars(part(element, "rivals"));
  followOrder(room, (runners, you) => {
    bars.show(runners.filter(({ number }) => number !== you));
    const rank = runners.find(({ number }) => number === you)?.rank ?? runners.length;
    setText(part(element, "own-place"), gettext("{rank} of {all}", { rank, all: runners.length }));
  });
  const clock = part(element, "time-left");
  everyMoment(() => setText(clock, timeLeft(room)));
}
