/** The profile: the same for a guest and an account, and from the device alone when offline. */

import { flag } from "../../lib/countries.js";
import { part, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { playerName } from "../../lib/names.js";
import { cookie, request } from "../../store/api.js";
import { preferences, records, syncHistory } from "../../store/device.js";
import { Bests } from "./bests.js";
import { HistoryEntries } from "./entering.js";
import { HistoryList } from "./history.js";
import { offerIdentity } from "./identity.js";
import { joinHistory, progressOf } from "./progress.js";

const PATIENCE = 4000;

/**
 * @param {HTMLElement} element
 * @param {HTMLDialogElement} entryDialog
 */
export async function showProfile(element, entryDialog) {
  const synced = Promise.race([
    syncHistory(true),
    new Promise((done) => setTimeout(done, PATIENCE)),
  ]);
  const [me, runs, verified] = await Promise.all(
    ["me/", "me/runs/", "me/entries/"].map((path) => request("GET", path, undefined, PATIENCE)),
  );
  await synced;
  const readHistory = () => joinHistory(records.history, runs.ok ? runs.body : []);
  let history = readHistory();
  const played = part(element, "played");
  const bests = new Bests(played);
  const list = new HistoryList(
    played,
    new HistoryEntries(verified.ok ? verified.body : [], entryDialog),
  );

  function showProgress() {
    const all = progressOf(history, records.bests);
    const hasPlayed = all.length + history.length > 0;
    part(element, "empty").hidden = hasPlayed;
    played.hidden = !hasPlayed;
    bests.show(all);
  }

  showPlayer(element, me.ok ? me.body : rememberedPlayer());
  showProgress();
  list.show(history);
  part(element, "unreached").hidden = runs.ok;
  element.hidden = false;

  // Another device may have played, or a slow answer may have come.
  records.changed.listen(() => {
    const latest = readHistory();
    if (JSON.stringify(latest) === JSON.stringify(history)) return;
    history = latest;
    list.show(history);
    showProgress();
  });
  records.improved.listen(showProgress);
}

const rememberedPlayer = () => ({
  registered: Boolean(cookie("owner")),
  name: preferences.get("name", ""),
  country: preferences.get("country", ""),
});

/**
 * @param {HTMLElement} element
 * @param {import("./identity.js").Me} player
 */
function showPlayer(element, player) {
  /** @param {{name: string, country: string}} player */
  const showName = ({ name, country }) => {
    if (name) part(element, "name").replaceChildren(playerName(name), country ? flag(country) : "");
  };
  showName(player);
  offerIdentity(part(element, "identity", HTMLFormElement), player, showName);
  part(element, "account").hidden = !player.registered;
  part(element, "guest").hidden = player.registered;
  if (!player.registered) setText(part(element, "delete"), gettext("Delete my data"));
}
