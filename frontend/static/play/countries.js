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
 * `request` would name the player, and then no cache could keep the answer.
 * @returns {Promise<{code: string, name: string}[]>}
 */
async function fetchCountries() {
  const response = await fetch("/api/v1/countries/", { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new Error("The countries could not be fetched.");
  return response.json();
}

/**
 * Adds every country to a list that has only its first line, and chooses one.
 * @param {HTMLSelectElement} list
 * @param {string} chosen
 */
export async function offerCountries(list, chosen) {
  if (list.length < 3) {
    const known = chosen ? [{ code: chosen, name: countryName(chosen) }] : [];
    const countries = await fetchCountries().catch(() => known);
    list.replaceChildren(list[0], ...countries.map(({ code, name }) => new Option(name, code)));
  }
  list.value = chosen;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}
