/** The form of parts/identity.html: name, country, and whether games enter themselves. */

import { offerCountries } from "../../lib/countries.js";
import { part } from "../../lib/dom.js";
import { gettext, language } from "../../lib/messages.js";
import { rememberIdentity } from "../../shell/entry/form.js";
import { request } from "../../store/api.js";
import { preferences } from "../../store/device.js";

/** @typedef {{registered: boolean, name: string, country: string, name_fixed_until?: string | null}} Me */

const DATE = new Intl.DateTimeFormat(language, { dateStyle: "long", timeStyle: "short" });

/** @param {Me} me */
function termsOf({ registered, name_fixed_until: until }) {
  if (!registered) return gettext("These are for the games that you enter from now on.");
  if (until)
    return gettext("You can change your name again on {date}.", {
      date: DATE.format(new Date(until)),
    });
  return gettext(
    "You can change your name once a month. Your entries take the new one, and you sign in with it.",
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {Me} me as far as it is known
 * @param {(me: Me) => void} changed
 */
export function offerIdentity(form, me, changed) {
  const name = part(form, "identity-name", HTMLInputElement);
  const country = part(form, "identity-country", HTMLSelectElement);
  const always = part(form, "identity-always", HTMLInputElement);
  const terms = part(form, "identity-terms");
  const news = part(form, "identity-news");

  function show() {
    name.value = me.name;
    name.readOnly = Boolean(me.name_fixed_until);
    terms.textContent = termsOf(me);
    offerCountries(country, me.country);
  }

  function showSwitch() {
    always.checked = preferences.get("enter-always", false);
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // Only what was changed: another device may have changed the rest since.
    const sent = {
      name: name.value === me.name ? undefined : name.value,
      country: (country.value !== me.country && country.value) || undefined,
    };
    const { ok, body } = await request("PUT", "me/", sent);
    news.className = ok ? "" : "error";
    news.textContent = ok ? gettext("Saved.") : body.error;
    if (!ok) return (body.field === "country" ? country : name).focus();
    me = body;
    rememberIdentity(me);
    show();
    changed(me);
  });
  form.addEventListener("input", () => news.replaceChildren());
  always.addEventListener("change", () => preferences.set("enter-always", always.checked));
  preferences.changed.listen(showSwitch);
  show();
  showSwitch();
}
