/**
 * Whole sentences in the page's language. Their gaps have names in braces, which a translation may
 * put in any order. Messages are collected from the source, so each must be a literal in its call.
 */

/**
 * @typedef {Record<string, string | number>} Gaps
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string | string[]>} messages by their English, a plural by its singular
 * @property {string} forms a digit for each count below 200: the plural form that it takes
 */

/** Parts a context from its message, as in gettext's own files. */
const CONTEXT_END = "\x04";
const GAP = /\{(\w+)\}/g;

/**
 * English needs no messages. In another language, each of the page's scripts brings its own.
 * @type {Catalogue}
 */
export let catalogue = { language: "en-GB", messages: {}, forms: "" };
for (const script of globalThis.document?.querySelectorAll("script[data-messages]") ?? []) {
  const more = JSON.parse(String(script.textContent));
  catalogue = { ...more, messages: { ...catalogue.messages, ...more.messages } };
}

export const { language } = catalogue;
export const formatNumber = new Intl.NumberFormat(language).format;

/**
 * A gap that is given no value stays, for `withElements`.
 * @type {(text: string | string[], gaps?: Gaps) => string}
 */
const fill = (text, gaps = {}) =>
  String(text).replace(GAP, (gap, name) => {
    const value = gaps[name] ?? gap;
    return typeof value === "number" ? formatNumber(value) : value;
  });

/** @type {(message: string, gaps?: Gaps) => string} */
export const gettext = (message, gaps) => fill(catalogue.messages[message] ?? message, gaps);

/**
 * For words that mean different things in different places.
 * @type {(context: string, message: string, gaps?: Gaps) => string}
 */
export const pgettext = (context, message, gaps) =>
  fill(catalogue.messages[context + CONTEXT_END + message] ?? message, gaps);

/**
 * The form that goes with a count, which also fills the gap `{count}`.
 * @type {(one: string, many: string, count: number, gaps?: Gaps) => string}
 */
export function ngettext(one, many, count, gaps) {
  const forms = catalogue.messages[one];
  // From 100 on, only the last two digits decide.
  const form = Number(catalogue.forms[count < 200 ? count : 100 + (count % 100)]);
  const text = Array.isArray(forms) ? forms[form] : undefined;
  return fill(text ?? (count === 1 ? one : many), { count, ...gaps });
}

/**
 * A sentence as children for an element, with links or names in the gaps that it still has.
 * @type {(sentence: string, elements: Record<string, Node>) => (Node | string)[]}
 */
export const withElements = (sentence, elements) =>
  sentence.split(GAP).map((text, index) => (index % 2 ? (elements[text] ?? `{${text}}`) : text));
