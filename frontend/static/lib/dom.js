/**
 * The element with an id, which the page's template is known to have. For pages/ only.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [_kind] for the type checker
 */
export const byId = (id, _kind) => /** @type {E} */ (document.getElementById(id));

/**
 * A part of a component: the element inside it that the template marks with `data-part`.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {ParentNode} component
 * @param {string} name
 * @param {new () => E} [_kind] for the type checker
 */
export const part = (component, name, _kind) =>
  /** @type {E} */ (component.querySelector(`[data-part="${name}"]`));

/**
 * Sets an element's text, and leaves the page alone if it is the same.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** The language in this page's address, as in "/de", or else "". */
export const languagePrefix = () =>
  /^\/[a-z]{2}(-[a-z]+)?(?=\/)/.exec(location.pathname)?.[0] ?? "";

/** This page's path without its language, as a link for others has it. */
export const pagePath = () => location.pathname.slice(languagePrefix().length);

/** What the operator calls the site. */
export const siteName = () => document.documentElement.dataset.site ?? "";

/** @type {(element: HTMLElement, action: (event: MouseEvent) => void) => void} */
export const onClick = (element, action) => element.addEventListener("click", action);

/**
 * A new element. Strings among its children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Tells screen readers something, through the one live region that every page has.
 * @param {string} sentence
 */
export function say(sentence) {
  // A new node is read out even when its words are the same as the last one's.
  part(document, "announcer").replaceChildren(make("p", {}, sentence));
}

/**
 * Whether a key press is meant for a field or a dialog, or is one of the browser's shortcuts.
 * @param {KeyboardEvent} event
 */
export function isElsewhere({ target, ctrlKey, metaKey, altKey }) {
  const typing = "input:not([type=radio], [type=checkbox]), select, textarea, dialog, [popover]";
  return ctrlKey || metaKey || altKey || (target instanceof Element && !!target.closest(typing));
}

/** Letters of other scripts, and what an input method sends while it composes them. */
const NOT_LATIN = /^Process$|^(?!\p{sc=Latin})[\p{L}\p{M}]/u;
/** Greek and Hebrew keyboards have punctuation on these two letters. */
const DISPLACED = ["KeyQ;", "KeyQ:", "KeyQ/", "KeyW'"];
/** @type {Record<string, string>} */
const PUNCTUATION = { Comma: ",", Period: "." };

/**
 * A key's name in lower case. A keyboard with no Latin letters goes by their places on QWERTY.
 * @param {{key: string, code: string}} event
 */
export function keyName({ key, code }) {
  const byPlace = NOT_LATIN.test(key) || DISPLACED.includes(code + key);
  const inPlace = /^Key(.)$/.exec(code)?.[1] ?? PUNCTUATION[code];
  return ((byPlace && inPlace) || key).toLowerCase();
}

/**
 * Makes a form's radio buttons and lists show some values, where it offers them.
 * @param {HTMLFormElement} form
 * @param {Record<string, string | null | undefined>} values
 */
export function fillForm(form, values) {
  for (const choice of form.querySelectorAll("input, option")) {
    const { name } = choice.closest("select") ?? /** @type {HTMLInputElement} */ (choice);
    if (values[name] === choice.getAttribute("value"))
      Object.assign(choice, { checked: true, selected: true });
  }
}

/** @type {(form: HTMLFormElement) => Record<string, string>} */
export const readForm = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * Ignores a slow action while it is still under way, and shows an element as busy meanwhile.
 * @template {unknown[]} A
 * @param {HTMLElement} element
 * @param {(...values: A) => Promise<unknown>} action
 * @returns {(...values: A) => Promise<void>}
 */
export function oneAtATime(element, action) {
  let isBusy = false;
  return async (...values) => {
    if (isBusy) return;
    isBusy = true;
    element.ariaBusy = "true";
    try {
      await action(...values);
    } finally {
      isBusy = false;
      element.ariaBusy = null;
    }
  };
}
