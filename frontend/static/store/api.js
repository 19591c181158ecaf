/**
 * @typedef {{ok: boolean, status: number, body: any}} Answer status 0: the server was out of reach
 * @typedef {(method: string, path: string, body?: unknown, patience?: number) => Promise<Answer>} Request
 */

import { gettext, language } from "../lib/messages.js";
import { unlessToldToWait } from "./retry-after.js";

/** Browsers refuse to carry more than 64 KB past the closing of a page. */
const KEEPALIVE_LIMIT = 30_000;

/** @param {string} name */
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];

export const GUEST = "guest";

/** Whose storage this browser uses now. The server sets the cookie while someone is signed in. */
export const presentOwner = () => cookie("owner") || GUEST;

/** Whom this page works for. The server refuses its requests once that is someone else. */
export const page = { owner: presentOwner() };

/**
 * Asks the API. It never throws, and gives up after `patience` milliseconds.
 * @type {Request}
 */
export const request = (method, path, body, patience) =>
  unlessToldToWait(`${page.owner} ${method} ${path}`, () => send(method, path, body, patience));

/** @type {Request} */
async function send(method, path, body, patience = 15_000) {
  const signal = AbortSignal.timeout(patience);
  const text = JSON.stringify(body);
  try {
    if (method !== "GET" && !cookie("csrftoken"))
      await (await fetch("/api/v1/me/", { signal })).text();
    const response = await fetch(`/api/v1/${path}`, {
      method,
      signal,
      body: text,
      keepalive: text?.length < KEEPALIVE_LIMIT,
      headers: {
        "Accept-Language": language,
        "Content-Type": "application/json",
        // Read each time, because signing in changes the token.
        "X-CSRFToken": cookie("csrftoken") ?? "",
        "X-Owner": page.owner,
      },
    });
    const { ok, status } = response;
    return { ok, status, body: status === 204 ? {} : await response.json() };
  } catch {
    return {
      ok: false,
      status: 0,
      body: { error: gettext("The server is out of reach. Check your connection and try again.") },
    };
  }
}
