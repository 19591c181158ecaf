import { ask } from "../../lib/ask.js";
import { gettext } from "../../lib/messages.js";
import { request } from "../../store/api.js";

/**
 * Gives what to tell the player.
 * @param {string} path of whoever bears the name
 * @param {object} [about] for a path that holds several names
 */
export async function sendReport(path, about = {}) {
  const { ok, body } = await request("POST", `${path}reports/`, about);
  if (!ok) return body.error;
  return body.new
    ? gettext("Thank you. A moderator will look at it.")
    : gettext("You have already reported this.");
}

/**
 * Asks first. It gives nothing to tell if the player thinks better of it.
 * @type {(name: string, path: string, about?: object) => Promise<string>}
 */
export async function reportName(name, path, about) {
  const promise = gettext("The player is not told who reported them.");
  const isMeant = await ask(gettext("Report {name}", { name }), promise, gettext("Send report"));
  return isMeant ? sendReport(path, about) : "";
}
