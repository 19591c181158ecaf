/**
 * Whole sentences in the page's language. Their gaps have names in braces, which a translation may
 * put in any order. Each must be a literal in its call: in another language the server sends the
 * same modules with translations in place of those literals (see frontend/catalogue.py).
 */

/** @typedef {Record<string, string | number>} Gaps */

const GAP = /\{(\w+)\}/g;

/** The server replaces this too. `forms` then has the plural form of each count below 200. */
const LOCALE = { language: "en-GB", forms: "" };

export const { language } = LOCALE;
export const formatNumber = new Intl.NumberFormat(language).format;

/**
 * A gap that is given no value stays, for `withElements`.
 * @type {(message: string, gaps?: Gaps) => string}
 */
export const gettext = (message, gaps = {}) =>
  message.replace(GAP, (gap, name) => {
    const value = gaps[name] ?? gap;
    return typeof value === "number" ? formatNumber(value) : value;
  });

/**
 * For words that mean different things in different places.
 * @type {(context: string, message: string, gaps?: Gaps) => string}
 */
export const pgettext = (_context, message, gaps) => gettext(message, gaps);

/**
 * The form that goes with a count, which also fills the gap `{count}`. A translation has all its
 * forms in place of `one`.
 * @type {(one: string | string[], many: string, count: number, gaps?: Gaps) => string}
 */
export function ngettext(one, many, count, gaps) {
  if (!Array.isArray(one)) return gettext(count === 1 ? one : many, { count, ...gaps });
  // From 100 on, only the last two digits decide.
  const form = Number(LOCALE.forms[count < 200 ? count : 100 + (count % 100)] ?? -1);
  return gettext(String(one.at(form)), { count, ...gaps });
}

/**
 * A sentence as children for an element, with links or names in the gaps that it still has.
 * @type {(sentence: string, elements: Record<string, Node>) => (Node | string)[]}
 */
export const withElements = (sentence, elements) =>
  sentence.split(GAP).map((text, index) => (index % 2 ? (elements[text] ?? `{${text}}`) : text));
