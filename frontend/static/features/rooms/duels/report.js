import { ask } from "../../../lib/ask.js";
import { gettext } from "../../../lib/messages.js";
import { request } from "../../../store/api.js";

/**
 * Asks first. It gives what to tell the player, which is nothing if they think better of it.
 * @type {(path: string, name: string) => Promise<string>}
 */
export async function reportName(path, name) {
  const promise = gettext("The player is not told who reported them.");
  if (!(await ask(gettext("Report {name}", { name }), promise, gettext("Send report")))) return "";
  const { ok, body } = await request("POST", `${path}reports/`, {});
  if (!ok) return body.error;
  return body.new
    ? gettext("Thank you. A moderator will look at it.")
    : gettext("You have already reported this.");
}
