/** Who is in the room. A tap on a name offers what can be done about them. */

import { ask } from "../../lib/ask.js";
import { make, onClick, part, setText } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { sendReport } from "./report.js";
import { isOpen, membersOf, ownLane } from "./state.js";

/**
 * @import { Room } from "./room.js"
 * @import { Member, State } from "./state.js"
 */

/** @type {(member: Member, state: State) => (Node | string)[]} */
function labelOf(member, state) {
  const marks = [
    member.number === state.you?.number && gettext("You"),
    // Translators: A noun: who runs the room.
    member.number === state.host && gettext("Host"),
    // Translators: A member of a room who does not play.
    state.watchers.includes(member) && gettext("Watching"),
    member.away ? gettext("Away") : member.ready && gettext("Ready"),
  ];
  const badges = marks.flatMap((mark) =>
    mark ? [" ", make("span", { className: "badge" }, mark)] : [],
  );
  return [playerName(member.name), ...badges];
}

/**
 * It goes with room/parts/people.html.
 * @param {HTMLElement} element
 * @param {Room} room
 * @param {(member: Member) => void} [choose] without it, the names are not buttons
 */
export function showPeople(element, room, choose) {
  const list = part(element, "people-list");
  /** Kept, so that the focus stays on a name while others come and go. @type {Map<number, HTMLElement>} */
  const items = new Map();
  room.changed.listen(([state]) => {
    const members = membersOf(state);
    const title = ngettext("{count} player", "{count} players", state.players.length);
    setText(part(element, "people-title"), title);
    for (const [number, item] of items) {
      if (members.some((member) => member.number === number)) continue;
      item.remove();
      items.delete(number);
    }
    for (const member of members) {
      const item =
        items.get(member.number) ??
        list.appendChild(make("li", {}, make(choose ? "button" : "span", { className: "person" })));
      items.set(member.number, item);
      item.classList.toggle("you", member.number === state.you?.number);
      const label = /** @type {HTMLElement} */ (item.firstChild);
      label.replaceChildren(...labelOf(member, state));
      label.onclick = () => choose?.(member);
    }
  });
}

/** What can be done about one member. It goes with room/parts/person.html. */
export class PersonDialog {
  /** @type {Member | undefined} */
  #member;

  /**
   * @param {HTMLDialogElement} dialog
   * @param {Room} room
   * @param {() => void} rename
   */
  constructor(dialog, room, rename) {
    this.dialog = dialog;
    this.room = room;
    /** @type {Record<string, (member: Member) => unknown>} */
    const actions = {
      rename,
      "switch-role": () => this.#switchRole(),
      leave: (member) => this.#leave(member),
      "make-host": ({ number }) => room.ask("PATCH", "", { host: number }),
      remove: (member) => this.#remove(member),
    };
    for (const [name, action] of Object.entries(actions)) {
      onClick(part(dialog, name), () => {
        dialog.close();
        if (this.#member) action(this.#member);
      });
    }
    onClick(part(dialog, "report"), () => this.#report());
  }

  /** @param {Member} member */
  open(member) {
    const { dialog } = this;
    const { you, kind } = this.room.state ?? {};
    const isYou = member.number === you?.number;
    const isParty = kind === "party";
    this.#member = member;
    setText(part(dialog, "person-name"), member.name);
    setText(part(dialog, "person-news"), "");
    setText(part(dialog, "switch-role"), you?.watching ? gettext("Play") : gettext("Only watch"));
    const offered = {
      rename: isYou && isParty && !member.registered,
      "switch-role": isYou && isParty,
      leave: isYou,
      "make-host": !isYou && you?.host,
      remove: !isYou && you?.host,
      report: !isYou,
    };
    for (const [name, isOffered] of Object.entries(offered)) part(dialog, name).hidden = !isOffered;
    dialog.showModal();
  }

  async #switchRole() {
    const { room } = this;
    const { name, watching } = room.state?.you ?? {};
    if (!(await this.#agreesToLose(gettext("Give up this round?"), gettext("Only watch")))) return;
    const { ok, body } = await room.join({ name, watching: !watching });
    room.answered.send(ok ? "" : body.error);
  }

  /** @param {Member} member */
  async #leave({ number }) {
    const { room } = this;
    if (!(await this.#agreesToLose(gettext("Leave this room?"), gettext("Leave")))) return;
    if ((await room.ask("DELETE", `players/${number}/`)).ok) location.assign("/");
  }

  /**
   * Asks only a player whose game is still open.
   * @type {(question: string, action: string) => Promise<boolean>}
   */
  async #agreesToLose(question, action) {
    const { state } = this.room;
    const loss = gettext("Your game in this round ends as it stands.");
    return !(state && isOpen(ownLane(state))) || ask(question, loss, action);
  }

  /** @param {Member} member */
  async #remove({ number, name }) {
    const effect = gettext("{name} cannot come back. Lock the room to keep out newcomers too.", {
      name,
    });
    if (await ask(gettext("Remove this player?"), effect, gettext("Remove")))
      await this.room.ask("DELETE", `players/${number}/`);
  }

  async #report() {
    const path = `${this.room.path}players/${this.#member?.number}/`;
    setText(part(this.dialog, "person-news"), await sendReport(path));
  }
}
