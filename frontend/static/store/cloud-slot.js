import { continues, haveParted, isFurther, logMark } from "./logs.js";
import { isNewer } from "./shelf.js";

/** @import { Save, Saves } from "./saves.js" */

/**
 * A short stand-in for a save: its log, then after a space what can change without a move.
 * @param {Save} save
 */
const markOf = (save) => `${logMark(save)} ${save.clock}${save.closed ? " closed" : ""}`;

/** @type {(mark: unknown) => string} */
const logOf = (mark) => String(mark).split(" ")[0];

/** More than this many lost answers in a row only make the device ask where it need not. */
const SENT_MEMORY = 20;

/** One slot's side of the exchange with the cloud: what to send, and what an answer means. */
export class CloudSlot {
  /** Whether the cloud's save is from a newer release, and so is neither read nor replaced. */
  isNewer = false;
  /** The mark of a save that the server refused. Sending it again would not help. */
  refused = "";

  /**
   * @param {string} name
   * @param {Saves} saves
   */
  constructor(name, saves) {
    this.name = name;
    this.saves = saves;
  }

  get revision() {
    const { revision } = this.saves.cloudState(this.name);
    return Number.isSafeInteger(revision) ? Math.max(0, Number(revision)) : 0;
  }

  get isSynced() {
    const save = this.saves.read(this.name);
    return !save || markOf(save) === this.saves.cloudState(this.name).holds;
  }

  /** The body to send now, if there is one. */
  prepare() {
    const { name, saves } = this;
    const save = saves.read(name);
    if (!save || this.isSynced || this.isNewer || saves.shelf.isUndecided(name)) return null;
    const mark = markOf(save);
    if (mark === this.refused) return null;
    const sent = [...new Set([...this.#sent, logOf(mark)])].slice(-SENT_MEMORY);
    saves.noteCloudState(name, { sent });
    const { replay, clock, run, version, over: _, device: __, ...details } = save;
    return { mark, body: { version, revision: this.revision, replay, clock, run, details } };
  }

  /** @param {any} stored the slot as the API gives it */
  receive(stored) {
    this.isNewer = isNewer(stored);
    if (this.isNewer) return;
    const { name, saves } = this;
    // The player has chosen since this revision, and the cloud has yet to hear of it.
    if (stored.revision === this.revision && saves.cloudState(name).holds === "") return;
    const theirs = fromCloud(stored);
    const cloud = { revision: stored.revision, holds: markOf(theirs), sent: [] };
    if (stored.revision > this.revision && this.#followChoice(theirs, cloud)) return;
    const kept = this.#decide(theirs, stored.revision);
    if (kept === theirs) saves.replace(name, theirs, cloud);
    else if (kept || saves.offer(name, theirs, cloud)) saves.noteCloudState(name, cloud);
  }

  /** The cloud has nothing here, whatever it once had. */
  receiveNothing() {
    if (this.revision) this.saves.noteCloudState(this.name, { revision: 0, holds: "" });
  }

  /**
   * What the player chose against on another device is not asked about again, but stays restorable.
   * Says whether the game here was such a one, and so has given way.
   * @type {(theirs: Save, cloud: import("./saves.js").CloudState) => boolean}
   */
  #followChoice(theirs, cloud) {
    const { name, saves } = this;
    const ours = saves.read(name);
    /** @param {Save} save */
    const wasLeft = (save) => Array.isArray(theirs.left) && theirs.left.includes(logMark(save));
    const shelved = saves.shelf.list(name);
    const givesWay = ours && wasLeft(ours) && haveParted(ours, theirs);
    if (!givesWay && !shelved.some((save) => save.undecided && wasLeft(save))) return false;
    const others = givesWay ? shelved.filter((save) => !continues(theirs, save)) : shelved;
    const decided = others.map((save) => (wasLeft(save) ? { ...save, undecided: false } : save));
    saves.shelf.set(name, decided);
    if (!givesWay) return false;
    saves.shelf.add(name, ours);
    saves.replace(name, theirs, cloud);
    return true;
  }

  /**
   * The save to keep, where what this device has seen and sent is enough to tell.
   * @type {(theirs: Save, revision: number) => Save | null}
   */
  #decide(theirs, revision) {
    const ours = this.saves.read(this.name);
    if (!ours) return theirs;
    if (ours.id === theirs.id && !haveParted(ours, theirs))
      return isFurther(theirs, ours) ? theirs : ours;
    if (revision === this.revision) return ours;
    const agreed = logOf(this.saves.cloudState(this.name).holds);
    // The player left that very game here for another, so nothing new would be lost.
    if ([agreed, ...this.#sent].includes(logOf(markOf(theirs)))) return ours;
    // Every move here reached the cloud, and a device that saw them has gone on from there.
    return agreed === logOf(markOf(ours)) && revision > this.revision ? theirs : null;
  }

  get #sent() {
    const { sent } = this.saves.cloudState(this.name);
    return Array.isArray(sent) ? sent : [];
  }
}

/** @type {(stored: any) => Save} */
function fromCloud({ replay, clock, run, over, details, device, saved_at, revision }) {
  /** @type {(value: unknown) => string | undefined} */
  const text = (value) => (typeof value === "string" ? value : undefined);
  const id = text(details.id) ?? run ?? `cloud-${revision}`;
  const note = text(details.note?.code) ? details.note : text(details.note);
  const facts = { ...details, id, table: text(details.table) ?? null, note };
  return { ...facts, replay, clock, run, over, device, savedAt: Date.parse(saved_at) };
}
