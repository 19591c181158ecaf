import { likelyCountry, offerCountries } from "../../lib/countries.js";
import { make, part } from "../../lib/dom.js";
import { gettext } from "../../lib/messages.js";
import { withName } from "../../lib/names.js";
import { Signal } from "../../lib/signal.js";
import { GUEST, page, request } from "../../store/api.js";
import { preferences } from "../../store/device.js";

/** @typedef {{name?: string, country: string, unless_held: boolean}} Entry */

const HELD = gettext(
  "Another player is {name} on this table, which shows only a name’s best game.",
);

/** An account enters under its own name. */
const isSignedIn = () => page.owner !== GUEST;

/**
 * Keeps a name and country for when the server, whose word on them is final, is out of reach.
 * @param {{name?: string, country?: string}} identity
 */
export function rememberIdentity({ name, country }) {
  if (name) preferences.set("name", name);
  if (country) preferences.set("country", country);
}

/** Asks for the name and country of an entry. It goes with parts/entry-form.html. */
export class EntryForm {
  /** @type {Signal<Entry>} */
  submitted = new Signal();
  /** The fields that the player has changed, which a late answer must leave alone. */
  #edited = new Set();

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.name = part(form, "entry-name", HTMLInputElement);
    this.country = part(form, "entry-country", HTMLSelectElement);
    this.button = part(form, "entry-submit");
    this.error = part(form, "entry-error");
    this.choices = part(form, "entry-choices");
    form.addEventListener("input", ({ target }) => {
      this.#edited.add(target);
      if (target === this.name) this.#tell([]);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(true);
    });
  }

  /** Starts afresh, with the name and country that the player has now. */
  async fill() {
    const { name, country } = this;
    this.#edited.clear();
    this.#tell([]);
    name.value = preferences.get("name", "");
    name.readOnly = isSignedIn();
    const { body: me } = await request("GET", "me/");
    if (me.name && !this.#edited.has(name)) name.value = me.name;
    const known = me.country || preferences.get("country", likelyCountry());
    await offerCountries(country, this.#edited.has(country) ? country.value : known);
  }

  /**
   * Says why the server would not take an entry, and gives the control that comes next.
   * @param {{error: string, code?: string, field?: string, variant?: string | null}} refusal
   * @returns {HTMLElement}
   */
  refuse({ error, code, field, variant }) {
    if (code !== "name_held") {
      this.#tell([error]);
      return field === "country" ? this.country : this.name;
    }
    const share = make("button", { type: "button" }, gettext("Enter anyway"));
    share.onclick = () => this.#submit(false);
    const choices = variant ? [this.#variantButton(variant), share] : [share];
    this.#tell(withName(HELD, this.name.value.trim()), choices);
    return choices[0];
  }

  /** @param {string} variant */
  #variantButton(variant) {
    const label = make("span", {}, ...withName(gettext("Enter as {name}"), variant));
    const button = make("button", { type: "button", className: "primary" }, label);
    button.onclick = () => {
      this.name.value = variant;
      this.#submit(true);
    };
    return button;
  }

  /** @param {boolean} unlessHeld */
  #submit(unlessHeld) {
    const name = isSignedIn() ? undefined : this.name.value.trim();
    const country = this.country.value;
    if (name === "") return this.refuse({ error: gettext("Give a name for the table.") }).focus();
    if (!country)
      return this.refuse({
        error: gettext("Give a country for the table."),
        field: "country",
      }).focus();
    this.submitted.send({ name, country, unless_held: unlessHeld });
  }

  /**
   * @param {(Node | string)[]} sentence
   * @param {HTMLElement[]} choices in place of the form's own button
   */
  #tell(sentence, choices = []) {
    this.error.replaceChildren(...sentence);
    this.choices.replaceChildren(...choices);
    this.choices.hidden = choices.length === 0;
    this.button.hidden = choices.length > 0;
  }
}
