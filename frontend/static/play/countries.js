import { request } from "../store/api.js";
import { make } from "./dom.js";

const NAMES = new Intl.DisplayNames("en", { type: "region" });

/** @param {string} code */
export const countryName = (code) => NAMES.of(code) ?? code;

/**
 * An image, because Windows has no flag emoji.
 * @param {string} code
 */
export function flag(code) {
  const { href } = new URL(`../vendor/flag-icons/${code.toLowerCase()}.svg`, import.meta.url);
  return make("img", {
    className: "flag",
    loading: "lazy",
    src: href,
    alt: countryName(code),
    title: countryName(code),
  });
}

/** The country that the browser's language points to: AT for de-AT, JP for ja. */
export function likelyCountry() {
  try {
    return new Intl.Locale(navigator.language).maximize().region ?? "";
  } catch {
    return "";
  }
}

/**
 * Adds every country to a list that has only its first line, and chooses one.
 * @param {HTMLSelectElement} list
 * @param {string} chosen
 */
export async function offerCountries(list, chosen) {
  if (list.length < 3) {
    const { ok, body } = await request("GET", "countries/");
    /** @type {{code: string, name: string}[]} */
    const countries = ok ? body : chosen ? [{ code: chosen, name: countryName(chosen) }] : [];
    list.replaceChildren(list[0], ...countries.map(({ code, name }) => new Option(name, code)));
  }
  list.value = chosen;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}
