import { GUEST, page, request } from "../../store/api.js";
import { preferences } from "../../store/device.js";

/**
 * Offers the name that the player has already. An account always plays under its own.
 * @param {HTMLInputElement} field
 */
export async function fillName(field) {
  const remembered = preferences.get("name", "");
  field.value ||= remembered;
  field.readOnly = page.owner !== GUEST;
  const { body: me } = await request("GET", "me/");
  const isUntouched = field.value === remembered;
  if (me.name && (field.readOnly || (isUntouched && !remembered))) field.value = me.name;
}

/** @param {string} name */
export function rememberName(name) {
  if (name.trim()) preferences.set("name", name.trim());
}
