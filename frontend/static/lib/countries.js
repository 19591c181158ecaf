import { make } from "./dom.js";
import { language } from "./messages.js";

/** @type {Promise<Map<string, string>> | null} */
let asked = null;

/** @type {(one: {name: string}, other: {name: string}) => number} */
const byName = (one, other) => one.name.localeCompare(other.name, language);

/** Names by code, in order. Only the server has them. The service worker keeps its answer. */
function countryNames() {
  asked ??= fetchCountries().then(
    (countries) => new Map(countries.sort(byName).map(({ code, name }) => [code, name])),
    () => {
      asked = null;
      return new Map();
    },
  );
  return asked;
}

/** @param {string} code */
const nameOf = async (code) => (await countryNames()).get(code) ?? code;

/**
 * A text that shows the code until the name has come.
 * @param {string} code
 */
export function countryText(code) {
  const text = new Text(code);
  nameOf(code).then((name) => text.replaceData(0, text.length, name));
  return text;
}

/**
 * An image, because Windows has no flag emoji.
 * @param {string} code
 */
export function flag(code) {
  const { href } = new URL(`../vendor/flag-icons/${code.toLowerCase()}.svg`, import.meta.url);
  const image = make("img", { className: "flag", loading: "lazy", src: href, alt: code });
  nameOf(code).then((name) => {
    image.title = name;
    // A flag that stands beside its name has been given an empty one.
    image.alt &&= name;
  });
  return image;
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
  const response = await fetch("/api/v1/countries/", {
    headers: { "Accept-Language": language },
    signal: AbortSignal.timeout(15_000),
  });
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
    const names = await countryNames();
    const countries = names.size || !chosen ? [...names] : [[chosen, chosen]];
    list.replaceChildren(list[0], ...countries.map(([code, name]) => new Option(name, code)));
  }
  list.value = chosen;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}
